"""How well ``annotate`` labels the Japanese gold sentences, given as raw text.

    python -m tests.benchmarks.annotation ../shared

The sentences are dealt into five folds. A fold is labelled by a project whose approved links are
the majority labels of the other four, unless a row says otherwise. Proposals come from weights
that have seen no Japanese gold, and are not refitted on the approved links.
"""

import json
import shutil
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from unittest import mock

from engine.formats.case_frames.reading import read_case_frames
from engine.languages.japanese.from_text import analyse_line
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.settings import Settings
from framelink_gui.curation.project import configure, open_project
from framelink_gui.curation.ranking import ranker
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.importing import create_project, starter_case_frames
from framelink_gui.curation.sentences.annotation import Annotator

FOLDS = 5


def annotations_of(path, gold, proposals=False):
    """For each gold occurrence, the annotation of the verb at its target, or None."""
    with open_project(path, read_only=True) as project:
        annotator = Annotator(project, proposals=proposals)
        return [annotation_at(annotator, row["text"], *row["target"]) for row in gold]


def annotation_at(annotator, text, start, end):
    offset = 0
    for sentence in analyse_line(text):
        offset = text.index(sentence.text, offset)
        for use in sentence.uses:
            if offset + use.target[0] < end and start < offset + use.target[1]:
                return annotator.annotate(use, sentence.text)
        offset += len(sentence.text)
    return None


def majority(values):
    return Counter(values).most_common(1)[0][0]


def majority_links(gold, case_frames):
    """What an annotator who knew these occurrences would approve for their case frames."""
    rows_of = defaultdict(list)
    for row, case_frame in zip(gold, case_frames, strict=True):
        if case_frame:
            rows_of[case_frame].append(row)
    for case_frame, rows in rows_of.items():
        frame = majority(row["frame"] for row in rows)
        pairs = Counter(p for row in rows if row["frame"] == frame for p in row["roles"].items())
        roles = {}
        for (case, element), _ in pairs.most_common():
            if case not in roles and element not in roles.values():
                roles[case] = element
        yield Decision(case_frame, Verdict.APPROVED, frame, roles)


def with_links(path, links, cases_of):
    copy = Path(shutil.copy(path, path.with_name("copy.framelink")))
    with open_project(copy) as project:
        decisions = []
        for link in links:
            elements = {element.name for element in project.framenet[link.frame].elements}
            roles = {
                case: element
                for case, element in link.roles.items()
                if case in cases_of[link.case_frame] and element in elements
            }
            decisions.append(Decision(link.case_frame, link.verdict, link.frame, roles))
        decide(project, decisions, "annotator-a")
    return copy


def cross_validated(path, gold, case_frames, cases_of):
    """The annotations from approved links alone, and with proposals too."""
    texts = dict.fromkeys(row["text"] for row in gold)
    fold_of = {text: at % FOLDS for at, text in enumerate(texts)}
    results = [{}, {}]
    for fold in range(FOLDS):
        held_out = [at for at, row in enumerate(gold) if fold_of[row["text"]] == fold]
        known = [None if at in held_out else each for at, each in enumerate(case_frames)]
        copy = with_links(path, majority_links(gold, known), cases_of)
        for proposals, result in enumerate(results):
            found = annotations_of(copy, [gold[at] for at in held_out], bool(proposals))
            result.update(zip(held_out, found, strict=True))
    return [[result[at] for at in range(len(gold))] for result in results]


def report(name, gold, annotations):
    pairs = [(row, a) for row, a in zip(gold, annotations, strict=True) if a and a["frame"]]
    right = [(row, a) for row, a in pairs if row["frame"] == a["frame"]]
    roles = [
        (case, element) in {(each["case"], each["element"]) for each in a["arguments"]}
        for row, a in right
        for case, element in row["roles"].items()
    ]
    print(
        f"  {name:44} labelled {len(pairs) / len(gold):.3f}  frame right "
        f"{len(right) / len(pairs):.3f} of those, {len(right) / len(gold):.3f} of all  "
        f"roles {sum(roles) / len(roles):.3f}"
    )


def report_analysis(gold, annotations, case_frames):
    found = [(row, a) for row, a in zip(gold, annotations, strict=True) if a]
    heads = [
        any(each["case"] == case and head in each["text"] for each in a["arguments"])
        for row, a in found
        for case, head in row["heads"].items()
    ]
    senses = Counter(case_frame.predicate for case_frame in case_frames)
    commonest = {c.predicate: c.id for c in sorted(case_frames, key=lambda c: c.uses)}
    hard = [(row, a) for row, a in found if senses[row["case_frame"].rpartition(":")[0]] > 1]
    print(f"  verb found {len(found) / len(gold):.3f}; its arguments {sum(heads) / len(heads):.3f}")
    for name, pairs in (("verbs found", found), ("those with several", hard)):
        same = sum(row["case_frame"] == a["case_frame"] for row, a in pairs)
        first = sum(row["case_frame"] == commonest.get(a["predicate"]) for row, a in pairs)
        print(
            f"  the gold's case frame, of {len(pairs)} {name}: {same / len(pairs):.3f} "
            f"(always the most frequent: {first / len(pairs):.3f})"
        )


def untrained_linker(*arguments, **options):
    return open_linker(*arguments, **options).untrained()


def proposals_of(path, gold, chosen, method):
    """Only the case frames that the sentences use are ranked, which spares encoding the rest."""
    with open_project(path) as project, mock.patch.object(ranker, "open_linker", untrained_linker):
        configure(project, Settings(method=method))
        ranker.refit(project)
        for case_frame in set(filter(None, chosen)):
            ranker.explain(project, case_frame)
    return annotations_of(path, gold, proposals=True)


def measure(path, case_frames, gold, gold_names_them):
    create_project(path, case_frames, "ja")
    chosen = [a and a["case_frame"] for a in annotations_of(path, gold)]
    by_paper = proposals_of(path, gold, chosen, "paper")
    proposed = proposals_of(path, gold, chosen, "assisted")
    print(f"  verb in the project {sum(map(bool, chosen)) / len(gold):.3f}")
    if gold_names_them:
        report_analysis(gold, proposed, case_frames)
        chosen = [row["case_frame"] for row in gold]
    cases_of = {case_frame.id: case_frame.cases for case_frame in case_frames}
    approved, both = cross_validated(path, gold, chosen, cases_of)
    everything = with_links(path, majority_links(gold, chosen), cases_of)
    report("proposals alone, paper", gold, by_paper)
    report("proposals alone, assisted", gold, proposed)
    report("links from other sentences", gold, approved)
    report("links from other sentences, then proposals", gold, both)
    report("links from these very sentences (a ceiling)", gold, annotations_of(everything, gold))


def main(shared):
    folder = shared / "data" / "linking" / "ja"
    gold = [json.loads(line) for line in (folder / "gold.jsonl").read_text("utf-8").splitlines()]
    with tempfile.TemporaryDirectory() as scratch:
        print(f"{len(gold)} occurrences. The set's own case frames, which count these sentences:")
        own = list(read_case_frames(folder / "case-frames.jsonl", "ja"))
        measure(Path(scratch) / "own.framelink", own, gold, gold_names_them=True)
        print("The starter case frames, induced from other text:")
        starter = list(starter_case_frames())
        measure(Path(scratch) / "starter.framelink", starter, gold, gold_names_them=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
