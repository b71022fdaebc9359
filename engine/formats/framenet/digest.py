"""The FrameNet digest: a release's facts and counts as compressed JSON, quick to load."""

import gzip
import json
from dataclasses import astuple
from pathlib import Path

from engine.formats.files.atomic import replacing
from engine.lexicon.framenet import Frame, FrameElement, FrameNet, FrameRelation, LexicalUnit


def write_digest(path: Path, framenet: FrameNet) -> None:
    """Each object is the list of its fields. The same FrameNet gives the same bytes."""
    text = json.dumps(astuple(framenet), ensure_ascii=False, separators=(",", ":"))
    with replacing(path) as scratch:
        scratch.write_bytes(gzip.compress(text.encode(), mtime=0))


def read_digest(path: Path) -> FrameNet:
    release, frames, relations = json.loads(gzip.decompress(path.read_bytes()))
    return FrameNet(
        release,
        tuple(
            Frame(
                name,
                tuple(FrameElement(*element) for element in elements),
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
