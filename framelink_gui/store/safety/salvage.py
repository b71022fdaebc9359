"""Reading every primary row of a damaged file that can still be reached, and is sound."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import Table

from engine.progress import Progress
from framelink_gui.store import schema
from framelink_gui.store.batches import batched
from framelink_gui.store.checksums import is_sound
from framelink_gui.store.database import Database, connect
from framelink_gui.store.failures import plain_failures
from framelink_gui.store.safety.remnant import PRIMARY_TABLES, put

_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_LONGEST_GAP = 5_000
"""How many rows in a run may be unreadable before a table is taken to have ended."""
_ID_COLUMNS = {schema.log: "case_frame", schema.case_frames: "id", schema.arrivals: "verb"}


@dataclass
class Salvaged:
    entries: int = 0
    """How long the log was, as far as can be told."""
    is_whole: bool = True
    harmed: set[str] = field(default_factory=set)
    """The case frames or verbs that unsound rows seem to name."""


def salvage(path: Path, remnant: Database, progress: Progress) -> Salvaged:
    salvaged = Salvaged()
    with plain_failures(path), closing(connect(path)) as driver:
        driver.text_factory = lambda text: text.decode(errors="replace")
        # With this, SQLite overlooks a broken schema entry and a file that is cut short.
        driver.executescript("PRAGMA writable_schema=ON; PRAGMA cell_size_check=ON")
        for table in PRIMARY_TABLES:
            for rows in batched(_sound_rows(driver, table, salvaged)):
                progress.update("Reading what is sound")
                with remnant.writing() as connection:
                    put(connection, table, rows)
    return salvaged


def _sound_rows(driver: sqlite3.Connection, table: Table, salvaged: Salvaged) -> Iterator[tuple]:
    """In order as far as that goes; then, one by one, the rows that something else points to."""
    query, seen = f"SELECT rowid, * FROM {table.name}", set()

    def checked(rows: Iterator[tuple]) -> Iterator[tuple]:
        for rowid, *row in rows:
            seen.add(rowid)
            if len(row) == len(table.c) and is_sound(row):
                yield tuple(row)
            else:
                salvaged.is_whole = False
                named = dict(zip(table.c.keys(), row, strict=False)).get(_ID_COLUMNS.get(table, ""))
                salvaged.harmed.update([named] if isinstance(named, str) and named else [])

    def one(rowid: int) -> list[tuple]:
        with suppress(*_UNREADABLE):
            return list(checked(driver.execute(f"{query} WHERE rowid = ?", [rowid])))
        return []

    try:
        yield from checked(driver.execute(query))
    except _UNREADABLE:
        salvaged.is_whole = False
    expected = _indexed_rowids(driver, table)
    for rowid in sorted(expected - seen):
        salvaged.is_whole = False
        yield from one(rowid)
    if table is schema.log:
        position = gap = 0
        while gap < _LONGEST_GAP:
            position += 1
            if position not in seen:
                yield from one(position)
            gap = 0 if position in seen else gap + 1
        salvaged.entries = max(len(expected), len(seen))


def _indexed_rowids(driver: sqlite3.Connection, table: Table) -> set[int]:
    if table is schema.samples:  # it has no index, but shares its keys
        return set()
    rowids: set[int] = set()
    with suppress(*_UNREADABLE):
        for _, name, _, _, is_partial in driver.execute(
            f"PRAGMA index_list({table.name})"
        ).fetchall():
            with suppress(*_UNREADABLE):
                if not is_partial:
                    listed = driver.execute(f'SELECT rowid FROM {table.name} INDEXED BY "{name}"')
                    rowids.update(rowid for (rowid,) in listed if isinstance(rowid, int))
    return rowids
