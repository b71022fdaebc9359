"""Word vectors as text, as fastText, MUSE, word2vec and GloVe write them."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path

import numpy as np

from engine.arrays import Floats, unit_rows
from engine.errors import InputError
from engine.formats.files.atomic import replacing
from engine.formats.files.records import BadRecord, Skips
from engine.formats.files.text import read_lines
from engine.progress import SILENT, Progress
from engine.vectors.word_vectors import WordVectors

MAX_WORDS = 500_000
"""Files list the most frequent words first, and the rare rest costs gigabytes."""
MAX_DIMENSION = 4_096

_Lines = Iterator[tuple[int, list[str]]]


def read_dimension(path: Path) -> int:
    with closing(_split_lines(path, SILENT)) as lines:
        return _header(path, lines)[1]


def read_vec(path: Path, progress: Progress = SILENT) -> WordVectors:
    """The first vector of each word. Broken lines are reported and skipped."""
    rows: dict[str, bytes] = {}
    skips = Skips(path, progress)
    count = 0
    with closing(_split_lines(path, progress)) as lines:
        promised, dimension, body = _header(path, lines)
        for count, (line, fields) in enumerate(body, 1):
            if count > MAX_WORDS:
                progress.note(f"{path.name}: only the first {MAX_WORDS:,} words are used.")
                break
            try:
                rows.setdefault(*_row(fields, dimension))
                skips.sound += 1
            except BadRecord as fault:
                skips.add(line, fault)
    skips.finish()
    if not rows:
        raise InputError(path, "holds no word vectors")
    if count < min(promised, MAX_WORDS):
        progress.note(f"{path.name} is cut short: it has {count:,} of its {promised:,} words.")
    vectors = np.frombuffer(b"".join(rows.values()), np.float16).reshape(len(rows), dimension)
    return WordVectors(path.name, list(rows), vectors)


def write_vec(path: Path, shape: tuple[int, int], rows: Iterable[tuple[str, Floats]]) -> None:
    numbers = " %.4f" * shape[1]
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        file.write(f"{shape[0]} {shape[1]}\n")
        file.writelines(f"{word}{numbers % tuple(row.tolist())}\n" for word, row in rows)


def _split_lines(path: Path, progress: Progress) -> Generator[tuple[int, list[str]], None, None]:
    if path.suffix.lower() == ".bin":
        raise InputError(path, "this is a binary model; give its vectors as text (.vec)")
    for number, line in read_lines(path, progress):
        # Words hold U+00A0, U+2009 and U+3000, at which str.split() would cut them.
        if fields := list(filter(None, line.replace("\t", " ").split(" "))):
            yield number, fields


def _header(path: Path, lines: _Lines) -> tuple[int, int, _Lines]:
    """The promised number of words, the dimension, and the lines that hold vectors."""
    number, fields = first = next(lines, (0, []))
    if not fields:
        raise InputError(path, "holds no word vectors")
    if len(fields) == 2 and all(field.isdecimal() and len(field) < 12 for field in fields):
        promised, dimension = map(int, fields)
    else:
        promised, dimension, lines = 0, len(fields) - 1, chain([first], lines)
        try:
            _row(fields, dimension)
        except BadRecord as fault:
            cause = "a .vec file starts with its word count and dimension, or with a word's vector"
            raise InputError(path, cause, number) from fault
    if not 2 <= dimension <= MAX_DIMENSION:
        raise InputError(path, f"vectors need 2 to {MAX_DIMENSION:,} dimensions", number)
    return promised, dimension, lines


def _row(fields: list[str], dimension: int) -> tuple[str, bytes]:
    if len(fields) != dimension + 1:
        raise BadRecord(f"expected a word and {dimension} numbers, found {len(fields) - 1}")
    try:
        vector = np.array(fields[1:], np.float64)
    except ValueError as error:
        raise BadRecord(f"a value is not a number with a decimal point ({error})") from error
    if not np.abs(vector).max(initial=0) < 1e100:
        raise BadRecord("a value is infinite or NaN")
    return fields[0], unit_rows(vector).astype(np.float16).tobytes()
