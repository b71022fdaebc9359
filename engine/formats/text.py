"""Opening users' files: plain or compressed, in the encoding they were saved in."""

import bz2
import codecs
import gzip
import io
import json
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import charset_normalizer

from engine.errors import InputError
from engine.formats.code_pages import plausible_encodings
from engine.progress import SILENT, Progress

MAX_LINE_CHARACTERS = 16_000_000
MAX_EXPANSION = 500
"""How many times its packed size a file may unpack to. Real text stays under 30."""
ARCHIVE_ERRORS = (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)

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


def _encoding(path: Path, language: str | None) -> str:
    with open_bytes(path) as stream:
        sample = stream.read(_SAMPLE_BYTES if language else 4)
    if not language or sample.startswith(codecs.BOM_UTF8):
        return json.detect_encoding(sample)  # UTF-8, unless a byte-order mark says otherwise
    if len(sample) == _SAMPLE_BYTES and (end := sample.rfind(b"\n")) > 0:
        sample = sample[: end + end % 2]  # a whole number of characters, in UTF-16 too
    match = charset_normalizer.from_bytes(
        sample, cp_isolation=plausible_encodings(language), preemptive_behaviour=False
    ).best()
    if match is None:
        raise InputError(path, "is not text, or mixes encodings; save it as UTF-8")
    return match.encoding.replace("ascii", "utf_8")  # other letters may follow the sample


def read_lines(
    path: Path, progress: Progress = SILENT, language: str | None = None
) -> Iterator[tuple[int, str]]:
    """Every line, numbered from 1, without its line ending but otherwise unstripped.

    With no ``language`` the file is Unicode, as the standards of JSON and CoNLL-U declare. With
    one, or ``code_pages.ANY_LANGUAGE``, it may be in one of that language's code pages instead.
    """
    encoding = _encoding(path, language)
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
