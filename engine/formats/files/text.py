"""Opening users' files: plain or compressed, in the encoding they were saved in."""

import bz2
import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import chardet

from engine.errors import InputError
from engine.progress import SILENT, Progress

MAX_LINE_CHARACTERS = 16_000_000
MAX_EXPANSION = 500
"""How many times its packed size a file may unpack to. Real text stays under 30."""
ARCHIVE_ERRORS = (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)
TEXT_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp932", "euc-jp", "cp1250", "cp1252", "cp1257"),
)
EXCEL_ENCODINGS = (*TEXT_ENCODINGS, "cp1251", "cp1253", "cp1254", "cp850", "cp852", "mac-roman")
"""For tables only: nearly any bytes are valid in these, damaged UTF-8 too."""

_FREE_EXPANSION_BYTES = 16_000_000
_SAMPLE_BYTES = 1 << 20
_CHUNK_BYTES = 1 << 16


def check_expansion(path: Path, packed: int, unpacked: int) -> None:
    if unpacked > max(_FREE_EXPANSION_BYTES, MAX_EXPANSION * packed):
        raise InputError(
            path,
            f"unpacks to more than {MAX_EXPANSION} times its size, which is past the limit; "
            "if it is real data, unpack it first",
        )


class _Metered(io.RawIOBase):
    """Unpacked bytes, with progress reported and damage and archive bombs refused."""

    def __init__(self, path: Path, packed: IO[bytes], unpacked: Any, progress: Progress) -> None:
        self._path, self._packed, self._unpacked, self._progress = path, packed, unpacked, progress
        self._kilobytes, self._delivered = path.stat().st_size // 1000, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count: int = self._unpacked.readinto(memoryview(buffer)[:_CHUNK_BYTES])
        except ARCHIVE_ERRORS as error:
            raise InputError(self._path, f"is damaged or cut short ({error})") from error
        self._delivered += count
        position = self._packed.tell()
        check_expansion(self._path, position, self._delivered)
        self._progress.update(f"Reading {self._path.name} (kB)", position // 1000, self._kilobytes)
        return count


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
        unpacked = stack.enter_context(_unpack(path, packed))
        yield io.BufferedReader(_Metered(path, packed, unpacked, progress), _CHUNK_BYTES)


def _unpack(path: Path, packed: io.BufferedReader) -> Any:
    magic = packed.peek(10)
    if magic.startswith(b"\x1f\x8b"):
        return gzip.open(packed)
    if magic.startswith(b"BZh") and magic[4:10] == b"1AY&SY":
        return bz2.open(packed)
    if magic.startswith(b"\xfd7zXZ\x00"):
        return lzma.open(packed)
    if magic.startswith(b"PK\x03\x04"):
        return _only_member(path, packed)
    return packed


def _only_member(path: Path, packed: IO[bytes]) -> IO[bytes]:
    try:
        archive = zipfile.ZipFile(packed)
        members = [
            member
            for member in archive.infolist()
            if not member.is_dir() and not Path(member.filename).name.startswith(".")
        ]
        if len(members) != 1:
            raise InputError(path, f"is an archive of {len(members)} files; give just one file")
        return archive.open(members[0])
    except (*ARCHIVE_ERRORS, RuntimeError, ValueError) as error:
        raise InputError(path, f"cannot be unpacked ({error})") from error


def _look_for_bomb(path: Path) -> None:
    """Race through a repetitive start, where parsing line by line would reach the limit slowly."""
    with open_bytes(path) as stream:
        for _ in range(2 * _FREE_EXPANSION_BYTES // _CHUNK_BYTES):
            chunk = stream.read(_CHUNK_BYTES)
            if 50 * len(zlib.compress(chunk, 1)) > len(chunk):
                return


def _encoding(path: Path, encodings: Sequence[str]) -> str:
    with open_bytes(path) as stream:
        found = chardet.detect(
            stream.read(_SAMPLE_BYTES),
            max_bytes=_SAMPLE_BYTES,
            include_encodings=encodings,
            no_match_encoding="utf-8",
            compat_names=False,
        )["encoding"]
    if found is None:
        raise InputError(path, "is not a text file")
    return found.replace("ascii", "utf-8")  # other letters may follow the sample


def read_lines(
    path: Path, progress: Progress = SILENT, encodings: Sequence[str] = TEXT_ENCODINGS
) -> Iterator[tuple[int, str]]:
    """Every line, numbered from 1, without its line ending but otherwise unstripped."""
    encoding = _encoding(path, encodings)
    if not encoding.startswith("utf"):
        progress.note(
            f"{path.name} is not Unicode and was read as {encoding}; "
            "if any letters look wrong, save it as UTF-8"
        )
    _look_for_bomb(path)
    number = 0
    with open_bytes(path, progress) as stream, io.TextIOWrapper(stream, encoding) as text:
        try:
            while line := text.readline(MAX_LINE_CHARACTERS + 1):
                number += 1
                if len(line) > MAX_LINE_CHARACTERS:
                    cause = f"is longer than the limit of {MAX_LINE_CHARACTERS:,} characters"
                    raise InputError(path, cause, number)
                progress.check()
                # Joining files leaves their byte-order marks at the starts of lines.
                yield number, line.removesuffix("\n").removeprefix("\ufeff")
        except UnicodeDecodeError as error:
            number += 1 + error.object.count(b"\n", 0, error.start)
            cause = f"is not {error.encoding} text; save the file as UTF-8"
            raise InputError(path, cause, number) from error
