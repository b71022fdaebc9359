"""A project's own frames and FEs: their definitions in the log, and what follows from them.

Verdicts name frames and FEs, and the log is never rewritten. So a definition keeps its former
names, and a verdict is read through ``Renaming``.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Protocol

from engine.lexicon.framenet import INHERITANCE, Frame, FrameElement, FrameNet, FrameRelation
from engine.lexicon.link import Roles

KIND = "frame"
"""Of the log records that hold definitions."""
_FIRST_ID, _IDS = 1_000_000, 1_000_000_000


class Stated(Protocol):
    """As much of a log entry as a definition needs."""

    @property
    def id(self) -> str: ...
    @property
    def time(self) -> str: ...
    @property
    def data(self) -> Mapping[str, Any]: ...


@dataclass(frozen=True, slots=True)
class OwnElement:
    name: str
    core_type: str = "Core"
    inherits: str = ""
    """An FE of the parent frame."""
    definition: str = ""
    former: tuple[str, ...] = field(default=(), compare=False)

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.former


@dataclass(frozen=True, slots=True)
class OwnFrame:
    name: str
    definition: str = ""
    parent: str = ""
    elements: tuple[OwnElement, ...] = ()
    retired: bool = False
    former: tuple[str, ...] = field(default=(), compare=False)
    key: str = field(default="", compare=False)
    """The subject of its records: the name that it was first given."""

    @property
    def frame(self) -> str:
        return self.name

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.former


@dataclass(frozen=True, slots=True)
class AddedElement:
    """An FE added to a frame of the release. Each is a record, so that additions merge."""

    frame: str
    element: OwnElement
    retired: bool = False
    key: str = field(default="", compare=False)

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(f"{self.frame}.{name}" for name in self.element.names)

    @property
    def elements(self) -> tuple[OwnElement, ...]:
        return (self.element,)


Definition = OwnFrame | AddedElement


def data_of(definition: Definition) -> dict[str, Any]:
    return asdict(definition)


def definition_of(data: Mapping[str, Any]) -> Definition:
    if "element" in data:
        return AddedElement(data["frame"], _element(data["element"]), data["retired"], data["key"])
    elements = tuple(map(_element, data["elements"]))
    return OwnFrame(**{**data, "elements": elements, "former": tuple(data["former"])})


def _element(data: Mapping[str, Any]) -> OwnElement:
    return OwnElement(**{**data, "former": tuple(data["former"])})


@dataclass(frozen=True)
class Defined:
    """One frame or added FE, with every definition of it that stands."""

    versions: tuple[Definition, ...]
    """Live ones before retired ones, then the newest first."""

    @property
    def in_conflict(self) -> bool:
        return any(version != self.versions[0] for version in self.versions)

    @property
    def keys(self) -> list[str]:
        return sorted({version.key for version in self.versions})

    @property
    def in_force(self) -> Definition:
        """Until a conflict is settled it has every version's FEs, so that no link loses a role."""
        first = self.knowing_all_names(self.versions[0])
        if isinstance(first, AddedElement):
            return first
        elements = list(first.elements)
        for version in self.versions[1:]:
            taken = {name for element in elements for name in element.names}
            elements += [each for each in version.elements if taken.isdisjoint(each.names)]
        return replace(first, elements=tuple(elements))

    def knowing_all_names(self, kept: Definition) -> Definition:
        """One version, with the names that the others use among its former ones."""
        others = [element for version in self.versions for element in version.elements]
        if isinstance(kept, AddedElement):
            return replace(kept, element=_also_called(kept.element, others, ()))
        taken = [element.name for element in kept.elements]
        elements = tuple(
            _also_called(own, [e for e in others if set(e.names) & set(own.names)], taken)
            for own in kept.elements
        )
        names = {name for version in self.versions for name in version.names}
        return replace(kept, elements=elements, former=tuple(sorted(names - {kept.name})))


def _also_called(own: OwnElement, others: Iterable[OwnElement], taken: Iterable[str]) -> OwnElement:
    names = {name for other in (own, *others) for name in other.names}
    return replace(own, former=tuple(sorted(names - {own.name, *taken})))


def defined_by(entries: Iterable[Stated]) -> list[Defined]:
    """By name. Definitions that have ever shared a name, in any letter case, are of one thing."""
    newest_first = sorted(entries, key=lambda entry: (entry.time, entry.id), reverse=True)
    versions = sorted((definition_of(e.data) for e in newest_first), key=lambda v: v.retired)
    groups: list[tuple[set[str], list[int]]] = []
    for place, version in enumerate(versions):
        names, places = {name.casefold() for name in (version.key, *version.names)}, [place]
        for group in [group for group in groups if not names.isdisjoint(group[0])]:
            groups.remove(group)
            names, places = names | group[0], places + group[1]
        groups.append((names, places))
    found = (Defined(tuple(versions[place] for place in sorted(places))) for _, places in groups)
    return sorted(found, key=lambda defined: defined.versions[0].name)


