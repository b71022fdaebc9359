"""How a lexical unit's FEs are realised in its sentences, as in FrameNet's own reports."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from engine.lexicon.framenet import Frame
from engine.lexicon.labels import LabelledUse

NO_CASE = "other"
"""The realisation of an argument that a person added."""


@dataclass(frozen=True, slots=True, order=True)
class Unit:
    element: str
    realisation: str
    """A case, DNI, INI, CNI or ``NO_CASE``."""


@dataclass(frozen=True, slots=True)
class Pattern:
    units: tuple[Unit, ...]
    """In the frame's order of FEs."""
    uses: tuple[LabelledUse, ...]
    """Starred ones first, then checked ones."""
    voice: str = "active"
    """Cases are those of an active clause, so the other voices are counted apart."""

    @property
    def elements(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(unit.element for unit in self.units))

    @property
    def count(self) -> int:
        return len(self.uses)

    @property
    def checked(self) -> int:
        return sum(use.checked for use in self.uses)


def valence_patterns(uses: Iterable[LabelledUse], frame: Frame) -> list[Pattern]:
    """Those of the uses that have this frame and some FE, the commonest pattern first."""
    order = {element.name: at for at, element in enumerate(frame.elements)}
    groups: dict[tuple[tuple[Unit, ...], str], list[LabelledUse]] = defaultdict(list)
    for use in uses:
        if use.frame == frame.name and (units := _units(use)):
            ordered = sorted(units, key=lambda unit: (order.get(unit.element, len(order)), unit))
            groups[tuple(ordered), use.example.voice].append(use)
    return _commonest_first(Pattern(u, _best_first(g), voice) for (u, voice), g in groups.items())


def realisations(uses: Iterable[LabelledUse], frame: Frame) -> list[Pattern]:
    """A pattern of one unit for each way in which each FE is realised, in any voice."""
    groups: dict[Unit, list[LabelledUse]] = defaultdict(list)
    for use in uses:
        if use.frame == frame.name:
            for unit in _units(use):
                groups[unit].append(use)
    return _commonest_first(Pattern((unit,), _best_first(some)) for unit, some in groups.items())


def _units(use: LabelledUse) -> set[Unit]:
    """The added piece of a discontinuous FE is no realisation of its own."""
    labels = use.labels
    in_a_case = set(labels.roles.values())
    expressed = {
        Unit(part.element, part.case or NO_CASE)
        for part in labels.parts
        if part.element and (part.case or part.element not in in_a_case)
    }
    return expressed | {Unit(name, why.value) for name, why in labels.absent.items()}


def _best_first(uses: list[LabelledUse]) -> tuple[LabelledUse, ...]:
    return tuple(sorted(uses, key=lambda use: (not use.starred, not use.checked)))


def _commonest_first(patterns: Iterable[Pattern]) -> list[Pattern]:
    return sorted(patterns, key=lambda pattern: (-pattern.count, pattern.units, pattern.voice))
