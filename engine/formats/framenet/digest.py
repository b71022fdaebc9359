"""The FrameNet digest: a release's facts and counts as compressed JSON, quick to load."""

import gzip
import json
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path
from typing import Any

from engine.formats.files.atomic import replacing
from engine.lexicon.framenet import (
    Frame,
    FrameElement,
    FrameNet,
    FrameRelation,
    LazyFrames,
    LexicalUnit,
)


def write_digest(path: Path, framenet: FrameNet) -> None:
    """A line with the release, the frames' names and the relations, then a line for each frame.

    Each object is a list of its fields. The same FrameNet gives the same bytes.
    """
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
    head = framenet.release, list(framenet.positions), list(map(astuple, framenet.relations))
    lines = (
        json.dumps(line, ensure_ascii=False, separators=(",", ":")) for line in (head, *frames)
    )
    text = "\n".join(lines)
    with replacing(path) as scratch:
        scratch.write_bytes(gzip.compress(text.encode(), mtime=0))


def read_digest(path: Path) -> FrameNet:
    head, *lines = gzip.decompress(path.read_bytes()).split(b"\n")
    release, listed, relations = json.loads(head)
    return FrameNet(
        release,
        LazyFrames(listed, lambda at: _frame(*json.loads(lines[at])))
        if lines
        else tuple(_frame(*frame) for frame in listed),  # as release 0.1 cached it
        tuple(
            FrameRelation(kind, parent, child, tuple(map(tuple, pairs)))
            for kind, parent, child, pairs in relations
        ),
    )


def _frame(name: str, elements: list[Any], units: list[Any], frame_id: int) -> Frame:
    return Frame(
        name,
        tuple(_element(*element) for element in elements),
        tuple(LexicalUnit(*unit) for unit in units),
        frame_id,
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
