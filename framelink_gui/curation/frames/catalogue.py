"""The definitions that stand in a project, and checking a new one against them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from engine.errors import FrameLinkError
from engine.formats.files.records import shown
from engine.lexicon import own_frames
from engine.lexicon.framenet import INHERITANCE, Frame, FrameNet
from engine.lexicon.own_frames import (
    AddedElement,
    Defined,
    Definition,
    OwnElement,
    OwnFrame,
    Renaming,
    Stated,
)
from framelink_gui.curation.reviewing.checking import LONGEST_NOTE, known_spelling, spelt

LONGEST_NAME = 80
"""In characters. A frame's name is a file's in a FrameNet release."""
MOST_ELEMENTS = 100
_LONGEST_NAME_BYTES = 240
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class _Pending:
    """A definition that is not in the log yet, and so newer than any that is."""

    data: Mapping[str, Any]
    id: str = ""
    time: str = "~"


@dataclass(frozen=True)
class Catalogue:
    shipped: FrameNet
    entries: Sequence[Stated] = ()

    @cached_property
    def defined(self) -> list[Defined]:
        return own_frames.defined_by(self.entries)

    @cached_property
    def framenet(self) -> FrameNet:
        return own_frames.with_own_frames(self.shipped, self.entries)

    @cached_property
    def renaming(self) -> Renaming:
        return own_frames.renaming(self.entries)

    def find(self, name: str) -> Defined | None:
        """An own frame, or an added FE as ``Frame.FE``, by any name that it has had."""
        names = {n: each for each in self.defined for v in each.versions for n in (v.key, *v.names)}
        return names.get(known_spelling(name, names) or "")

    def added_to(self, frame: str) -> list[AddedElement]:
        in_force = (each.in_force for each in self.defined)
        return [each for each in in_force if isinstance(each, AddedElement) and each.frame == frame]

    def addition(self, frame: str, element: OwnElement) -> AddedElement:
        """An FE for a frame of the release. It replaces, or brings back, an added one so named."""
        added = AddedElement(frame, element)
        same = {each.name: each.key for each in self.added_to(frame)}
        return replace(added, key=same.get(known_spelling(added.name, same) or "", ""))

    def after(self, versions: Iterable[Definition]) -> "Catalogue":
        pending = {each.key: _Pending(own_frames.data_of(each)) for each in versions}
        kept = [entry for entry in self.entries if entry.data["key"] not in pending]
        return replace(self, entries=[*kept, *pending.values()])

    def versions_for(self, wanted: Definition) -> list[Definition]:
        """What to log so that ``wanted`` alone stands; nothing if it does already.

        Its ``key`` is that of the definition that it changes, or empty for a new one.
        """
        wanted = _tidied(wanted)
        old = self.find(wanted.key) if wanted.key else None
        self._check_name(wanted, old)
        if old:
            wanted = old.knowing_all_names(wanted)
        if isinstance(wanted, OwnFrame) and not wanted.retired:
            wanted = self._inheriting(wanted)
        if old is None:
            return [replace(wanted, key=wanted.name)]
        if not old.in_conflict and old.versions[0] == wanted:
            return []
        return [replace(wanted, key=key) for key in old.keys]

    def all_versions_for(self, wanted: Iterable[Definition]) -> list[Definition]:
        versions: list[Definition] = []
        for each in wanted:
            versions += self.after(versions).versions_for(each)
        return versions

    def _check_name(self, wanted: Definition, old: Defined | None) -> None:
        if isinstance(wanted, AddedElement):
            names = [element.name for element in self.shipped[wanted.frame].elements]
            if taken := known_spelling(wanted.element.name, names):
                raise FrameLinkError(f"{wanted.frame} has an FE {taken} already")
        elif taken := known_spelling(wanted.name, self.shipped.positions):
            raise FrameLinkError(f"FrameNet has a frame {taken} already. Choose another name")
        holder = self.find(wanted.name)
        if holder is None or holder is old:
            return
        other = holder.in_force
        if other.retired:
            raise FrameLinkError(f"{other.name} is retired. Bring it back, or choose another name")
        if known_spelling(wanted.name, [other.name]):
            raise FrameLinkError(f"the project has {other.name} already. Choose another name")
        raise FrameLinkError(
            f"{wanted.name} is a former name of {other.name}, and older verdicts use it. "
            "Choose another name"
        )

    def _inheriting(self, frame: OwnFrame) -> OwnFrame:
        """With its parent and the inherited FEs spelt as they are today."""
        if not frame.elements:
            raise FrameLinkError(f"{frame.name} needs at least one FE")
        if not frame.parent:
            if heir := next((each for each in frame.elements if each.inherits), None):
                raise FrameLinkError(f"{heir.name} inherits an FE, but {frame.name} has no parent")
            return frame
        parent = self.frame(frame.parent)
        if set(frame.names) & set(self.line_of(parent.name)):
            raise FrameLinkError(f"{frame.name} cannot inherit from itself, or from its own heir")
        offered, lack = [each.name for each in parent.elements], f"{parent.name} has no FE"
        elements = tuple(
            replace(each, inherits=each.inherits and spelt(each.inherits, offered, lack))
            for each in frame.elements
        )
        return replace(frame, parent=parent.name, elements=elements)

    def frame(self, name: str) -> Frame:
        """A live frame, the release's or the project's."""
        if own := self.find(name):
            if own.in_force.retired:
                raise FrameLinkError(f"the frame {own.in_force.name} is retired")
            name = own.in_force.name
        return self.framenet[spelt(name, self.framenet.positions, "there is no frame")]

    def line_of(self, name: str) -> list[str]:
        """A frame and its ancestors, up to the first that the release has."""
        parents = self.framenet.parents(name) if self.framenet[name].own else []
        return [name, *(self.line_of(parents[0].parent) if parents else ())]

    def heirs(self, name: str) -> list[str]:
        children = (r.child for r in self.framenet.children(name) if r.kind == INHERITANCE)
        return [child for child in children if self.framenet[child].own]

    def up_to_date(self, frame: OwnFrame) -> OwnFrame:
        """A definition as it reads after its parent was renamed, changed or retired."""
        inherited = {element.name: element.inherits for element in frame.elements}
        parent, pairs = self.renaming.apply(frame.parent, inherited) or ("", {})
        if parent not in self.framenet:
            parent, pairs = "", {}
        elements = (replace(each, inherits=pairs.get(each.name) or "") for each in frame.elements)
        return replace(frame, parent=parent, elements=tuple(elements))


def inherited_from(parent: Frame) -> tuple[OwnElement, ...]:
    """The FEs that a new frame starts with."""
    return tuple(OwnElement(each.name, each.core_type, each.name) for each in parent.elements)


def renamed(element: OwnElement, name: str) -> OwnElement:
    return replace(element, name=name, former=element.names)


def _tidied(definition: Definition) -> Definition:
    if isinstance(definition, AddedElement):
        return replace(definition, element=replace(_tidy(definition.element), inherits=""))
    if len(definition.elements) > MOST_ELEMENTS:
        raise FrameLinkError(f"a frame may have at most {MOST_ELEMENTS} FEs")
    name, elements = _name(definition.name, "a frame"), tuple(map(_tidy, definition.elements))
    for place, element in enumerate(elements):
        for other in (*elements[:place], *elements[place + 1 :]):
            if known_spelling(element.name, [other.name]):
                raise FrameLinkError(f"{name} has the FE {element.name} twice")
            if known_spelling(element.name, other.former):
                raise FrameLinkError(
                    f"{element.name} is a former name of the FE {other.name}, and older verdicts "
                    "use it. Choose another name"
                )
    return replace(
        definition, name=name, definition=_prose(definition.definition), elements=elements
    )


def _tidy(element: OwnElement) -> OwnElement:
    name = _name(element.name, "an FE")
    former = tuple(each for each in element.former if each != name)
    return replace(element, name=name, definition=_prose(element.definition), former=former)


def _name(typed: str, what: str) -> str:
    """As FrameNet writes names, in any script. Marks count as letters, for Indic scripts."""
    name = "_".join(unicodedata.normalize("NFKC", typed).split())
    if not name:
        raise FrameLinkError(f"{what} needs a name")
    if len(name) > LONGEST_NAME or len(name.encode(errors="replace")) > _LONGEST_NAME_BYTES:
        raise FrameLinkError(f"the name of {what} may have at most {LONGEST_NAME} characters")
    plain = all(each in "_-" or unicodedata.category(each)[0] in "LMN" for each in name)
    if not (plain and name[0].isalpha()):
        raise FrameLinkError(
            f"the name of {what} starts with a letter and holds only letters, digits, _ and -, "
            f"unlike {shown(name)}"
        )
    return name


def _prose(text: str) -> str:
    if len(text) > LONGEST_NOTE:
        raise FrameLinkError(f"a definition may have at most {LONGEST_NOTE:,} characters")
    return _NOT_IN_XML.sub("", "\n".join(text.strip().splitlines()))
