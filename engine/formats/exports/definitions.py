"""A project's own frames and FEs, as the records that ``framelink edit`` takes."""

from collections.abc import Iterator
from typing import Any

from engine.lexicon.framenet import Frame, FrameNet, FrameRelation


def own_work(framenet: FrameNet) -> list[Frame]:
    """The frames that a project defined or added an FE to."""
    return [frame for frame in framenet.frames if frame.own or any(fe.own for fe in frame.elements)]


def inheritance_of(frame: Frame, framenet: FrameNet) -> FrameRelation | None:
    """How an own frame inherits from its parent."""
    return next(iter(framenet.parents(frame.name)), None) if frame.own else None


def lineage(frame: Frame, framenet: FrameNet) -> Iterator[Frame]:
    """A frame, then the ancestors of an own one as far as the first that is FrameNet's."""
    yield frame
    if relation := inheritance_of(frame, framenet):
        yield from lineage(framenet[relation.parent], framenet)


def definition_records(frames: list[Frame], framenet: FrameNet) -> list[dict[str, Any]]:
    """What the project defined of these frames and their ancestors, parents first."""
    needed = {
        each.name: each for frame in frames for each in reversed(list(lineage(frame, framenet)))
    }
    return [record for frame in needed.values() for record in _records(frame, framenet)]


def _records(frame: Frame, framenet: FrameNet) -> list[dict[str, Any]]:
    relation = inheritance_of(frame, framenet)
    inherited = {child: parent for parent, child in relation.elements} if relation else {}
    elements = [
        {
            "name": element.name,
            "core": element.is_core,
            "coreness": element.core_type,
            "inherits": inherited.get(element.name),
            "definition": element.definition,
        }
        for element in frame.elements
        if element.own
    ]
    if not frame.own:
        return [{"action": "add-element", "frame": frame.name, **each} for each in elements]
    described = {"parent": relation and relation.parent, "definition": frame.definition}
    return [{"action": "define-frame", "frame": frame.name, **described, "elements": elements}]
