"""Recall, role accuracy and calibration over gold occurrences."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from engine.lexicon.link import GoldLink, Roles, aligned
from engine.linking.results import Candidate

RANKS = (1, 3, 5, 10, 30, 100)
BULK_PRECISION = 0.95
_RESAMPLES = 2000
_CALIBRATION_BINS = 10


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one gold occurrence fared."""

    gold: GoldLink
    verb: str
    rank: int | None
    """Of the gold frame, from 1; None if it was no candidate."""
    first: Candidate | None
    given: Roles
    """The roles that the engine chooses when it is told the gold frame."""


@dataclass(frozen=True, slots=True)
class Share:
    correct: int
    total: int
    interval: tuple[float, float] | None = None
    """95%, by bootstrap over verbs; None for fewer than two verbs."""

    @property
    def value(self) -> float | None:
        return self.correct / self.total if self.total else None


@dataclass(frozen=True, slots=True)
class RoleScores:
    overall: Share
    by_case: dict[str, Share]


@dataclass(frozen=True, slots=True)
class CalibrationBin:
    probability: float
    accuracy: float
    occurrences: int


@dataclass(frozen=True, slots=True)
class Calibration:
    error: float
    """Expected calibration error of the first candidate's probability."""
    bins: tuple[CalibrationBin, ...]
    approvable: float = 0.0
    """The largest share of case frames, surest first, that keeps ``BULK_PRECISION``."""


@dataclass(frozen=True, slots=True)
class Mistake:
    """Occurrences of a case frame that went wrong in the same way."""

    case_frame: str
    gold_frame: str
    first_frame: str | None
    rank: int | None
    roles: tuple[tuple[str, str, str | None], ...]
    """Case, gold FE and chosen FE, where the frame was right and a role was not."""
    occurrences: int


def share_of(trials: Iterable[tuple[str, bool]]) -> Share:
    """The successes among (verb, success) trials.

    A verb's occurrences stand or fall together, so the interval resamples whole verbs.
    """
    tallies: dict[str, list[int]] = defaultdict(lambda: [0, 0])
    for verb, success in trials:
        tallies[verb][0] += success
        tallies[verb][1] += 1
    counts = np.array([tallies[verb] for verb in sorted(tallies)], dtype=int).reshape(-1, 2)
    correct, total = map(int, counts.sum(axis=0))
    if len(counts) < 2:
        return Share(correct, total)
    # Drawing among the distinct tallies is the same bootstrap, at a cost that stays small.
    kinds, verbs = np.unique(counts, axis=0, return_counts=True)
    draws = np.random.default_rng(0).multinomial(len(counts), verbs / len(counts), _RESAMPLES)
    sums = draws @ kinds
    low, high = np.quantile(sums[:, 0] / sums[:, 1], [0.025, 0.975])
    return Share(correct, total, (float(low), float(high)))


def recall(outcomes: Sequence[Outcome]) -> dict[int, Share]:
    """For each k, the occurrences whose gold frame is among the first k."""
    return {
        k: share_of((each.verb, each.rank is not None and each.rank <= k) for each in outcomes)
        for k in RANKS
    }


def role_scores(outcomes: Sequence[Outcome], *, frame_given: bool) -> RoleScores:
    """Role accuracy with the gold frame given, or else where it ranked first.

    Every gold role counts, so a case that the engine leaves unaligned is wrong.
    """
    by_case: dict[str, list[tuple[str, bool]]] = defaultdict(list)
    for outcome in outcomes:
        if frame_given:
            chosen = outcome.given
        elif outcome.first and outcome.rank == 1:
            chosen = outcome.first.roles
        else:
            continue
        for case, element in aligned(outcome.gold.roles).items():
            by_case[case].append((outcome.verb, chosen.get(case) == element))
    return RoleScores(
        share_of(trial for trials in by_case.values() for trial in trials),
        {case: share_of(trials) for case, trials in by_case.items()},
    )


def of_polysemous_verbs(outcomes: Sequence[Outcome]) -> list[Outcome]:
    """The outcomes of verbs whose gold has several frames."""
    frames = Counter(verb for verb, _ in {(each.verb, each.gold.frame) for each in outcomes})
    return [outcome for outcome in outcomes if frames[outcome.verb] > 1]


def calibration(outcomes: Sequence[Outcome]) -> Calibration | None:
    """Ten bins of equal width; None for a method that gives no probabilities."""
    binned: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for outcome in outcomes:
        if outcome.first and (probability := outcome.first.probability) is not None:
            position = min(int(probability * _CALIBRATION_BINS), _CALIBRATION_BINS - 1)
            binned[position].append((probability, outcome.rank == 1))
    if not binned:
        return None
    bins = []
    for _, members in sorted(binned.items()):
        stated, right = np.mean(members, axis=0)
        bins.append(CalibrationBin(float(stated), float(right), len(members)))
    gaps = [abs(each.probability - each.accuracy) for each in bins]
    error = np.average(gaps, weights=[each.occurrences for each in bins])
    return Calibration(float(error), tuple(bins), approvable(outcomes))


def approvable(outcomes: Sequence[Outcome]) -> float:
    """A case frame's first frame is right if no other has more of its gold occurrences."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for outcome in outcomes:
        votes[outcome.gold.case_frame][outcome.gold.frame] += 1
    firsts = {each.gold.case_frame: each.first for each in outcomes if each.first}
    surest = sorted(firsts, key=lambda id_: (-(firsts[id_].probability or 0), id_))
    right = np.cumsum([votes[id_][firsts[id_].frame] == max(votes[id_].values()) for id_ in surest])
    sizes = np.arange(1, len(right) + 1)
    return float(sizes[right >= BULK_PRECISION * sizes].max(initial=0) / len(votes))


def mistakes(outcomes: Sequence[Outcome]) -> list[Mistake]:
    """Wrong frames and wrong roles, most frequent first."""
    counts = Counter(
        (
            each.gold.case_frame,
            each.gold.frame,
            each.first.frame if each.first else None,
            each.rank,
            wrong,
        )
        for each in outcomes
        if (wrong := _wrong_roles(each)) or each.rank != 1
    )
    return [Mistake(*kind, occurrences) for kind, occurrences in counts.most_common()]


def _wrong_roles(outcome: Outcome) -> tuple[tuple[str, str, str | None], ...]:
    if outcome.rank != 1 or outcome.first is None:
        return ()
    return tuple(
        (case, element, outcome.first.roles.get(case))
        for case, element in sorted(aligned(outcome.gold.roles).items())
        if outcome.first.roles.get(case) != element
    )
