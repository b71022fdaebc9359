"""McNemar's test between settings, with Bonferroni's correction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from scipy.special import bdtr

LEVEL = 0.05


@dataclass(frozen=True, slots=True)
class Comparison:
    first: str
    second: str
    only_first: int
    """Occurrences that the first setting got right and the second did not."""
    only_second: int
    p: float
    corrected_p: float

    @property
    def significant(self) -> bool:
        return self.corrected_p < LEVEL


def mcnemar(only_first: int, only_second: int) -> float:
    """The exact two-sided p-value."""
    tail = bdtr(min(only_first, only_second), only_first + only_second, 0.5)
    return min(1.0, 2 * float(tail))


def compare(successes: Mapping[str, Sequence[bool]]) -> list[Comparison]:
    """Test every pair of settings on their successes over the same occurrences."""
    pairs = list(combinations(successes, 2))
    comparisons = []
    for first, second in pairs:
        both = list(zip(successes[first], successes[second], strict=True))
        only_first, only_second = both.count((True, False)), both.count((False, True))
        p = mcnemar(only_first, only_second)
        corrected = min(1.0, p * len(pairs))
        comparisons.append(Comparison(first, second, only_first, only_second, p, corrected))
    return comparisons
