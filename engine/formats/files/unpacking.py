"""The bytes of a user's file, whether it is plain or compressed."""

import bz2
import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any

from engine.errors import InputError
from engine.progress import SILENT, Progress

MAX_EXPANSION = 500
"""How many times its packed size a file may unpack to. Real text stays under 30."""
ARCHIVE_ERRORS = (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)

_FREE_EXPANSION_BYTES = 16_000_000
_UNUSUAL_EXPANSION = 50
_CHUNK_BYTES = 1 << 16
_SIGNATURE_BYTES = 16


@contextmanager
def open_bytes(path: Path, progress: Progress = SILENT) -> Iterator[IO[bytes]]:
    """The bytes of a plain, gzip, bzip2, xz or one-file zip file, whatever its name; no seeking."""
    if path.exists() and not path.is_file():
        raise InputError(path, "this is a folder or a pipe; give the name of a file")
    with ExitStack() as stack:
        try:
            packed = stack.enter_context(path.open("rb"))
        except OSError as error:
            raise InputError(path, f"cannot be read: {error.strerror}") from error
        unpack = _UNPACKERS.get(_media_type(packed), nullcontext)
        try:
            unpacked = stack.enter_context(unpack(packed))
        except (*ARCHIVE_ERRORS, RuntimeError, ValueError) as error:
            raise InputError(path, f"cannot be unpacked ({error})") from error
        metered = _Metered(path, packed, unpacked, progress)
        yield io.BufferedReader(metered, 2 * _FREE_EXPANSION_BYTES)


def _media_type(file: io.BufferedReader) -> str | None:
    """Such as ``application/gzip``, by how the file opens."""
    import chardet  # on demand, so that the window opens sooner

    opening = file.peek(_SIGNATURE_BYTES)[:_SIGNATURE_BYTES]
    found = chardet.detect(opening, include_encodings=["utf-8"], no_match_encoding="utf-8")
    return found["mime_type"]


def check_expansion(path: Path, packed: int, unpacked: int) -> None:
    if unpacked > max(_FREE_EXPANSION_BYTES, MAX_EXPANSION * packed):
        raise InputError(
            path,
            f"unpacks to more than {MAX_EXPANSION} times its size, which is past the limit; "
            "if it is real data, unpack it first",
        )


def _only_member(packed: IO[bytes]) -> IO[bytes]:
    archive = zipfile.ZipFile(packed)
    members = [
        member
        for member in archive.infolist()
        if not member.is_dir() and not Path(member.filename).name.startswith(".")
    ]
    if len(members) != 1:
        raise ValueError(f"it is an archive of {len(members)} files; give just one file")
    return archive.open(members[0])


_UNPACKERS: dict[str | None, Callable[[Any], Any]] = {
    "application/gzip": gzip.open,
    "application/x-bzip2": bz2.open,
    "application/x-xz": lzma.open,
    "application/zip": _only_member,
}


class _Metered(io.RawIOBase):
    """Unpacked bytes, with progress reported and damage and archive bombs refused."""

    def __init__(self, path: Path, packed: IO[bytes], unpacked: Any, progress: Progress) -> None:
        self._path, self._packed, self._unpacked, self._progress = path, packed, unpacked, progress
        self._kilobytes, self._delivered = path.stat().st_size // 1000, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        """One chunk; of a likely bomb all that fits, so that it meets the limit unparsed."""
        room, filled = memoryview(buffer), 0
        while count := self._read_chunk(room[filled : filled + _CHUNK_BYTES]):
            filled += count
            if self._delivered < _UNUSUAL_EXPANSION * self._packed.tell():
                break
        return filled

    def _read_chunk(self, room: memoryview) -> int:
        try:
            count: int = self._unpacked.readinto(room)
        except ARCHIVE_ERRORS as error:
            raise InputError(self._path, f"is damaged or cut short ({error})") from error
        self._delivered += count
        position = self._packed.tell()
        check_expansion(self._path, position, self._delivered)
        self._progress.update(f"Reading {self._path.name} (kB)", position // 1000, self._kilobytes)
        return count
