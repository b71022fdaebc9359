"""The FrameNet digest: a release's facts and counts as compressed JSON, quick to load."""

import gzip
import json
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path

from engine.formats.files.atomic import replacing
from engine.lexicon.framenet import Frame, FrameElement, FrameNet, FrameRelation, LexicalUnit


def write_digest(path: Path, framenet: FrameNet) -> None:
    """Each object is a list of its fields. The same FrameNet gives the same bytes."""
    frames = [
        (
            frame.name,
            [
                (fe.name, fe.core_type, fe.fillers, fe.valences, fe.id, fe.requires, fe.excludes)
                for fe in frame.elements
            ],
            list(map(astuple, frame.units)),
            frame.id,
        )
        for frame in framenet.frames
    ]
    content = framenet.release, frames, list(map(astuple, framenet.relations))
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    with replacing(path) as scratch:
        scratch.write_bytes(gzip.compress(text.encode(), mtime=0))


def read_digest(path: Path) -> FrameNet:
    release, frames, relations = json.loads(gzip.decompress(path.read_bytes()))
    return FrameNet(
        release,
        tuple(
            Frame(
                name,
                tuple(_element(*element) for element in elements),
                tuple(LexicalUnit(*unit) for unit in units),
                frame_id,
            )
            for name, elements, units, frame_id in frames
        ),
        tuple(
            FrameRelation(kind, parent, child, tuple(map(tuple, pairs)))
            for kind, parent, child, pairs in relations
        ),
    )


def _element(
    name: str,
    core_type: str,
    fillers: dict[str, int],
    valences: dict[str, int],
    element_id: int,
    requires: Sequence[str] = (),  # a digest cached by release 0.1 ends before these
    excludes: Sequence[str] = (),
) -> FrameElement:
    return FrameElement(
        name, core_type, fillers, valences, element_id, tuple(requires), tuple(excludes)
    )
