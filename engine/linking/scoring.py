"""From a method's view of some case frames to rankings.

Under either method a frame scores ``offset + gain × the best alignment sum``, so both share the
alignment and the exact λ curves.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import repeat

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.linking.alignment import UNALIGNED, Problems, assign, best_sums, membership
from engine.linking.alternation import Alternation
from engine.linking.assisted.calibration import Calibration
from engine.linking.cases import CaseTable
from engine.linking.curves import margins
from engine.linking.elements import ElementTable, score_all, score_candidates
from engine.linking.further import Further
from engine.linking.paper import alignment_scores, final_scores, unaligned_weights
from engine.linking.results import Candidate, Ranking

_FEW_ROWS = 24
_UNSOLVED = -2
_SLIDER = np.linspace(0, 1, 101).astype(np.float32)


@dataclass(frozen=True)
class Survey:
    """What a method says about some case frames before any alignment."""

    cases: CaseTable
    sides: Floats
    """(rows, d): its product with an FE's vector is the case's score for that FE."""
    weights: Floats
    """(rows,): each case's weight in the alignment sum."""
    candidates: Ints
    """(case frames, k), in name order."""
    gains: Floats
    """(case frames, frames)"""
    offsets: Floats
    """(case frames, frames)"""
    none_fits: Floats | None = None
    """(case frames,), for a method whose scores are log odds; it weighs an unmet subject itself."""
    calibration: Calibration = field(default_factory=Calibration)


@dataclass(frozen=True)
class Aligned:
    """Case frames that have equally many cases, each aligned with k frames for every λ."""

    members: Ints
    """(n,): the case frames' places in their survey."""
    cases: list[list[str]]
    frames: Ints
    """(n, k)"""
    problems: Problems
    """Case frame i with its frame j is problem i × k + j."""
    sums: Floats
    """(subsets, n, k): the best sum over the aligned cases."""
    spare: Floats
    """(subsets, n, 1): the weight of the unaligned cases, which λ multiplies."""
    gains: Floats
    offsets: Floats
    last: Bools
    """(n, k): ranks last, with no score of its own, as the subject constraint cannot be met."""
    element_names: np.ndarray
    element_starts: Ints
    none_fits: Floats | None
    calibration: Calibration
    further: Further | None = None
    alternation: Alternation | None = None
    solved: Ints | None = None
    """(subsets, n × k, cases): alignments that are known already, else ``_UNSOLVED``."""

    @cached_property
    def lines(self) -> tuple[Floats, Floats]:
        """Intercepts and slopes, (subsets, n, k), whose upper envelope is the score."""
        gains = np.where(self.last, np.float32(0), self.gains)
        intercepts, slopes = alignment_scores(gains, self.sums, self.spare)
        return intercepts + self.offsets, slopes

    def scores(self, lambda_: float) -> Floats:
        """(n, k)"""
        scores = final_scores(*self.lines, lambda_)
        scores[np.abs(scores) < 1e-20] = 0
        return np.where(self.last, scores.min(axis=1, keepdims=True, initial=0), scores)

    def probabilities(self, scores: Floats) -> Floats | None:
        """(n, k) for (n, k) ``scores``; with ``none_fits`` they add up to 1."""
        if self.none_fits is None:
            return None
        return self.calibration.shares(scores) * (1 - self.none_fits[:, None])

    def elements(self, columns: Ints, lambda_: float) -> Ints:
        """(n, m, cases): the offered FE that each case takes, or -1, in (n, m) of the k frames."""
        rows = np.arange(len(columns))[:, None]
        chosen = (rows * self.frames.shape[1] + columns).ravel()
        sums = self.sums[:, rows, columns] + np.float32(lambda_) * self.spare
        subsets = sums.argmax(axis=0).ravel()
        slots = None if self.solved is None else self.solved[subsets, chosen]
        if slots is None or (slots == _UNSOLVED).any():
            slots = assign(self.problems.take(chosen), subsets).T
        starts = self.element_starts[self.frames.take(chosen)]
        taken = np.where(slots == UNALIGNED, -1, starts[:, None] + slots)
        taken = taken.reshape(*columns.shape, -1)
        if self.alternation is None:
            return taken
        problems = self.problems.take(chosen)
        return self.alternation.applied(taken, self.cases, problems, starts, lambda_)

    def ready_for_any_lambda(self) -> "Aligned":
        """With the alignments that λ can lead to worked out at once, for a slider."""
        totals = self.sums[..., None] + self.spare[..., None] * _SLIDER
        best = totals.argmax(axis=0).reshape(-1, len(_SLIDER))
        reached = np.zeros((len(self.sums), len(best)), bool)
        reached[best, np.arange(len(best))[:, None]] = True
        subsets, chosen = reached.nonzero()
        solved = np.full((*reached.shape, len(self.problems.starts)), _UNSOLVED)
        if solved.size:
            solved[reached] = assign(self.problems.take(chosen), subsets).T
        return replace(self, solved=solved)

    def roles(self, columns: Ints, lambda_: float) -> list[list[dict[str, str | None]]]:
        """The roles of every case frame in (n, m) of its k frames."""
        of_subjects = np.full(columns.shape, -1)
        if len(self.problems.starts):
            elements = self.elements(columns, lambda_)
            has_subject = self.problems.has_subject[:: self.frames.shape[1]]
            of_subjects[has_subject] = elements[has_subject, :, 0]
            roles = [
                list(map(dict, map(zip, repeat(cases), own)))
                for cases, own in zip(
                    self.cases, self.element_names[elements].tolist(), strict=True
                )
            ]
        else:
            roles = [[dict.fromkeys(cases) for _ in columns[0]] for cases in self.cases]
        if self.further is not None:
            frames = np.take_along_axis(self.frames, columns, axis=1)
            for at, case, names in self.further.choose(self.members, frames, of_subjects, lambda_):
                for own, name in zip(roles[at], names, strict=True):
                    own[case] = name
        return roles


