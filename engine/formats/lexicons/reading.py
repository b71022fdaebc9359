"""Reading an earlier lexicon, whichever form it has."""

import zipfile
from collections.abc import Collection
from pathlib import Path

from engine.errors import InputError
from engine.formats.files.kinds import kind_of
from engine.formats.framenet.release import open_archive
from engine.formats.lexicons.pairs import Pair
from engine.formats.lexicons.release import read_units
from engine.formats.lexicons.table import read_json, read_table
from engine.progress import SILENT, Progress


def read_lexicon(path: Path, frames: Collection[str], progress: Progress = SILENT) -> list[Pair]:
    """Each pair once, in the file's order. ``frames`` are the names that are to be expected."""
    kind = "xml" if path.is_dir() or _is_zip_of_xml(path) else kind_of(path)
    if kind == "xml":
        pairs = read_units(path, progress)
    else:
        pairs = list(
            read_json(path, progress) if kind == "json" else read_table(path, frames, progress)
        )
    if not pairs:
        raise InputError(path, "holds no lemma with a frame")
    return list(dict.fromkeys(pairs))


def _is_zip_of_xml(path: Path) -> bool:
    if path.suffix.lower() != ".zip" or not zipfile.is_zipfile(path):
        return False
    with open_archive(path) as archive:
        return any(name.endswith(".xml") for name in archive.namelist())