@dataclass(frozen=True)
class Renaming:
    """From the names in a verdict of any age to today's."""

    frames: Mapping[str, str | None] = field(default_factory=dict)
    """Every name that an own frame has had; None if it is retired."""
    elements: Mapping[str, Mapping[str, str | None]] = field(default_factory=dict)
    """By today's frame name, every name that an own FE has had; None if it is gone."""

    def apply(self, frame: str, roles: Roles) -> tuple[str, Roles] | None:
        """None if the frame is retired. A case whose FE is gone becomes unaligned."""
        now = self.frames.get(frame, frame)
        if now is None:
            return None
        if now not in self.elements:
            return now, roles
        names, is_own = self.elements[now], now in self.frames
        renamed = {
            case: names.get(element, None if is_own else element)
            for case, element in roles.items()
            if element
        }
        return now, {case: element for case, element in renamed.items() if element}

    @property
    def touched(self) -> frozenset[str]:
        """The frame names under which ``apply`` may change a verdict."""
        return frozenset((*self.frames, *self.elements))


def renaming(entries: Iterable[Stated], past: Iterable[Stated] = ()) -> Renaming:
    """For the definitions that stand. ``past`` has the undone ones, which verdicts may name."""
    undone: dict[str, list[Definition]] = defaultdict(list)
    for entry in sorted(past, key=lambda entry: (entry.time, entry.id)):
        version = definition_of(entry.data)
        undone[version.key].append(version)
    pairs: list[tuple[Definition, Definition]] = []
    current = [(defined.keys, defined.in_force) for defined in defined_by(entries)]
    for keys, now in current:
        pairs += [(version, now) for key in keys for version in undone.pop(key, ())]
    gone = [(then, replace(then, retired=True)) for each in undone.values() for then in each]
    frames: dict[str, str | None] = {}
    elements: dict[str, dict[str, str | None]] = defaultdict(dict)
    # What stands comes last, so that it wins a name.
    for then, now in (*gone, *pairs, *((now, now) for _, now in current)):
        if isinstance(now, AddedElement):
            name = None if now.retired else now.element.name
            elements[now.frame] |= dict.fromkeys(then.elements[0].names, name)
            continue
        frames |= dict.fromkeys(then.names, None if now.retired else now.name)
        if now.retired:
            continue
        for old in then.elements:
            same = (new.name for new in now.elements if set(new.names) & set(old.names))
            elements[now.name] |= dict.fromkeys(old.names, next(same, None))
        elements[now.name] |= {new.name: new.name for new in now.elements}
    return Renaming(frames, dict(elements))


def with_own_frames(framenet: FrameNet, entries: Iterable[Stated]) -> FrameNet:
    """The release with the live definitions in it; the same object if there are none."""
    entries = list(entries)
    return extended(framenet, [each.in_force for each in defined_by(entries)], renaming(entries))


def extended(framenet: FrameNet, definitions: Iterable[Definition], names: Renaming) -> FrameNet:
    live = [definition for definition in definitions if not definition.retired]
    if not live:
        return framenet
    frames = {frame.name: frame for frame in framenet.frames}
    own = [each for each in live if isinstance(each, OwnFrame) and each.name not in framenet]
    for each in own:
        frames[each.name] = Frame(each.name, (), (), _id(each.key), True, each.definition)
    for definition in live:
        if frame := frames.get(definition.frame):
            frames[frame.name] = _with_elements(frame, definition)
    relations: dict[str, FrameRelation] = {}
    for each in own:
        inherited = {element.name: element.inherits for element in each.elements}
        parent, pairs = names.apply(each.parent, inherited) or ("", {})
        if parent in frames and not _descends(parent, each.name, relations):
            offered = {element.name for element in frames[parent].elements}
            kept = tuple((above, fe) for fe, above in pairs.items() if above and above in offered)
            relations[each.name] = FrameRelation(INHERITANCE, parent, each.name, kept)
    in_order = tuple(frames[name] for name in sorted(frames))
    return FrameNet(framenet.release, in_order, (*framenet.relations, *relations.values()))


def _with_elements(frame: Frame, definition: Definition) -> Frame:
    taken = {element.name for element in frame.elements}
    new = (
        FrameElement(
            each.name,
            each.core_type,
            id=_id(f"{definition.key} {each.name}"),
            own=True,
            definition=each.definition,
        )
        for each in definition.elements
        if each.name not in taken
    )
    elements = sorted((*frame.elements, *new), key=lambda element: not element.is_core)
    return replace(frame, elements=tuple(elements))


def _descends(frame: str, ancestor: str, parents: Mapping[str, FrameRelation]) -> bool:
    """Two annotators can each make the other's frame a parent, and a merge must not loop."""
    while frame != ancestor and frame in parents:
        frame = parents[frame].parent
    return frame == ancestor


def _id(key: str) -> int:
    """Clear of the release's ids, and the same in every copy of the project."""
    return _FIRST_ID + zlib.crc32(key.encode()) % _IDS


def in_release(framenet: FrameNet, frame: str) -> tuple[str, dict[str, str]] | None:
    """The frame itself or its nearest ancestor in the release, and the FE there of each FE."""
    elements = {element.name: element.name for element in framenet[frame].elements}
    while framenet[frame].own:
        if not (relations := framenet.parents(frame)):
            return None
        above = {child: parent for parent, child in relations[0].elements}
        frame = relations[0].parent
        elements = {name: above[there] for name, there in elements.items() if there in above}
    shipped = {element.name for element in framenet[frame].elements if not element.own}
    return frame, {name: there for name, there in elements.items() if there in shipped}
