"""One sense of a verb, with the words seen in each of its cases."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field

Span = tuple[int, int]
"""Character offsets into a sentence, end exclusive."""


def digest(text: str) -> str:
    """A short name that depends on nothing but the text."""
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


@dataclass(frozen=True, slots=True)
class Example:
    """A sentence with its predicate and its arguments (by case or by FE) located."""

    text: str
    target: Span
    arguments: Mapping[str, Span] = field(default_factory=dict)
    fillers: Mapping[str, str] = field(default_factory=dict)
    """By case, the word that the argument is counted as."""
    heads: Mapping[str, Span] = field(default_factory=dict)
    voice: str = "active"
    source: str = ""
    """Where it was found: a file's name with a line or a sentence id."""

    @property
    def id(self) -> str:
        """The same for this use of this verb in every project."""
        return digest(f"{self.target[0]} {self.text}")


@dataclass(frozen=True, slots=True)
class CaseFrame:
    id: str
    predicate: str
    cases: Mapping[str, Mapping[str, float]]
    """Case name to filler to count."""
    frequency: float | None = None
    examples: tuple[Example, ...] = ()
    """The most telling first."""
    fixed: Mapping[str, str] = field(default_factory=dict)
    """By case, the words that are part of a multiword predicate: ``{"ni": "手"}`` in 手に入る."""
    base: str = ""
    """The verb that a sentence shows, if the predicate is another: 入る for 手に入る."""
    estimated: frozenset[str] = frozenset()
    """The cases whose counts a split had to share out in proportion."""

    @property
    def verb(self) -> str:
        return self.base or self.predicate

    def case_total(self, case: str) -> float:
        return sum(self.cases[case].values())

    @property
    def uses(self) -> float:
        """The stated frequency, or else the count of the fullest case, its lower bound."""
        if self.frequency is not None:
            return self.frequency
        return max(map(self.case_total, self.cases), default=0)
