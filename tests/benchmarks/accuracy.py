"""The ranker on unseen verbs: headline figures, an ablation, and a replay of gold decisions.

python -m tests.benchmarks.accuracy ../shared [--parts headline ablation replay] [--languages ja]
"""

import argparse
import random
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from engine.evaluation import experiment
from engine.evaluation.folds import as_decisions, split_verbs
from engine.evaluation.report import Scores
from engine.formats.case_frames.reading import read_case_frames
from engine.formats.decisions.gold import read_gold
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.settings import Settings
from engine.linking.assisted.lessons import gather_lessons
from engine.linking.assisted.signals import Signals
from engine.linking.assisted.weights import ALIGNMENT, FEATURES, USAGE
from engine.progress import SILENT
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking.linkers import open_linker

RANKS = (1, 5, 10, 100)
REPLAYED = (0, 50, 100, 200)
ORDERS = 3


def figures(scores):
    shares = [*(scores.recall[k] for k in RANKS), scores.roles.overall]
    return [share.value or 0 for share in (*shares, scores.roles_frame_given.overall)]


def show(label, values):
    print("|", " | ".join([label, *(f"{value:.3f}".lstrip("0") for value in values)]), "|")


def show_report(label, report):
    extra = [report.polysemous_recall[1].value, *report.scores.recall[1].interval]
    error = [report.calibration.error] if report.calibration else []
    show(label, [*figures(report.scores), *extra, *error])


def headline(linker, case_frames, gold):
    print("@1, @5, @10, @100, roles, roles given, @1 of polysemous verbs, interval of @1, ECE")
    for label, elements in experiment.PAPER_SETTINGS.items():
        paper = linker.with_settings(Settings("paper", elements))
        show_report(f"paper, {label}", experiment.evaluate(paper, case_frames, gold))
    unexposed = linker.untrained()
    show_report("no gold of the language", experiment.evaluate(unexposed, case_frames, gold))
    validated = experiment.evaluate(linker, case_frames, gold, cross_validate=True)
    show_report("cross-validated", validated)


def without(signal, linker, patches):
    if signal == ALIGNMENT:
        for module in ("assisted", "learning"):
            patches.enter_context(patch(f"engine.linking.{module}.ALIGNMENT_SCALE", 1e-2))
    elif signal == USAGE:
        patches.enter_context(patch("engine.linking.assisted.regression._USAGE_PENALTY", 1e3))
        unexposed = replace(linker.start.unexposed, usage={})
        return linker.starting_from(replace(linker.start, unexposed=unexposed))
    else:
        features = Signals.features

        def others(*arguments):
            return (each for each in features(*arguments) if FEATURES[each[0]][0] != signal)

        patches.enter_context(patch.object(Signals, "features", others))
    return linker


def ablation(linker, case_frames, gold):
    print("Cross-validated without one signal; columns as in the headline")
    signals = dict.fromkeys([*(signal for signal, *_ in FEATURES.values()), USAGE])
    # A held-out verb has no approved sibling, and only Japanese has a dictionary here.
    idle = {"siblings"} | (set() if linker.dictionary.dictionaries else {"dictionary", "relations"})
    for signal in (signal for signal in signals if signal not in idle):
        with ExitStack() as patches:
            reduced = without(signal, linker, patches)
            report = experiment.evaluate(reduced, case_frames, gold, cross_validate=True)
        show_report(signal, report)


def replay(linker, case_frames, gold):
    """One approval a case frame, in random orders, scored on each tenth of the verbs in turn."""
    print("Decisions, @1, @5, @10, @100, roles, roles given")
    verbs, start = experiment._verbs_under_test(case_frames, gold), linker.untrained()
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


PARTS = {part.__name__: part for part in (headline, ablation, replay)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--languages", nargs="+", default=["ja", "lv"])
    options = parser.parse_args()
    for language in options.languages:
        folder = options.shared / "data/linking" / language
        case_frames = list(read_case_frames(folder / "case-frames.jsonl", language))
        linker = open_linker(language, Settings(), Sources())
        for part in options.parts:
            print(f"\n{language}, {part}")
            PARTS[part](linker, case_frames, read_gold(folder / "gold.jsonl"))
