"""A FrameNet release as facts and counts, without its definitions or sentences."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

CORE_TYPES = ("Core", "Core-Unexpressed")
CORENESS = (*CORE_TYPES, "Peripheral", "Extra-Thematic")
INHERITANCE = "Inheritance"


@dataclass(frozen=True, slots=True)
class LexicalUnit:
    lemma: str
    pos: str
    """FrameNet's suffix: v, n, a, prep and so on."""
    annotations: int = 0
    valences: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """FE name to English realisation to count."""
    running_text: int = 0
    """Its annotations in whole documents, which unlike chosen examples show how common it is."""

    @property
    def name(self) -> str:
        return f"{self.lemma}.{self.pos}"


@dataclass(frozen=True, slots=True)
class FrameElement:
    name: str
    core_type: str
    fillers: Mapping[str, int] = field(default_factory=dict)
    """Head word to count, most frequent first."""
    valences: Mapping[str, int] = field(default_factory=dict)
    """English realisation (subject, object, a preposition, clause) to count."""
    id: int = 0
    requires: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    """FEs of the same frame that must, and that cannot, be expressed with this one."""
    own: bool = False
    """Defined by a project, in a frame of its own or in one of the release's."""
    definition: str = ""
    """Of a project's own FE. The release's definitions are a separate download."""

    @property
    def is_core(self) -> bool:
        return self.core_type in CORE_TYPES


@dataclass(frozen=True, slots=True)
class Frame:
    name: str
    elements: tuple[FrameElement, ...]
    """Core FEs first."""
    units: tuple[LexicalUnit, ...]
    id: int = 0
    own: bool = False
    definition: str = ""
    """As for an FE."""


@dataclass(frozen=True, slots=True)
class FrameRelation:
    kind: str
    """FrameNet's name for it: Inheritance, Using, Causative_of and so on."""
    parent: str
    child: str
    elements: tuple[tuple[str, str], ...] = ()
    """Pairs of parent FE and child FE."""


class LazyFrames(Sequence[Frame]):
    """Frames that are each read when first asked for. The window opens on a few of them."""

    def __init__(self, names: Sequence[str], read: Callable[[int], Frame]) -> None:
        self.names, self._read = names, cache(read)

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, at: Any) -> Any:
        found = range(len(self.names))[at]
        return tuple(map(self._read, found)) if isinstance(found, range) else self._read(found)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)


@dataclass(frozen=True)
class FrameNet:
    release: str
    frames: Sequence[Frame]
    """Sorted by name, so that a tie broken by position is broken by name."""
    relations: tuple[FrameRelation, ...] = ()

    @cached_property
    def positions(self) -> dict[str, int]:
        frames = self.frames
        names = frames.names if isinstance(frames, LazyFrames) else [each.name for each in frames]
        return {name: position for position, name in enumerate(names)}

    def __getitem__(self, name: str) -> Frame:
        return self.frames[self.positions[name]]

    def __contains__(self, name: str) -> bool:
        return name in self.positions

    def parents(self, name: str) -> list[FrameRelation]:
        return [each for each in self._relations_of.get(name, ()) if each.child == name]

    def children(self, name: str) -> list[FrameRelation]:
        return [each for each in self._relations_of.get(name, ()) if each.parent == name]

    @cached_property
    def _relations_of(self) -> dict[str, list[FrameRelation]]:
        found: dict[str, list[FrameRelation]] = {}
        for relation in self.relations:
            for name in {relation.parent, relation.child}:
                found.setdefault(name, []).append(relation)
        return found
