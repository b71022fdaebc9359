"""Checking the values in a record, and what becomes of a file that has bad ones."""

import re
import reprlib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from engine.errors import InputError
from engine.progress import Progress

MAX_NAME_CHARACTERS = 2_000
MAX_COUNT = 1e15
LONG_FILE_RECORDS = 30

_REPORTED_SKIPS = 20
_HOPELESS_SKIPS = 1_000
_NOT_IN_A_NAME = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class BadRecord(Exception):
    """The cause of a fault in one record; the reader adds the file and the line."""


@contextmanager
def at_line(path: Path, line: int) -> Iterator[None]:
    """For files that are all or nothing: a bad record ends the reading."""
    try:
        yield
    except BadRecord as fault:
        raise InputError(path, str(fault), line) from fault


class Skips:
    """Lets a long import go on past broken records, unless most of them are broken."""

    def __init__(self, path: Path, progress: Progress) -> None:
        self._path, self._progress = path, progress
        self._first: list[InputError] = []
        self._broken = 0
        self.sound = 0

    def add(self, line: int | None, fault: BadRecord) -> None:
        self._broken += 1
        if len(self._first) < _REPORTED_SKIPS:
            self._first.append(InputError(self._path, str(fault), line))
        if self._broken > max(self.sound, _HOPELESS_SKIPS):
            raise self._first[0]

    def finish(self) -> None:
        """Report what was skipped, or raise the first fault of a short or mostly broken file."""
        if not self._broken:
            return
        total = self.sound + self._broken
        if total < LONG_FILE_RECORDS or self._broken > self.sound:
            raise self._first[0]
        for error in self._first:
            self._progress.note(f"Skipped {error}")
        records = "record" if self._broken == 1 else "records"
        self._progress.note(
            f"Skipped {self._broken:,} broken {records} of {total:,} in {self._path.name}"
        )


@lru_cache(maxsize=1024)
def field_name(written: str) -> str:
    """A key or column heading without letter case, width, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", written).lower())


def shown(value: Any) -> str:
    """A value as a message quotes it: short, and on one line."""
    return reprlib.repr(value)


def clean_text(value: Any, what: str) -> str:
    """A name or word, trimmed and composed (macOS splits が in two). Whole numbers pass too."""
    if type(value) is not str:
        if value is None:
            raise BadRecord(f"{what} is missing")
        if type(value) is not int:
            raise BadRecord(f"{what} must be text, not {shown(value)}")
        value = str(value)
    text = value.strip()
    if not text:
        raise BadRecord(f"{what} is empty")
    if len(text) > MAX_NAME_CHARACTERS:
        raise BadRecord(f"{what} is longer than the limit of {MAX_NAME_CHARACTERS:,} characters")
    if not text.isprintable() and _NOT_IN_A_NAME.search(text):
        raise BadRecord(f"{what} holds a line break or a control character: {shown(text)}")
    return unicodedata.normalize("NFC", text)


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def optional_text(value: Any, what: str) -> str | None:
    return None if is_blank(value) else clean_text(value, what)


def free_text(value: Any, what: str) -> str:
    """A note or a sentence, exactly as it was written."""
    if type(value) not in (str, int, float):
        raise BadRecord(f"{what} must be text, not {shown(value)}")
    if re.search("[\ud800-\udfff]", text := str(value)):
        raise BadRecord(f"{what} holds half of a character")
    return text


def clean_count(value: Any, what: str) -> float:
    """A count, which may be a fraction or in quotes. Whole ones come back as ``int``."""
    number = value
    if type(value) is not int and is_blank(value):
        raise BadRecord(f"{what} is missing")
    if type(value) is str:
        try:
            number = float(value)
        except ValueError:
            raise BadRecord(f"{what} must be a number, not {shown(value)}") from None
    if type(number) not in (int, float) or not 0 <= number <= MAX_COUNT:
        raise BadRecord(f"{what} must be a number from 0 to 10^15, not {shown(value)}")
    return int(number) if number % 1 == 0 else number


def are_clean_counts(counts: dict[str, Any]) -> bool:
    """A quick test, in bulk, that cleaning would leave these words and whole counts as they are."""
    words, numbers = "".join(counts), counts.values()
    return (
        words.isprintable()
        and " " not in words
        and "" not in counts
        and len(words) <= MAX_NAME_CHARACTERS
        and unicodedata.is_normalized("NFC", words)
        and set(map(type, numbers)) == {int}
        and min(numbers) >= 0
        and sum(numbers) <= MAX_COUNT
    )
