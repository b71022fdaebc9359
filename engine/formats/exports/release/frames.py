"""Frame files, and the relations that tie a project's own frames to FrameNet's."""

from itertools import count
from typing import Any

from engine.formats.exports.publication import ExportInfo
from engine.formats.exports.release.annotations import add_lexemes
from engine.formats.exports.release.elements import COLOURS, add, date_of
from engine.formats.exports.release.units import Unit
from engine.lexicon.framenet import INHERITANCE, Frame, FrameNet, FrameRelation


def frame_file(
    frame: Frame,
    units: list[Unit],
    relations: list[FrameRelation],
    framenet: FrameNet,
    info: ExportInfo,
) -> Any:
    def made(own: bool) -> dict[str, str]:
        return {"cBy": info.project if own else "FrameLink", "cDate": date_of(info)}

    pointer = f"See FrameNet {info.framenet_release}."
    root = add(None, "frame", ID=frame.id, name=frame.name, **made(frame.own))
    add(root, "definition", frame.definition if frame.own else pointer)
    for element in frame.elements:
        names = {"name": element.name, "abbrev": element.name, "coreType": element.core_type}
        entry = add(root, "FE", ID=element.id, **names, **made(element.own), **COLOURS)
        add(entry, "definition", element.definition if element.own else pointer)
    related = {
        "Inherits from": [each.parent for each in relations if each.child == frame.name],
        "Is Inherited by": [each.child for each in relations if each.parent == frame.name],
    }
    for kind, others in related.items():
        listed = add(root, "frameRelation", type=kind)
        for other in others:
            add(listed, "relatedFrame", other, ID=framenet[other].id)
    for unit in units:
        entry = add(
            root, "lexUnit", **unit.attributes, POS=unit.pos, lemmaID=unit.id, **made(False)
        )
        add(entry, "definition", unit.definition)
        add(entry, "sentenceCount", total=len(unit.uses), annotated=len(unit.uses))
        add_lexemes(entry, unit)
    return root


def relations_file(relations: list[FrameRelation], framenet: FrameNet, info: ExportInfo) -> Any:
    root, numbers = add(None, "frameRelations", XMLCreated=date_of(info)), count(1)
    sides = {"superFrameName": "Parent", "subFrameName": "Child"}
    kind = add(root, "frameRelationType", ID=1, name=INHERITANCE, **sides)
    for relation in relations:
        parent, child = framenet[relation.parent], framenet[relation.child]
        names = {"superFrameName": parent.name, "subFrameName": child.name}
        entry = add(
            kind, "frameRelation", ID=next(numbers), **names, supID=parent.id, subID=child.id
        )
        above, below = ({fe.name: fe.id for fe in frame.elements} for frame in (parent, child))
        for upper, lower in relation.elements:
            ids = {"ID": next(numbers), "supID": above[upper], "subID": below[lower]}
            add(entry, "FERelation", superFEName=upper, subFEName=lower, **ids)
    return root
