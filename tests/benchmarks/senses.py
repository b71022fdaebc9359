"""How well induced senses agree with the gold frames of Latvian FrameNet, by B-cubed.

    python tests/benchmarks/senses.py ../shared/data

The grouping's constants were chosen on the first half of the verbs, so the second is the figure.
"""

import json
import lzma
import sys
from collections import Counter, defaultdict
from pathlib import Path
from zlib import crc32

from engine.formats.corpora.reading import read_corpus
from engine.induction.building import build_case_frames
from engine.induction.meaning import Reading
from engine.languages.registry import profile_for
from framelink_gui.curation.library.reader import open_reader
from framelink_gui.curation.library.sources import Sources

EVERY_SENTENCE = 1_000_000


def gold_frames(data):
    with lzma.open(data / "linking/lv/gold-sentences.jsonl.xz", "rt", encoding="utf-8") as lines:
        return {(g["text"], g["target"][0]): g["frame"] for g in map(json.loads, lines)}


def b_cubed(case_frames, gold, sense_of=lambda case_frame: case_frame.id):
    """Precision, recall and F over the labelled uses, each compared within its verb."""
    cells = Counter(
        (case_frame.predicate, sense_of(case_frame), frame)
        for case_frame in case_frames
        for example in case_frame.examples
        if (frame := gold.get((example.text, example.target[0])))
    )
    senses, frames = defaultdict(int), defaultdict(int)
    for (verb, sense, frame), count in cells.items():
        senses[verb, sense] += count
        frames[verb, frame] += count
    precision = sum(n * n / senses[verb, sense] for (verb, sense, _), n in cells.items())
    recall = sum(n * n / frames[verb, frame] for (verb, _, frame), n in cells.items())
    total = cells.total()
    return precision / total, recall / total, 2 * precision * recall / (precision + recall) / total


def half_of(verb):
    return crc32(verb.encode()) % 4 // 2


def main(data):
    gold, profile = gold_frames(data), profile_for("lv")
    sentences = list(read_corpus(data / "corpora/lv_fullstack.conllu.xz", "lv"))
    by_fillers = build_case_frames(sentences, profile, examples=EVERY_SENTENCE)
    reading = Reading(open_reader(Sources(), may_download=True).frames)
    by_reader = build_case_frames(sentences, profile, examples=EVERY_SENTENCE, reading=reading)
    print("| Verbs | Senses | Precision | Recall | F |\n|---|---|---|---|---|")
    for verbs, halves in (("first half", (0,)), ("second half", (1,)), ("all", (0, 1))):
        for name, case_frames, sense_of in (
            ("one a verb", by_fillers, lambda c: c.predicate),
            ("by fillers", by_fillers, lambda c: c.id),
            ("by the reader", by_reader, lambda c: c.id),
        ):
            own = [each for each in case_frames if half_of(each.predicate) in halves]
            scores = " | ".join(f"{score:.3f}" for score in b_cubed(own, gold, sense_of))
            print(f"| {verbs} | {name} | {scores} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
