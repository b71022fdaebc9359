"""Choosing which of a file's case frames to import."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.lexicon.case_frame import CaseFrame

PREDICATE_TYPES = ("verb", "adjective", "copula", "noun")


@dataclass(frozen=True, slots=True)
class ImportFilter:
    min_frequency: float = 0
    most_frequent: int | None = None
    """How many case frames to keep, of those that pass the other filters."""
    verbs: frozenset[str] | None = None
    predicate_types: tuple[str, ...] = ("verb",)
    """Applied by the KCF reader, since no other format states a type."""

    def apply(self, case_frames: Iterable[CaseFrame]) -> Iterator[CaseFrame]:
        """Those that pass, in their own order; of equally frequent ones, the earliest."""
        passed = filter(self._passes, case_frames)
        if self.most_frequent is None:
            yield from passed
            return
        best = heapq.nlargest(self.most_frequent, enumerate(passed), lambda pair: pair[1].uses)
        yield from (case_frame for _, case_frame in sorted(best, key=lambda pair: pair[0]))

    def _passes(self, case_frame: CaseFrame) -> bool:
        if self.min_frequency and case_frame.uses < self.min_frequency:
            return False
        predicate = case_frame.predicate
        return self.verbs is None or not self.verbs.isdisjoint(
            (predicate, predicate.removesuffix("する"))
        )
