"""Lemmas with frames from a table, with or without a header, or from JSON."""

from collections.abc import Collection, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from engine.errors import InputError
from engine.formats.files.json_lines import fields_of, read_json_values
from engine.formats.files.records import at_line, field_name, shown
from engine.formats.files.spreadsheet_cells import unguarded
from engine.formats.files.table import Table, open_table
from engine.formats.lexicons.pairs import FIELDS, Pair, pairs_from, part_of_speech, split_name
from engine.progress import Progress


def read_table(path: Path, frames: Collection[str], progress: Progress) -> Iterator[Pair]:
    """Without a header, the first row that holds one of ``frames`` shows which column is which."""
    with ExitStack() as stack:
        try:
            table = stack.enter_context(open_table(path, FIELDS, ("lemma", "frame"), progress))
        except InputError as headless:
            try:
                first = open_table(path, {"a frame": tuple(frames)}, ("a frame",), progress)
                table = _with_columns(stack.enter_context(first))
            except (InputError, ValueError):
                raise headless from None
            row = shown(", ".join(filter(None, table.headings)))
            progress.note(f"{path.name} has no header of lemma and frame; read from {row} on")
            with at_line(path, 1):
                yield from _pairs(table, table.headings)
        for line, cells in table.rows:
            with at_line(path, line):
                yield from _pairs(table, cells)


def _with_columns(table: Table) -> Table:
    """Its headings are its first row. Raises ``ValueError`` unless just one can be the lemma."""
    frame = table.positions["a frame"]
    others = {at: cell for at, cell in enumerate(table.headings) if at != frame}
    tags = [at for at, cell in others.items() if part_of_speech(cell)]
    words = [at for at, cell in others.items() if at not in tags and any(map(str.isalpha, cell))]
    [lemma] = [at for at in words if split_name(others[at])[1]] or words
    positions = {"lemma": lemma, "frame": frame} | ({"pos": tags[0]} if tags else {})
    return Table(table.headings, positions, table.rows, table.separator)


def _pairs(table: Table, cells: list[Any]) -> Iterator[Pair]:
    fields = table.fields(cells)
    return pairs_from({k: unguarded(v) if isinstance(v, str) else v for k, v in fields.items()})


def read_json(path: Path, progress: Progress) -> Iterator[Pair]:
    for line, value in read_json_values(path, progress, within="links"):
        with at_line(path, line):
            record, fields = fields_of(value), {}
            for name, others in FIELDS.items():
                keys = map(field_name, (name, *others))
                fields[name] = next((record[key] for key in keys if key in record), None)
            yield from pairs_from(fields)
