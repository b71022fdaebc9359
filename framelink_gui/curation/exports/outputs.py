"""Keeping a result from replacing something that cannot be made again."""

from collections.abc import Iterable
from pathlib import Path

from engine.errors import InputError
from framelink_gui.store.schema import APPLICATION_ID

_SQLITE_MAGIC = b"SQLite format 3\0"
_APPLICATION_ID_BYTES = slice(68, 72)


def refuse_to_overwrite(output: Path, inputs: Iterable[Path]) -> None:
    """Raise if ``output`` is one of ``inputs``, under whatever name, or is any project."""
    if not output.is_file():
        return
    if any(map(output.samefile, inputs)):
        raise InputError(output, "this is one of the inputs; give the output another name")
    if _is_project(output):
        raise InputError(output, "this is a FrameLink project; give the output another name")


def _is_project(path: Path) -> bool:
    """By the header alone, so that a damaged or newer project is safe too."""
    with path.open("rb") as file:
        header = file.read(_APPLICATION_ID_BYTES.stop)
    mark = int.from_bytes(header[_APPLICATION_ID_BYTES])
    return header.startswith(_SQLITE_MAGIC) and mark == APPLICATION_ID
