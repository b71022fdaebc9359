"""The ranker on unseen verbs: headline figures, an ablation, and a replay of gold decisions.

python -m tests.benchmarks.accuracy ../shared [--parts headline siblings] [--languages ja]
"""

import argparse
import random
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import mean
from unittest.mock import patch

import numpy as np

from engine.evaluation import experiment
from engine.evaluation.folds import as_decisions, split_verbs
from engine.evaluation.report import Scores
from engine.formats.case_frames.reading import read_case_frames
from engine.formats.decisions.gold import read_gold
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.settings import Settings
from engine.linking.assisted import signals
from engine.linking.assisted.lessons import gather_lessons
from engine.linking.assisted.siblings import Approval, Sketch
from engine.linking.assisted.signals import Signals
from engine.linking.assisted.weights import ALIGNMENT, FEATURES, READER, USAGE
from engine.progress import SILENT
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking.linkers import open_linker
from tests.benchmarks.gold_sentences import gold_sentences, with_sentences

RANKS = (1, 5, 10, 100)
REPLAYED = (0, 50, 100, 200)
ORDERS = 3
COLUMNS = (
    "@1, @5, @10, @100, roles, roles given, @1 of polysemous verbs, interval of @1, "
    "calibration error, approvable in bulk"
)


def figures(scores):
    shares = [*(scores.recall[k] for k in RANKS), scores.roles.overall]
    return [share.value or 0 for share in (*shares, scores.roles_frame_given.overall)]


def show(label, values):
    print("|", " | ".join([label, *(f"{value:.3f}".lstrip("0") for value in values)]), "|")


def show_report(label, report):
    extra = [report.polysemous_recall[1].value, *report.scores.recall[1].interval]
    stated = report.calibration
    show(
        label,
        [*figures(report.scores), *extra, *([stated.error, stated.approvable] if stated else [])],
    )


def paper(linker, case_frames, gold):
    print(COLUMNS)
    for label, elements in experiment.PAPER_SETTINGS.items():
        own = linker.with_settings(Settings("paper", elements))
        show_report(f"paper, {label}", experiment.evaluate(own, case_frames, gold))


def headline(linker, case_frames, gold):
    print(COLUMNS)
    counts = [replace(each, examples=()) for each in case_frames]
    for label, own, material in (
        ("first pass", replace(linker, source=None), counts),
        ("counts alone", linker, counts),
        ("with sentences", linker, case_frames),
    ):
        unexposed = experiment.evaluate(own.untrained(), material, gold)
        show_report(f"{label}, no gold of the language", unexposed)
        validated = experiment.evaluate(own, material, gold, cross_validate=True)
        show_report(f"{label}, cross-validated", validated)


def siblings(linker, case_frames, gold):
    """One approval for each verb, of each of its case frames in turn; the others are scored."""
    print("@1 of the verb's other case frames: those with the approved frame, and with another")
    lessons = [
        e for e in gather_lessons(case_frames, as_decisions(gold), linker.framenet) if e.frame
    ]
    by_verb = defaultdict(list)
    for lesson in lessons:
        by_verb[lesson.case_frame.predicate].append(lesson)
    groups = [own for own in by_verb.values() if len(own) > 1]
    if not groups:
        return
    for label, own in (("first pass", replace(linker, source=None)), ("read", linker)):
        own = own.untrained().read([each.case_frame for group in groups for each in group])
        own = own.fit(case_frames)
        rows = defaultdict(list)
        for turn in range(max(map(len, groups))):
            chosen = [group[turn] for group in groups if turn < len(group)]
            pairs = [(e, o) for e in chosen for o in by_verb[e.case_frame.predicate] if o is not e]
            told = with_approvals(own, chosen)
            for name, ranker, likeness in (
                ("no approval", own, signals.likeness),
                ("every sense alike", told, lambda pairs, *_: np.ones(len(pairs))),
                ("by likeness", told, signals.likeness),
            ):
                with patch.object(signals, "likeness", likeness):
                    rankings = ranker.rank([other.case_frame for _, other in pairs], 1)
                for (approved, other), ranking in zip(pairs, rankings, strict=True):
                    is_right = ranking.candidates[0].frame == other.frame
                    rows[name, approved.frame == other.frame].append(is_right)
        for name in dict.fromkeys(name for name, _ in rows):
            sizes = f"{len(rows[name, True])} and {len(rows[name, False])} pairs"
            show(f"{label}, {name}, {sizes}", [mean(rows[name, same]) for same in (True, False)])


