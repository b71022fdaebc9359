"""One sense of a verb, with the words seen in each of its cases."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Span = tuple[int, int]
"""Character offsets into a sentence, end exclusive."""


@dataclass(frozen=True, slots=True)
class Example:
    """A sentence with its predicate and its arguments (by case or by FE) located."""

    text: str
    target: Span
    arguments: Mapping[str, Span] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class CaseFrame:
    id: str
    predicate: str
    cases: Mapping[str, Mapping[str, float]]
    """Case name to filler to count."""
    frequency: float | None = None
    examples: tuple[Example, ...] = ()

    def case_total(self, case: str) -> float:
        return sum(self.cases[case].values())

    @property
    def uses(self) -> float:
        """The stated frequency, or else the count of the fullest case, its lower bound."""
        if self.frequency is not None:
            return self.frequency
        return max(map(self.case_total, self.cases), default=0)
