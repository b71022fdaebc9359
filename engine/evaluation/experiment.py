"""Running a linker against gold links: as it stands, cross-validated, and for each setting."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.errors import FrameLinkError
from engine.evaluation import measures
from engine.evaluation.folds import as_decisions, split_verbs
from engine.evaluation.measures import Outcome
from engine.evaluation.report import LambdaPoint, Report, Scores, TunedSetting
from engine.evaluation.significance import compare
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.link import GoldLink, aligned
from engine.linking.linker import Linker
from engine.linking.results import Candidate
from engine.linking.roles.model import ParallelPairs
from engine.progress import SILENT, Progress

FOLDS = 5
LAMBDAS = tuple(step / 10 for step in range(11))
TUNED_LAMBDAS = LAMBDAS[2:7]
"""The paper's grid. Higher values can win a frame or two by leaving most cases unaligned."""
PAPER_SETTINGS = {"verb-only": "none", "core-only": "core", "all-fes": "all"}
_VERBS_A_BATCH = 50


@dataclass(frozen=True, slots=True)
class _Verb:
    """A verb under test: all its case frames, its gold, and the linker that may judge it."""

    predicate: str
    case_frames: list[CaseFrame]
    gold: list[GoldLink]
    fold: int = 0


_Firsts = Mapping[float, Mapping[str, Candidate]]
"""λ to case frame id to its first candidate."""


def evaluate(
    linker: Linker,
    case_frames: Sequence[CaseFrame],
    gold: Sequence[GoldLink],
    *,
    cross_validate: bool = False,
    lambda_curve: bool = False,
    tables: bool = False,
    parallel: ParallelPairs = (),
    progress: Progress = SILENT,
) -> Report:
    """Score a linker that has not been fitted yet; gold without a case frame is skipped.

    ``cross_validate`` lets it learn from the gold of other verbs. ``lambda_curve`` adds
    accuracy against λ, and ``tables`` the paper's comparison of settings.
    """
    verbs = _verbs_under_test(case_frames, gold)
    assisted = linker.settings.method == "assisted"
    labelled = {link.case_frame for link in gold}
    linker = linker.read([each for each in case_frames if each.id in labelled], progress)
    if cross_validate and assisted:
        verbs, linkers = _fit_folds(linker, case_frames, verbs, parallel, progress)
    else:
        linkers = [linker.fit(case_frames, (), parallel, progress)]
    outcomes = _outcomes(linkers, verbs, progress)
    cases = {case for outcome in outcomes for case in aligned(outcome.gold.roles)}
    report = Report(
        settings=linker.settings,
        cases=tuple(sorted(cases, key=linker.profile.display_order)),
        verbs=len(verbs),
        skipped=len(gold) - len(outcomes),
        folds=len(linkers) if cross_validate and assisted else 0,
        may_have_seen_gold=assisted and linkers[0].saw_language,
        scores=Scores.of(outcomes),
        polysemous_recall=measures.recall(measures.of_polysemous_verbs(outcomes)),
        calibration=measures.calibration(outcomes),
        mistakes=tuple(measures.mistakes(outcomes)),
    )
    if lambda_curve:
        firsts = _first_candidates(linkers, verbs, LAMBDAS, "Trying each λ", progress)
        curve = tuple(_point(lambda_, firsts[lambda_], verbs) for lambda_ in LAMBDAS)
        report = replace(report, lambda_curve=curve)
    return _with_tables(report, linkers, verbs, progress) if tables else report


def _verbs_under_test(case_frames: Sequence[CaseFrame], gold: Sequence[GoldLink]) -> list[_Verb]:
    predicates = {case_frame.id: case_frame.predicate for case_frame in case_frames}
    verbs: dict[str, _Verb] = {}
    for link in gold:
        if (predicate := predicates.get(link.case_frame)) is not None:
            verbs.setdefault(predicate, _Verb(predicate, [], [])).gold.append(link)
    if not verbs:
        raise FrameLinkError("no gold link names one of these case frames")
    for case_frame in case_frames:
        if case_frame.predicate in verbs:
            verbs[case_frame.predicate].case_frames.append(case_frame)
    return list(verbs.values())


def _fit_folds(
    linker: Linker,
    case_frames: Sequence[CaseFrame],
    verbs: list[_Verb],
    parallel: ParallelPairs,
    progress: Progress,
) -> tuple[list[_Verb], list[Linker]]:
    """A linker for each fold of verbs, from weights that saw no gold of this language."""
    unexposed = linker.untrained()
    folds = split_verbs((verb.predicate for verb in verbs), FOLDS)
    linkers = []
    for done, held_out in enumerate(folds):
        progress.update("Fitting on the other folds", done, len(folds))
        others = [link for verb in verbs if verb.predicate not in held_out for link in verb.gold]
        linkers.append(unexposed.fit(case_frames, as_decisions(others), parallel, progress.quiet()))
    fold_of = {predicate: fold for fold, held_out in enumerate(folds) for predicate in held_out}
    return [replace(verb, fold=fold_of[verb.predicate]) for verb in verbs], linkers


