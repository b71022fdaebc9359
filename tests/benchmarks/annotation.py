"""How well ``annotate`` labels the gold sentences, from raw Japanese text and raw Latvian trees.

python -m tests.benchmarks.annotation DATA [--parts ja lv links] [--every 16] [--no-encoder]

Proposals come from weights that saw no gold of the language. Japanese uses the set's own case
frames; Latvian those that ``induce`` makes of the trees. ``links`` deals the Japanese sentences
into five folds, and labels each from the majority labels of the other four, approved as links.
"""

import argparse
import lzma
import shutil
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from unittest import mock

from engine.formats.case_frames.reading import read_case_frames
from engine.lexicon.link import Decision, Verdict
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking import loading
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.ranking.refining import refine
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.importing import create_project
from framelink_gui.curation.senses.induction import induce_case_frames
from framelink_gui.curation.sentences import reading
from framelink_gui.curation.sentences.annotation import annotate_corpora
from tests.benchmarks.gold_sentences import rows_of

FOLDS = 5


def write_text(gold, folder):
    path = folder / "gold.txt"
    path.write_text("\n".join(dict.fromkeys(row["text"] for row in gold)), encoding="utf-8")
    return path


def write_trees(gold, corpus, folder):
    wanted, path = {f"# text = {row['text']}" for row in gold}, folder / "gold.conllu"
    trees = lzma.decompress(corpus.read_bytes()).decode().split("\n\n")
    kept = (tree for tree in trees if not wanted.isdisjoint(tree.splitlines()))
    path.write_text("\n\n".join(kept) + "\n\n", encoding="utf-8")
    return path


def annotated(project, corpus, gold, proposals):
    output = corpus.with_name("annotated.jsonl")
    annotate_corpora(project, [corpus], output, proposals=proposals)
    return matched(gold, rows_of(output))


def matched(gold, sentences):
    """For each gold occurrence, the record of the verb at its target, or None."""

    def verb_at(text, start, end):
        for sentence in sentences:
            if (offset := text.find(sentence["text"])) >= 0:
                for verb in sentence["verbs"]:
                    if offset + verb["target"][0] < end and start < offset + verb["target"][1]:
                        return verb
        return None

    return [verb_at(row["text"], *row["target"]) for row in gold]


def roles_right(row, verb):
    """Japanese gold names cases. Latvian gold gives heads, and unlabelled ones do not count."""
    labelled = [each for each in verb["arguments"] if each["element"]]
    if isinstance(row["roles"], dict):
        found = {(each["case"], each["element"]) for each in labelled}
        return [pair in found for pair in row["roles"].items()]
    hosts = (
        (role, [each for each in labelled if each["span"][0] <= role["head"][0] < each["span"][1]])
        for role in row["roles"]
    )
    return [host[0]["element"] == role["element"] for role, host in hosts if host]


def report(name, gold, verbs):
    pairs = [(row, verb) for row, verb in zip(gold, verbs, strict=True) if verb and verb["frame"]]
    right = [(row, verb) for row, verb in pairs if row["frame"] == verb["frame"]]
    roles = [each for pair in right for each in roles_right(*pair)]
    print(
        f"{name:32} labelled {len(pairs) / len(gold):.3f} of {len(gold)}, frame right "
        f"{len(right) / len(pairs):.3f}, FE right {sum(roles) / len(roles):.3f} of {len(roles)}"
    )


def proposals(path, case_frames, language, corpus, gold):
    create_project(path, case_frames, language)
    with open_project(path) as project:
        rank_project(project)
        with mock.patch.object(reading, "sentence_reader", return_value=None):
            unread = annotated(project, corpus, gold, proposals=True)
            report(f"{language}, first pass", gold, unread)
            refine(project, {verb["case_frame"] for verb in unread if verb} - {None})
            report(f"{language}, senses read", gold, annotated(project, corpus, gold, True))
        report(f"{language}, each sentence read", gold, annotated(project, corpus, gold, True))


def majority_links(gold, framenet):
    """What an annotator who knew these occurrences would approve for their case frames."""
    by_case_frame = defaultdict(list)
    for row in gold:
        by_case_frame[row["case_frame"]].append(row)
    for case_frame, rows in by_case_frame.items():
        [(frame, _)] = Counter(row["frame"] for row in rows).most_common(1)
        pairs = Counter(p for row in rows if row["frame"] == frame for p in row["roles"].items())
        free, roles = {element.name for element in framenet[frame].elements}, {}
        for (case, element), _ in pairs.most_common():
            if case not in roles and element in free:
                roles[case] = element
                free.remove(element)
        yield Decision(case_frame, Verdict.APPROVED, frame, roles)


def links(path, gold):
    texts = dict.fromkeys(row["text"] for row in gold)
    fold_of = {text: at % FOLDS for at, text in enumerate(texts)}
    scored, found = [], {False: [], True: []}
    for fold in range(FOLDS):
        held_out = [row for row in gold if fold_of[row["text"]] == fold]
        known = [row for row in gold if fold_of[row["text"]] != fold]
        with open_project(Path(shutil.copy(path, path.with_stem(f"fold{fold}")))) as project:
            decide(project, list(majority_links(known, project.framenet)), "annotator-a")
            for proposing, verbs in found.items():
                verbs += annotated(project, write_text(held_out, path.parent), held_out, proposing)
        scored += held_out
    report("ja, approved links", scored, found[False])
    report("ja, links and then proposals", scored, found[True])


def japanese(data, folder, with_links):
    gold, path = rows_of(data / "linking/ja/gold.jsonl"), folder / "ja.framelink"
    verbs = {row["case_frame"].rpartition(":")[0] for row in gold}
    everything = read_case_frames(data / "linking/ja/case-frames.jsonl", "ja")
    case_frames = [each for each in everything if each.predicate in verbs]
    proposals(path, case_frames, "ja", write_text(gold, folder), gold)
    if with_links:
        links(path, gold)


def latvian(data, folder, every, use_encoder):
    gold = rows_of(data / "linking/lv/gold-sentences.jsonl.xz")[::every]
    corpus, verbs = data / "corpora/lv_fullstack.conllu.xz", {row["verb"] for row in gold}
    induced = induce_case_frames([corpus], "lv", use_encoder=use_encoder)
    case_frames = [each for each in induced if each.verb in verbs]
    proposals(folder / "lv.framelink", case_frames, "lv", write_trees(gold, corpus, folder), gold)


def untrained_linker(*arguments, **options):
    return open_linker(*arguments, **options).untrained()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parts = ["ja", "lv", "links"]
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--every", type=int, default=1, help="score every nth Latvian occurrence")
    parser.add_argument("--no-encoder", action="store_true", help="induce without the reader")
    options = parser.parse_args()
    data = options.shared / "data"
    with (
        tempfile.TemporaryDirectory() as scratch,
        mock.patch.object(loading, "open_linker", untrained_linker),
    ):
        if {"ja", "links"} & {*options.parts}:
            japanese(data, Path(scratch), "links" in options.parts)
        if "lv" in options.parts:
            latvian(data, Path(scratch), options.every, False if options.no_encoder else None)
