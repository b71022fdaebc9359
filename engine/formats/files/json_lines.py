"""JSON Lines, and the same records saved as one JSON array or spread over several lines."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from engine.errors import InputError
from engine.formats.files.atomic import replacing
from engine.formats.files.records import BadRecord, field_name, shown
from engine.formats.files.text import read_lines
from engine.progress import SILENT, Progress

MAX_DOCUMENT_CHARACTERS = 300_000_000

_BETWEEN_VALUES = re.compile(r"[\s,]*")
_FAULTS = (BadRecord, ValueError, RecursionError)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadRecord(f"the key {shown(key)} appears twice")
    return mapping


_decode = json.JSONDecoder(object_pairs_hook=_without_repeats).raw_decode


def write_json_lines(path: Path, records: Iterable[Any]) -> int:
    """Replace ``path`` with a line for each record, and say how many there were."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    count = 0
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as output:
        for record in records:
            output.write(encode(record) + "\n")
            count += 1
    return count


def fields_of(value: Any) -> dict[str, Any]:
    """A value from ``read_json_values`` as a record, keyed by ``field_name``."""
    if isinstance(value, BadRecord):
        raise value
    if not isinstance(value, dict):
        raise BadRecord(f"a record must be a JSON object in braces, not {shown(value)}")
    return {field_name(key): item for key, item in value.items()}


def read_json_values(
    path: Path, progress: Progress = SILENT, within: str | None = None
) -> Iterator[tuple[int, Any]]:
    """Each record with its line; a line that is not JSON gives a ``BadRecord`` as its value.

    A file that is one object with an array under the key ``within`` gives that object with the
    array emptied, and then the array's items.
    """
    lines = (
        (number, line)
        for number, written in read_lines(path, progress)
        if (line := written.strip()) and not line.startswith(("#", "//", "```"))
    )
    if (first := next(lines, None)) is None:
        return
    opening = first[1]
    lines_again = chain([first], lines)
    if opening == "{" or re.match(r"\[\s*(\{|\]|$)", opening) or _array_start(opening, within):
        yield from _document_values(path, _joined(path, lines_again), within, progress)
        return
    for number, line in lines_again:
        try:
            value, end = _decode(line)
            if line[end:] not in ("", ","):
                raise BadRecord(f"more text follows the record, at column {end + 1}")
        except _FAULTS as error:
            value = _explained(error)
        yield number, value


def _explained(error: Exception) -> BadRecord:
    if isinstance(error, json.JSONDecodeError):
        return BadRecord(f"not valid JSON at column {error.colno} ({error.msg})")
    if isinstance(error, RecursionError):
        return BadRecord("the JSON is nested too deeply")
    return error if isinstance(error, BadRecord) else BadRecord("a number has too many digits")


def _array_start(text: str, key: str | None) -> int:
    match = re.search(rf'"{key}"\s*:\s*\[', text) if key else None
    return match.end() if match else 0


def _joined(path: Path, lines: Iterable[tuple[int, str]]) -> str:
    parts, size, previous = [], 0, 1
    for number, line in lines:
        parts.append("\n" * (number - previous) + line)
        size, previous = size + len(parts[-1]), number
        if size > MAX_DOCUMENT_CHARACTERS:
            limit = f"{MAX_DOCUMENT_CHARACTERS:,} characters"
            raise InputError(path, f"past the limit of {limit}; use JSON Lines", number)
    return "".join(parts)


def _document_values(
    path: Path, text: str, within: str | None, progress: Progress
) -> Iterator[tuple[int, Any]]:
    def values(position: int, line: int, closer: str) -> Iterator[tuple[int, Any]]:
        counted = position
        while True:
            position = _BETWEEN_VALUES.match(text, position).end()  # type: ignore[union-attr]
            if text[position : position + 1] == closer:
                return
            progress.check()
            line, counted = line + text.count("\n", counted, position), position
            try:
                value, end = _decode(text, position)
            except _FAULTS as error:
                place = getattr(error, "lineno", line)
                raise InputError(path, str(_explained(error)), place) from error
            if not closer and isinstance(value, list):
                yield from values(position + 1, line, "]")
            elif not closer and (start := _array_start(text[position:end], within)):
                yield line, {**value, within: []} if isinstance(value, dict) else value
                start += position
                yield from values(start, line + text.count("\n", position, start), "]")
            else:
                yield line, value
            position = end

    return values(0, 1, "")