def _outcomes(linkers: list[Linker], verbs: list[_Verb], progress: Progress) -> list[Outcome]:
    """An outcome for each gold occurrence, in the order of ``verbs``."""
    by_verb: dict[str, list[Outcome]] = defaultdict(list)
    for fold, linker in enumerate(linkers):
        own = [verb for verb in verbs if verb.fold == fold]
        for start in range(0, len(own), _VERBS_A_BATCH):
            progress.update("Scoring verbs", len(by_verb), len(verbs))
            for outcome in _judge(linker, own[start : start + _VERBS_A_BATCH], progress.quiet()):
                by_verb[outcome.verb].append(outcome)
    return [outcome for verb in verbs for outcome in by_verb[verb.predicate]]


def _judge(linker: Linker, verbs: list[_Verb], progress: Progress) -> Iterator[Outcome]:
    case_frames = {each.id: each for verb in verbs for each in verb.case_frames}
    rankings = linker.rank(list(case_frames.values()), progress=progress)
    candidates = {ranking.case_frame: ranking.candidates for ranking in rankings}
    gold = [link for verb in verbs for link in verb.gold]
    pairs = sorted({(g.case_frame, g.frame) for g in gold if g.frame in linker.framenet})
    roles = linker.roles_given([case_frames[id_] for id_, _ in pairs], [name for _, name in pairs])
    given = dict(zip(pairs, roles, strict=True))
    for link in gold:
        ranked = candidates[link.case_frame]
        rank = next((n for n, each in enumerate(ranked, 1) if each.frame == link.frame), None)
        yield Outcome(
            link,
            case_frames[link.case_frame].predicate,
            rank,
            ranked[0] if ranked else None,
            given.get((link.case_frame, link.frame), {}),
        )


def _changed(linkers: list[Linker], **changes: Any) -> list[Linker]:
    return [linker.with_settings(replace(linker.settings, **changes)) for linker in linkers]


def _with_tables(
    report: Report, linkers: list[Linker], verbs: list[_Verb], progress: Progress
) -> Report:
    rows = {
        name: _changed(linkers, method="paper", elements=elements)
        for name, elements in PAPER_SETTINGS.items()
    }
    if report.settings.method == "assisted":
        rows["assisted"] = linkers
    tuned, successes = [], {}
    lambdas: tuple[float, ...]
    for name, row in rows.items():
        if row[0].settings.elements == "none":
            lambdas, outcomes = (), _outcomes(row, verbs, progress)
        else:
            firsts = _first_candidates(row, verbs, TUNED_LAMBDAS, f"Tuning λ for {name}", progress)
            lambdas, outcomes = _tune(row, verbs, firsts, progress)
        tuned.append(TunedSetting(name, lambdas, Scores.of(outcomes)))
        successes[name] = [outcome.rank == 1 for outcome in outcomes]
    return replace(report, tuned=tuple(tuned), comparisons=tuple(compare(successes)))


def _first_candidates(
    linkers: list[Linker],
    verbs: list[_Verb],
    lambdas: Sequence[float],
    stage: str,
    progress: Progress,
) -> _Firsts:
    firsts: dict[float, dict[str, Candidate]] = {lambda_: {} for lambda_ in lambdas}
    for done, verb in enumerate(verbs):
        tested = {link.case_frame for link in verb.gold}
        for case_frame in verb.case_frames:
            progress.update(stage, done, len(verbs))
            if case_frame.id in tested:
                explanation = linkers[verb.fold].explain(case_frame)
                for lambda_ in lambdas:
                    for first in explanation.ranking(lambda_, top=1).candidates:
                        firsts[lambda_][case_frame.id] = first
    return firsts


def _point(lambda_: float, firsts: Mapping[str, Candidate], verbs: list[_Verb]) -> LambdaPoint:
    gold = [link for verb in verbs for link in verb.gold]
    right = [g for g in gold if g.case_frame in firsts and firsts[g.case_frame].frame == g.frame]
    roles = [
        firsts[link.case_frame].roles.get(case) == element
        for link in right
        for case, element in aligned(link.roles).items()
    ]
    return LambdaPoint(lambda_, len(right) / len(gold), sum(roles) / len(roles) if roles else None)


def _tune(
    linkers: list[Linker], verbs: list[_Verb], firsts: _Firsts, progress: Progress
) -> tuple[tuple[float, ...], list[Outcome]]:
    """Score each half of the verbs at the λ that puts most frames first in the other half."""
    # A tie goes to the λ nearest the user's own.
    preferred = sorted(firsts, key=lambda lambda_: abs(lambda_ - linkers[0].settings.lambda_))
    lambdas, outcomes = [], []
    for half in split_verbs((verb.predicate for verb in verbs), 2):
        others = [verb for verb in verbs if verb.predicate not in half]
        points = [_point(lambda_, firsts[lambda_], others) for lambda_ in preferred if others]
        best = max(points, key=lambda p: p.recall_at_1).lambda_ if points else preferred[0]
        lambdas.append(best)
        tested = [verb for verb in verbs if verb.predicate in half]
        outcomes += _outcomes(_changed(linkers, lambda_=best), tested, progress.quiet())
    # McNemar's test pairs the outcomes of two settings by position.
    places = {verb.predicate: place for place, verb in enumerate(verbs)}
    return tuple(lambdas), sorted(outcomes, key=lambda outcome: places[outcome.verb])
