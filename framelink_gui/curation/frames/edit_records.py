"""The records of an edits file that define, change or retire own frames and FEs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine.errors import FrameLinkError
from engine.formats.files.json_lines import fields_of
from engine.formats.files.records import (
    BadRecord,
    clean_text,
    field_name,
    free_text,
    optional_text,
    shown,
)
from engine.lexicon.framenet import CORENESS, Frame
from engine.lexicon.own_frames import (
    KIND,
    AddedElement,
    Definition,
    OwnElement,
    OwnFrame,
    definition_of,
)
from framelink_gui.curation.frames.catalogue import (
    MOST_ELEMENTS,
    Catalogue,
    inherited_from,
    renamed,
)
from framelink_gui.curation.frames.consequences import Consequences, consequences
from framelink_gui.curation.frames.defining import as_records, catalogue_of
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.checking import known_spelling, spelt
from framelink_gui.curation.reviewing.records import Record

Fields = Mapping[str, Any]
_NAMED_LINKS = 10
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def records_for(project: Project, record: Fields, earlier: Sequence[Record] = ()) -> list[Record]:
    """What to log for one record, given what the ``earlier`` ones of its file will log."""
    logged = catalogue_of(project)
    pending = [definition_of(each.data) for each in earlier if each.kind == KIND]
    catalogue = logged.after(pending)
    try:
        fields = fields_of(record)
        action = field_name(clean_text(fields.get("action"), '"action"'))
        read = {field_name(name): read for name, read in _READERS.items()}[action]
        wanted = read(catalogue, clean_text(fields.get("frame"), '"frame"'), fields)
        confirmed = _truth(fields.get("confirm", False), '"confirm"')
    except BadRecord as fault:
        raise FrameLinkError(str(fault)) from fault
    versions = catalogue.versions_for(wanted)
    if not confirmed and (old := logged.find(wanted.key)):
        frame = old.in_force.frame
        before = consequences(project, logged, frame, pending)
        after = consequences(project, logged, frame, [*pending, *versions])
        _refuse_losses(before, after, frame)
    return as_records(versions)


def _refuse_losses(before: Consequences, after: Consequences, frame: str) -> None:
    links = [each for each in after.losing if after.links[each] != before.links.get(each)]
    losers = links[:_NAMED_LINKS]
    if len(links) > _NAMED_LINKS:
        losers.append(f"{len(links) - _NAMED_LINKS:,} more links")
    if sentences := after.sentences - before.sentences:
        losers.append(f"{sentences:,} of the checked sentences")
    if losers:
        raise FrameLinkError(
            f"this takes {frame} or an FE of it from {', '.join(losers)}. "
            'To go ahead, add "confirm": true'
        )


def _define(catalogue: Catalogue, name: str, fields: Fields) -> Definition:
    """Defining an own frame again replaces its definition."""
    start = OwnFrame(name)
    found = catalogue.find(name)
    if found and isinstance(old := found.in_force, OwnFrame) and known_spelling(name, [old.name]):
        start = replace(start, key=old.key)
    frame = _described(catalogue, start, fields)
    if frame.parent and not frame.elements:
        return replace(frame, elements=inherited_from(catalogue.frame(frame.parent)))
    return frame


def _change(catalogue: Catalogue, name: str, fields: Fields) -> Definition:
    frame = _own(catalogue, catalogue.frame(name).name)
    new_name = optional_text(fields.get("name"), '"name"') or frame.name
    return _described(catalogue, replace(frame, name=new_name), fields)


def _rename(catalogue: Catalogue, name: str, fields: Fields) -> Definition:
    return _change(catalogue, name, {"name": clean_text(fields.get("name"), '"name"')})


def _retire(catalogue: Catalogue, name: str, _fields: Fields) -> Definition:
    return replace(_own(catalogue, name), retired=True)


def _restore(catalogue: Catalogue, name: str, _fields: Fields) -> Definition:
    return replace(_own(catalogue, name), retired=False)


def _add_element(catalogue: Catalogue, name: str, fields: Fields) -> Definition:
    frame = catalogue.frame(name)
    fields = {"name": fields.get("element"), **fields}
    if frame.own:
        own = _own(catalogue, frame.name)
        new = _element(fields, catalogue.frame(own.parent) if own.parent else None)
        return own if new in own.elements else replace(own, elements=(*own.elements, new))
    return catalogue.addition(frame.name, _element(fields, None))


def _rename_element(catalogue: Catalogue, name: str, fields: Fields) -> Definition:
    holder, element = _holder(catalogue, name, fields)
    new = renamed(element, clean_text(fields.get("name"), '"name"'))
    if isinstance(holder, AddedElement):
        return replace(holder, element=new)
    return replace(holder, elements=tuple(new if e is element else e for e in holder.elements))


def _retire_element(catalogue: Catalogue, name: str, fields: Fields) -> Definition:
    holder, element = _holder(catalogue, name, fields)
    if isinstance(holder, AddedElement):
        return replace(holder, retired=True)
    return replace(holder, elements=tuple(e for e in holder.elements if e is not element))


_READERS: dict[str, Callable[[Catalogue, str, Fields], Definition]] = {
    "define-frame": _define,
    "change-frame": _change,
    "rename-frame": _rename,
    "retire-frame": _retire,
    "restore-frame": _restore,
    "add-element": _add_element,
    "rename-element": _rename_element,
    "retire-element": _retire_element,
}
ACTIONS = tuple(_READERS)


def _own(catalogue: Catalogue, name: str) -> OwnFrame:
    found = catalogue.find(name)
    if found and isinstance(frame := found.in_force, OwnFrame):
        return catalogue.up_to_date(frame)
    raise FrameLinkError(
        f"{catalogue.frame(name).name} is FrameNet's frame, and only the project's own can be "
        "changed. Add an FE to it, or define a frame with it as the parent"
    )


def _holder(catalogue: Catalogue, name: str, fields: Fields) -> tuple[Definition, OwnElement]:
    frame = catalogue.frame(name)
    holders = [_own(catalogue, frame.name)] if frame.own else catalogue.added_to(frame.name)
    held = {each.name: (holder, each) for holder in holders for each in holder.elements}
    element = clean_text(fields.get("element"), '"element"')
    return held[spelt(element, held, f"the project has given {frame.name} no FE")]


def _described(catalogue: Catalogue, frame: OwnFrame, fields: Fields) -> OwnFrame:
    """With whichever of a definition, a parent and FEs the record gives."""
    if "definition" in fields:
        frame = replace(frame, definition=_definition(fields))
    name = optional_text(fields.get("parent", frame.parent), '"parent"')
    parent = catalogue.frame(name) if name else None
    elements = frame.elements
    if (listed := fields.get("elements")) is not None:
        if not isinstance(listed, list) or len(listed) > MOST_ELEMENTS:
            raise BadRecord(f'"elements" must be a list of at most {MOST_ELEMENTS} FEs')
        described = ({"name": each} if isinstance(each, str) else each for each in listed)
        elements = tuple(_element(fields_of(each), parent) for each in described)
    elif (parent.name if parent else "") != frame.parent:
        offered = {each.name for each in parent.elements} if parent else set()
        elements = tuple(replace(e, inherits=e.name if e.name in offered else "") for e in elements)
    return replace(frame, parent=parent.name if parent else "", elements=elements)


def _element(fields: Fields, parent: Frame | None) -> OwnElement:
    """Unless told otherwise it inherits the parent's FE of its name, and that FE's coreness."""
    name = clean_text(fields.get("name"), 'the "name" of an FE')
    above = {each.name: each.core_type for each in parent.elements} if parent else {}
    inherits = optional_text(fields.get("inherits", known_spelling(name, above)), '"inherits"')
    coreness = above.get(known_spelling(inherits or "", above) or "", "Core")
    if written := optional_text(fields.get("coreness"), '"coreness"'):
        kinds = {field_name(each): each for each in CORENESS}
        if field_name(written) not in kinds:
            raise BadRecord(f'"coreness" is one of {", ".join(CORENESS)}, not {shown(written)}')
        coreness = kinds[field_name(written)]
    elif fields.get("core") is not None:
        is_core = _truth(fields["core"], '"core"')
        if is_core != coreness.startswith("Core"):
            coreness = "Core" if is_core else "Peripheral"
    return OwnElement(name, coreness, inherits or "", _definition(fields))


def _definition(fields: Fields) -> str:
    return free_text(fields.get("definition") or "", '"definition"')


def _truth(value: Any, what: str) -> bool:
    if (truth := _TRUTHS.get(str(value).strip().lower())) is None:
        raise BadRecord(f"{what} must be true or false, not {shown(value)}")
    return truth
