"""Dividing a case frame's counts and sentences, and putting them together again."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from operator import add
from typing import Any, Self

from engine.lexicon.case_frame import CaseFrame, Example

Cases = Mapping[str, Mapping[str, float]]


@dataclass(frozen=True, slots=True)
class Selection:
    """Some fillers of a case, some uses, or both."""

    case: str = ""
    fillers: frozenset[str] = frozenset()
    uses: frozenset[str] = frozenset()

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(data["case"], frozenset(data["fillers"]), frozenset(data["uses"]))

    def takes(self, example: Example, cases: Cases) -> bool:
        if self.uses and example.id in self.uses:
            return True
        known = self.fillers.union(cases.get(self.case, ())) if not example.fillers else ()
        return filler_of(example, self.case, known) in self.fillers

    def meets(self, other: "Selection") -> bool:
        return bool(
            self.uses & other.uses or (self.case == other.case and self.fillers & other.fillers)
        )


def filler_of(example: Example, case: str, known: Collection[str]) -> str | None:
    """An example that gives spans alone is searched for the longest of the known fillers."""
    if example.fillers or case not in example.arguments:
        return example.fillers.get(case)
    phrase = example.text[slice(*example.arguments[case])].casefold()
    return max(sorted(word for word in known if word.casefold() in phrase), key=len, default=None)


def counted(examples: Iterable[Example], within: Cases) -> Cases:
    """The counts that these uses account for, as far as ``within`` has them."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for example in examples:
        for case in example.fillers or example.arguments:
            fillers = within.get(case, {})
            if (word := filler_of(example, case, fillers)) and word in fillers:
                found[case][word] += 1
    return {
        case: {w: min(n, within[case][w]) for w, n in some.items()} for case, some in found.items()
    }


def combined(one: Cases, other: Cases, how: Callable[[float, float], float] = add) -> Cases:
    """Fillers and cases whose counts come to nothing are left out."""
    cases = {}
    for case in {**one, **other}:
        counts = dict(one.get(case, {}))
        for word, count in other.get(case, {}).items():
            counts[word] = _tidy(how(counts.get(word, 0), count))
            if counts[word] <= 0:
                del counts[word]
        if counts:
            cases[case] = counts
    return cases


def without(cases: Cases, taken: Cases) -> Cases:
    return combined(cases, taken, lambda had, lost: had - lost)


def _tidy(count: float) -> float:
    rounded = round(count, 6)
    return int(rounded) if rounded == int(rounded) else rounded


def divided(whole: CaseFrame, selection: Selection) -> tuple[CaseFrame, CaseFrame]:
    """What stays and what leaves.

    A sentence takes its own fillers with it. The counts that no sentence accounts for are
    shared in proportion, and those cases are marked as estimated.
    """
    leaving = tuple(e for e in whole.examples if selection.takes(e, whole.cases))
    gone = {example.id for example in leaving}
    staying = tuple(example for example in whole.examples if example.id not in gone)
    moved = counted(leaving, whole.cases)
    rest = without(whole.cases, moved)
    unseen = without(rest, counted(staying, rest))
    chosen = {w: n for w, n in rest.get(selection.case, {}).items() if w in selection.fillers}
    share = min(1.0, sum(chosen.values()) / max(whole.uses - len(whole.examples), 1))
    shared = {
        case: {word: min(count, round(count * share, 2)) for word, count in fillers.items()}
        for case, fillers in unseen.items()
        if case != selection.case and share
    }
    moved = combined(moved, {**shared, selection.case: chosen})
    uses = min(whole.uses, _tidy(len(leaving) + sum(chosen.values())))
    estimated = whole.estimated.union(shared)

    def part(cases: Cases, frequency: float, examples: tuple[Example, ...]) -> CaseFrame:
        guessed = estimated.intersection(cases)
        return replace(
            whole, cases=cases, frequency=frequency, examples=examples, estimated=guessed
        )

    return (
        part(without(whole.cases, moved), _tidy(whole.uses - uses), staying),
        part(moved, uses, leaving),
    )


def joined(one: CaseFrame, other: CaseFrame, *, overlapping: bool = False) -> CaseFrame:
    """Under the first one's name. ``overlapping`` ones count the same uses, in two editions."""
    how: Callable[[float, float], float] = max if overlapping else add
    return replace(
        one,
        cases=combined(one.cases, other.cases, how),
        frequency=_tidy(how(one.uses, other.uses)),
        examples=distinct([*one.examples, *other.examples]),
        estimated=one.estimated | other.estimated,
    )


def distinct(examples: Iterable[Example]) -> tuple[Example, ...]:
    first: dict[str, Example] = {}
    for example in examples:
        first.setdefault(example.id, example)
    return tuple(first.values())