def with_approvals(linker, lessons):
    """Without a refit, so that only the signal of siblings tells."""
    readings = linker.readings([lesson.case_frame for lesson in lessons])
    approved = {
        each.case_frame.predicate: {
            each.case_frame.id: Approval(
                each.frame, Sketch.of(each.case_frame, linker.profile, read)
            )
        }
        for each, read in zip(lessons, readings, strict=True)
    }
    method = replace(linker.assisted, model=replace(linker.assisted.model, approved=approved))
    return replace(linker, fitted=lambda: method)


def without(signal, linker, patches):
    if signal == ALIGNMENT:
        for module in ("assisted.ranker", "assisted.learning"):
            patches.enter_context(patch(f"engine.linking.{module}.ALIGNMENT_SCALE", 1e-2))
    elif signal == READER:
        return replace(linker, source=None)
    elif signal == USAGE:
        patches.enter_context(patch("engine.linking.assisted.regression._USAGE_PENALTY", 1e3))
        unexposed = replace(linker.start.unexposed, usage={})
        return linker.starting_from(replace(linker.start, unexposed=unexposed))
    else:
        features = Signals.features

        def others(*arguments, **options):
            found = features(*arguments, **options)
            return (each for each in found if FEATURES[each[0]][0] != signal)

        patches.enter_context(patch.object(Signals, "features", others))
    return linker


def ablation(linker, case_frames, gold):
    print("Cross-validated without one signal; columns as in the headline")
    names = dict.fromkeys([*(signal for signal, *_ in FEATURES.values()), USAGE])
    # A held-out verb has no approved sibling, and only Japanese has a dictionary here.
    idle = {"siblings"} | (set() if linker.dictionary.dictionaries else {"dictionary", "relations"})
    for signal in (signal for signal in names if signal not in idle):
        with ExitStack() as patches:
            reduced = without(signal, linker, patches)
            report = experiment.evaluate(reduced, case_frames, gold, cross_validate=True)
        show_report(signal, report)


def replay(linker, case_frames, gold):
    """One approval a case frame, in random orders, scored on each tenth of the verbs in turn."""
    print("Decisions, @1, @5, @10, @100, roles, roles given")
    verbs = experiment._verbs_under_test(case_frames, gold)
    start = linker.untrained().read([each for verb in verbs for each in verb.case_frames])
    lessons = [
        lesson
        for lesson in gather_lessons(case_frames, as_decisions(gold), linker.framenet)
        if lesson.frame
    ]
    for count in REPLAYED:
        runs = []
        for seed in range(ORDERS if count else 1):
            outcomes = []
            for held_out in split_verbs((verb.predicate for verb in verbs), 10):
                others = [each for each in lessons if each.case_frame.predicate not in held_out]
                random.Random(seed).shuffle(others)
                assert len(others) >= count
                decisions = [
                    Decision(each.case_frame.id, Verdict.APPROVED, each.frame, each.roles)
                    for each in others[:count]
                ]
                tested = [verb for verb in verbs if verb.predicate in held_out]
                outcomes += experiment._outcomes(
                    [start.fit(case_frames, decisions)], tested, SILENT
                )
            runs.append(figures(Scores.of(outcomes)))
        show(str(count), map(mean, zip(*runs, strict=True)))


PARTS = {part.__name__: part for part in (paper, headline, siblings, ablation, replay)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--languages", nargs="+", default=["ja", "lv"])
    options = parser.parse_args()
    for language in options.languages:
        folder = options.shared / "data/linking" / language
        case_frames = list(read_case_frames(folder / "case-frames.jsonl", language))
        sentences = gold_sentences(options.shared / "data", language, case_frames)
        case_frames = with_sentences(case_frames, sentences)
        linker = open_linker(language, Settings(), Sources())
        for part in options.parts:
            print(f"\n{language}, {part}")
            PARTS[part](linker, case_frames, read_gold(folder / "gold.jsonl"))
