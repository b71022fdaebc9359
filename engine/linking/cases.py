"""The cases of some case frames, as arrays with a row for each case."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count

import numpy as np

from engine.arrays import Bools, Floats, Ints, unit_rows
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.linking.paper import wt
from engine.priority import giving_way
from engine.progress import SILENT, Progress
from engine.vectors.space import VectorSpace

MOST_FILLERS, SAMPLED_FILLERS = 5_000, 1_000
"""A case with more than the first is embedded by a sample of the second."""
_WORDS_AT_ONCE = 20_000

Selection = Callable[[CaseFrame, Profile], list[str]]


def aligned_cases(case_frame: CaseFrame, profile: Profile) -> list[str]:
    """The cases that a frame's score counts."""
    return profile.aligned_cases(case_frame)


def further_cases(case_frame: CaseFrame, profile: Profile) -> list[str]:
    """The other cases that can take an FE, most frequent first. A fixed part is no argument."""
    taken = {*profile.aligned_cases(case_frame), *case_frame.fixed}
    cases = (c for c, counts in case_frame.cases.items() if c not in taken and any(counts.values()))
    return sorted(cases, key=lambda case: (-case_frame.case_total(case), case))


def cases_of(case_frame: CaseFrame, profile: Profile) -> list[str]:
    """Every case that can take an FE, in the order in which they are shown."""
    return [*aligned_cases(case_frame, profile), *further_cases(case_frame, profile)]


def embedded_fillers(counts: Mapping[str, float]) -> Mapping[str, float]:
    """The fillers that stand for a case: all, or the commonest and an even sample of the rest.

    The sampled ones share the count of those left out, so that the mean stays where it was.
    """
    if len(counts) <= MOST_FILLERS:
        return counts
    words, numbers = list(counts), np.fromiter(counts.values(), float, len(counts))
    common, rare = np.split(np.argsort(-numbers, kind="stable"), [SAMPLED_FILLERS // 2])
    kept = {words[at]: counts[words[at]] for at in common}
    reached = np.cumsum(numbers[rare])
    step = float(reached[-1]) / len(common)
    for at in rare[np.searchsorted(reached, (np.arange(len(common)) + 0.5) * step)]:
        kept[words[at]] = kept.get(words[at], 0) + step
    return kept


@dataclass(frozen=True)
class CaseTable:
    names: list[str]
    """(rows,): each row's case."""
    vectors: Floats
    """(rows, d): the frequency-weighted mean of the case's fillers, at unit length."""
    totals: Floats
    """(rows,): the case's total frequency."""
    starts: Ints
    """(case frames + 1,): case frame i has the rows from starts[i] to starts[i + 1]."""
    has_subject: Bools
    """(case frames,): its first row is the subject."""

    @property
    def weights(self) -> Floats:
        """(rows,)"""
        return wt(self.totals)

    @property
    def weight_shares(self) -> Floats:
        """(rows,): wt, scaled to add up to 1 in each case frame."""
        weights, owners = self.weights, self.owners
        return weights / np.bincount(owners, weights)[owners]

    @property
    def owners(self) -> Ints:
        """(rows,): the case frame that each row belongs to."""
        return np.repeat(np.arange(len(self.has_subject)), np.diff(self.starts))


def tabulate_cases(
    case_frames: Sequence[CaseFrame],
    profile: Profile,
    space: VectorSpace,
    progress: Progress = SILENT,
    select: Selection = aligned_cases,
) -> CaseTable:
    from scipy.sparse import csr_array  # the window lists cases before SciPy has loaded

    cases = [select(case_frame, profile) for case_frame in case_frames]
    rows = [
        embedded_fillers(case_frame.cases[case])
        for case_frame, own in zip(case_frames, cases, strict=True)
        for case in own
    ]
    columns: dict[str, int] = defaultdict(count().__next__)
    numbers, places = array("d"), array("i")
    for row in giving_way(rows):  # one call over all rows would hold the GIL, and stall the window
        numbers.fromlist(list(row.values()))
        places.fromlist(list(map(columns.__getitem__, row)))
    counts = csr_array(
        (np.asarray(numbers), np.asarray(places), np.cumsum([0, *map(len, rows)])),
        shape=(len(rows), len(columns)),
    )
    totals = counts.sum(axis=1)
    counts.data /= np.repeat(totals, np.diff(counts.indptr))
    shares = counts.astype(np.float32)
    words = list(columns)
    means = np.zeros((len(rows), space.dimension), np.float32)
    for start in range(0, len(words), _WORDS_AT_ONCE):
        part = slice(start, start + _WORDS_AT_ONCE)
        means += shares[:, part] @ space.embed(words[part], progress)
    return CaseTable(
        names=list(chain.from_iterable(cases)),
        vectors=unit_rows(means),
        totals=totals,
        starts=np.cumsum([0, *map(len, cases)]),
        has_subject=np.array([profile.subject_among(own) is not None for own in cases], bool),
    )
