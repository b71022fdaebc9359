"""The JEITA and KNB corpora as NLTK distributes them, zipped or unpacked, as lines of text."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from engine.errors import InputError
from engine.formats.files.text import MAX_LINE_CHARACTERS
from engine.formats.files.unpacking import ARCHIVE_ERRORS, check_expansion
from engine.progress import Progress

Lines = Iterator[tuple[int, str]]

_DOCUMENT = re.compile(r"(?:^|/)(?:[^/.][^/]*\.chasen|corpus2/[^/.][^/]*\.tsv)$")


def is_nltk_archive(path: Path) -> bool:
    return bool(_document_names(path))


def read_documents(path: Path, progress: Progress) -> Iterator[tuple[str, Lines]]:
    """Each document's name and its numbered lines, which must be read before the next one's."""
    names = _document_names(path)
    try:
        for done, (name, stream) in enumerate(_opened(path, names)):
            progress.update(f"Reading {path.name} (documents)", done, len(names))
            yield PurePosixPath(name).name, _document_lines(path, name, stream)
    except (*ARCHIVE_ERRORS, RuntimeError) as error:
        raise InputError(path, f"cannot be unpacked ({error})") from error


def text_of_chasen(lines: Iterable[tuple[int, str]]) -> Lines:
    """ChaSen and MeCab write a word on each line, and EOS after each line of the text."""
    words: list[str] = []
    start = 0
    for number, line in lines:
        if line.strip() == "EOS":
            yield start, "".join(words)
            words = []
        else:
            start = start if words else number
            words.append(line.partition("\t")[0])
    if words:
        yield start, "".join(words)


def _document_names(path: Path) -> list[str]:
    if path.is_dir():
        found = (*path.glob("*.chasen"), *path.glob("corpus2/*.tsv"))
        names = [file.relative_to(path).as_posix() for file in found]
    elif path.is_file() and zipfile.is_zipfile(path):
        try:
            with zipfile.ZipFile(path) as archive:
                names = archive.namelist()
        except ARCHIVE_ERRORS as error:
            raise InputError(path, f"cannot be unpacked ({error})") from error
    else:
        return []
    return sorted(filter(_DOCUMENT.search, names))


def _opened(path: Path, names: list[str]) -> Iterator[tuple[str, IO[bytes]]]:
    if path.is_dir():
        for name in names:
            with (path / name).open("rb") as file:
                yield name, file
        return
    with zipfile.ZipFile(path) as archive:
        unpacked = sum(archive.getinfo(name).file_size for name in names)
        check_expansion(path, path.stat().st_size, unpacked)
        for name in names:
            with archive.open(name) as member:
                yield name, member


def _document_lines(path: Path, name: str, stream: IO[bytes]) -> Lines:
    is_knb = name.endswith(".tsv")
    text = io.TextIOWrapper(stream, "euc-jp" if is_knb else "utf-8-sig", errors="replace")
    lines = enumerate(iter(partial(text.readline, MAX_LINE_CHARACTERS), ""), 1)
    try:
        if is_knb:  # an id, the sentence, then its sentiment labels
            yield from ((number, f"{line}\t".split("\t")[1]) for number, line in lines)
        else:
            yield from text_of_chasen((number, line.rstrip("\n")) for number, line in lines)
    except ARCHIVE_ERRORS as error:
        raise InputError(path, f"is damaged or cut short, in {name} ({error})") from error
