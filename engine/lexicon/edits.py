"""The repairs that an annotator can make to senses. ``uses`` are ``Example.id``s."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar


class Repair(StrEnum):
    """The kind of an edit's log entry."""

    SPLIT = "split"
    MOVE = "move"
    JOIN = "join"
    RENAME = "rename"
    DROP = "drop"
    DISCARD = "discard"
    RESTORE = "restore"
    ADD = "add"
    SETTLE = "settle"
    """Ends a conflict between edits, and withdraws those among its targets."""


REPAIRS = frozenset(Repair)


@dataclass(frozen=True, slots=True)
class Split:
    """The fillers of one case, or some uses, leave as a new sense."""

    kind: ClassVar = Repair.SPLIT
    case_frame: str
    case: str = ""
    fillers: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Move:
    kind: ClassVar = Repair.MOVE
    case_frame: str
    to: str
    case: str = ""
    fillers: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Join:
    """The first keeps its id. Verdicts that differ become a conflict."""

    kind: ClassVar = Repair.JOIN
    case_frames: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Rename:
    kind: ClassVar = Repair.RENAME
    case_frame: str
    predicate: str
    fixed: Mapping[str, str] | None = None
    """By case, the words that are part of the name; None finds them in the name."""


@dataclass(frozen=True, slots=True)
class Drop:
    """Wrong fillers, a whole case if none is named, or misparsed uses."""

    kind: ClassVar = Repair.DROP
    case_frame: str
    case: str = ""
    fillers: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Discard:
    kind: ClassVar = Repair.DISCARD
    case_frame: str


@dataclass(frozen=True, slots=True)
class Restore:
    """Brings back what was dropped or, if nothing is named, a discarded sense."""

    kind: ClassVar = Repair.RESTORE
    case_frame: str
    case: str = ""
    fillers: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Add:
    """A sense that the corpus lacks."""

    kind: ClassVar = Repair.ADD
    predicate: str
    cases: Mapping[str, Mapping[str, float]]


Edit = Split | Move | Join | Rename | Drop | Discard | Restore | Add
