"""Approved links as a zip of a folder that is laid out like a FrameNet release."""

import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lxml import etree

from engine.errors import FrameLinkError
from engine.formats.exports.definitions import inheritance_of, lineage, own_work
from engine.formats.exports.publication import WRITING, ExportInfo, Publication
from engine.formats.exports.release.annotations import STATUSES, Annotations
from engine.formats.exports.release.elements import add
from engine.formats.exports.release.frames import frame_file, relations_file
from engine.formats.exports.release.units import STATUS, Unit, units_of
from engine.lexicon.labels import Basis

_FOLDER = "lexicon"


def write_release(path: Path, publication: Publication) -> None:
    if not (units := units_of(publication)):
        raise FrameLinkError("a lexicon needs at least one approved link")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for folder in ("", "frame/", "lu/", *(["fulltext/"] if publication.full_text else [])):
            archive.mkdir(f"{_FOLDER}/{folder}")
        archive.writestr(f"{_FOLDER}/README.txt", _readme(publication.info))
        for done, (name, root) in enumerate(_files(units, publication)):
            publication.progress.update(WRITING, done)
            content = etree.tostring(
                root, encoding="UTF-8", xml_declaration=True, pretty_print=True
            )
            archive.writestr(f"{_FOLDER}/{name}.xml", content)


def _source(info: ExportInfo) -> str:
    return (
        f"Linked in FrameLink {info.framelink_version}, project {info.project} ({info.language}), "
        f"to FrameNet {info.framenet_release}. {info.left_out}"
    )


def _readme(info: ExportInfo) -> str:
    lines = [
        *(f"{name.capitalize()}: {text}" for name, text in info.credits.items()),
        _source(info),
        "",
        "The status of an annotation set says where its labels come from:",
        f"  {STATUSES[Basis.CHECKED]}: a person checked the sentence; each label's cBy says who.",
        f"  {STATUSES[Basis.APPROVED]}: they follow from an approved link, and are unchecked.",
        f"  {STATUSES[Basis.NONE]}: no real sentence, but the commonest fillers of the roles.",
        "",
        f"Frames and FEs whose cBy is {info.project} are the project's own. The others are by the",
        "FrameNet project, International Computer Science Institute, Berkeley.",
    ]
    return "\n".join(lines) + "\n"


def _files(units: list[Unit], publication: Publication) -> Iterator[tuple[str, Any]]:
    info, framenet = publication.info, publication.framenet
    by_frame = defaultdict(list)
    for unit in units:
        by_frame[unit.frame.name].append(unit)
    shown = [*(framenet[name] for name in by_frame), *own_work(framenet)]
    names = sorted({each.name for frame in shown for each in lineage(frame, framenet)})
    relations = [found for name in names if (found := inheritance_of(framenet[name], framenet))]
    frame_index, unit_index = add(None, "frameIndex"), add(None, "luIndex")
    add(add(unit_index, "legend"), "statusType", name=STATUS, description=_source(info))
    annotations = Annotations(units)
    for frame in map(framenet.__getitem__, names):
        add(frame_index, "frame", ID=frame.id, name=frame.name)
        yield (
            f"frame/{frame.name}",
            frame_file(frame, by_frame[frame.name], relations, framenet, info),
        )
    for unit in units:
        place = {"frameName": unit.frame.name, "frameID": unit.frame.id, "hasAnnotation": "true"}
        add(unit_index, "lu", **unit.attributes, **place, numAnnotInstances=len(unit.uses))
        yield f"lu/lu{unit.id}", annotations.unit_file(unit)
    text_index = add(None, "fulltextIndex")
    if publication.full_text:
        yield from annotations.full_text(publication, text_index)
    yield "frameIndex", frame_index
    yield "luIndex", unit_index
    yield "fulltextIndex", text_index
    yield "frRelation", relations_file(relations, framenet, info)
    yield "semTypes", add(None, "semTypes")  # NLTK opens it; the English release has its contents