def align(
    survey: Survey, table: ElementTable | None, frames: Ints, further: Further | None = None
) -> Iterator[Aligned]:
    """Align each case frame with its (case frames, k) ``frames``; with no table, align nothing."""
    cases = survey.cases
    counts = np.diff(cases.starts)
    nowhere = np.zeros(survey.gains.shape[1], int)
    if table is None:
        cells, starts = np.zeros(0, np.float32), np.zeros((0, frames.shape[1]), int)
        counts = np.zeros_like(counts)
    else:
        multiply = score_all if len(survey.sides) <= _FEW_ROWS else score_candidates
        cells, starts = multiply(table, survey.sides, frames[cases.owners])
    bounds = cases.starts.tolist()
    for count in np.unique(counts).tolist():
        members = np.flatnonzero(counts == count)
        own = frames[members]
        rows = cases.starts[members] + np.arange(count)[:, None]
        weights = survey.weights[rows].astype(np.float32)
        problems = Problems(
            cells=cells,
            starts=starts[rows].reshape(count, own.size),
            weights=np.repeat(weights, own.shape[1], axis=1),
            widths=(table.widths if table else nowhere).take(own.ravel()),
            cores=(table.cores if table else nowhere).take(own.ravel()),
            has_subject=np.repeat(cases.has_subject[members] & (count > 0), own.shape[1]),
        )
        # With nothing to align, the sum is 1, so that the paper's score is sim alone.
        sums = best_sums(problems) if count else np.ones(own.size, np.float32)
        unmet = (problems.has_subject & (problems.cores == 0)).reshape(own.shape)
        yield Aligned(
            members=members,
            cases=[cases.names[bounds[i] : bounds[i + 1]] for i in members.tolist()],
            frames=own,
            problems=problems,
            sums=sums.reshape(-1, *own.shape),
            spare=unaligned_weights(membership(count), weights)[..., None],
            gains=survey.gains[members[:, None], own],
            offsets=survey.offsets[members[:, None], own],
            last=unmet & (survey.none_fits is None),
            element_names=table.names if table else np.array([None]),
            element_starts=table.starts if table else nowhere,
            none_fits=None if survey.none_fits is None else survey.none_fits[members],
            calibration=survey.calibration,
            further=further,
            alternation=table.alternation if table else None,
        )


def rankings(
    aligned: Aligned, ids: Sequence[str], frame_names: np.ndarray, lambda_: float, top: int | None
) -> Iterator[Ranking]:
    """A ranking for each of the (n,) ``ids``. Only the ``top`` candidates become objects."""
    scores = aligned.scores(lambda_)
    order = np.argsort(np.where(aligned.last, np.inf, -scores), axis=1, kind="stable")
    rows, columns = np.arange(len(order))[:, None], order[:, :top]
    if (chances := aligned.probabilities(scores)) is None:
        confidences = _relative_leads(scores[rows, order[:, :2]])
        probabilities, none_fits = [[None] * columns.shape[1]] * len(ids), [None] * len(ids)
    else:
        confidences = chances.max(axis=1)
        probabilities = chances[rows, columns].tolist()
        none_fits = (1 - chances.sum(axis=1)).clip(0).tolist()
    candidates = map(
        map,
        repeat(Candidate),
        frame_names[aligned.frames[rows, columns]].tolist(),
        scores[rows, columns].tolist(),
        aligned.roles(columns, lambda_),
        probabilities,
    )
    lambda_margins = margins(*aligned.lines, order[:, 0], lambda_).tolist()
    return map(
        Ranking, ids, map(tuple, candidates), confidences.tolist(), lambda_margins, none_fits
    )


def _relative_leads(first_two: Floats) -> Floats:
    first = first_two[:, 0]
    second = first_two[:, 1] if first_two.shape[1] > 1 else np.zeros_like(first)
    return np.divide(first - second, first, out=np.zeros_like(first), where=first > 0).clip(0, 1)
