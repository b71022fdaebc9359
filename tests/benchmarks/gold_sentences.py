"""The gold sets' sentences, as FrameLink's own analysis finds their verbs and arguments."""

import json
import lzma
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from engine.formats.corpora.reading import read_corpora
from engine.induction.examples import example_of, varied_sample
from engine.languages.japanese.from_text import analyse_line
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import Example
from engine.linking.reader.reader import SENTENCES


class GoldSentence(NamedTuple):
    case_frame: str
    example: Example
    frame: str
    roles: dict


def rows_of(path):
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def gold_sentences(data, language, case_frames):
    """``data`` holds ``linking`` and ``corpora``."""
    return list({"ja": _japanese, "lv": _latvian}[language](data, case_frames))


def with_sentences(case_frames, sentences):
    """Each with the sentences that a project would show first, and none of their labels."""
    examples = defaultdict(list)
    for sentence in sentences:
        examples[sentence.case_frame].append(sentence.example)
    return [
        replace(each, examples=varied_sample(examples[each.id], SENTENCES)) for each in case_frames
    ]


def _japanese(data, case_frames):
    senses = defaultdict(list)
    for case_frame in case_frames:
        senses[case_frame.predicate].append(case_frame)
    for row in rows_of(data / "linking/ja/gold.jsonl"):
        own = senses[row["case_frame"].rpartition(":")[0]]
        active, offset = profile_for("ja").active_voice(case_frames=own), 0
        start, end = row["target"]
        for sentence in analyse_line(row["text"]):
            offset = row["text"].index(sentence.text, offset)
            for use in sentence.uses:
                if offset + use.target[0] < end and start < offset + use.target[1]:
                    example = example_of(sentence, replace(use, arguments=active(use)))
                    yield GoldSentence(row["case_frame"], example, row["frame"], row["roles"])
            offset += len(sentence.text)


def _latvian(data, case_frames):
    ids = {case_frame.predicate: case_frame.id for case_frame in case_frames}
    rows = rows_of(data / "linking/lv/gold-sentences.jsonl.xz")
    rows = {(row["text"], row["target"][0]): row for row in rows if row["verb"] in ids}
    active = profile_for("lv").active_voice()
    for _, sentence in read_corpora([data / "corpora/lv_fullstack.conllu.xz"], "lv"):
        for use in sentence.uses:
            if row := rows.get((sentence.text, use.target[0])):
                example = example_of(sentence, replace(use, arguments=active(use)))
                elements = {role["head"][0]: role["element"] for role in row["roles"]}
                roles = {c: elements[at] for c, (at, _) in example.heads.items() if at in elements}
                yield GoldSentence(ids[row["verb"]], example, row["frame"], roles)
