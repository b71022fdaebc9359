"""Reading every primary row of a damaged file that can still be reached, and is sound."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import Table

from engine.progress import Progress
from framelink_gui.store import migrate, schema
from framelink_gui.store.batches import batched
from framelink_gui.store.checksums import is_sound
from framelink_gui.store.database import Database, connect
from framelink_gui.store.failures import plain_failures
from framelink_gui.store.safety import format_1
from framelink_gui.store.safety.remnant import PRIMARY_TABLES, empty_remnant, put

_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_LONGEST_GAP = 5_000
"""How many entries in a run may be unreadable before the log is taken to have ended."""
_NAMING_COLUMNS = {"log": "case_frame", "case_frame": "id", "arrival": "verb"}


@dataclass
class Salvaged:
    remnant: Database
    entries: int = 0
    """How long the log was, as far as can be told."""
    is_whole: bool = True
    harmed: set[str] = field(default_factory=set)
    """The case frames or verbs that unsound rows seem to name."""


@contextmanager
def salvaging(path: Path, progress: Progress) -> Iterator[Salvaged]:
    with plain_failures(path), closing(connect(path)) as driver:
        driver.text_factory = lambda text: text.decode(errors="replace")
        # With this, SQLite overlooks a broken schema entry and a file that is cut short.
        driver.executescript("PRAGMA writable_schema=ON; PRAGMA cell_size_check=ON")
        is_old = _rows(driver, "SELECT version_num FROM alembic_version") == [("1",)]
        with closing(format_1.empty(path) if is_old else empty_remnant(path)) as remnant:
            salvaged = Salvaged(remnant)
            checks = format_1.checks(remnant) if is_old else dict.fromkeys(PRIMARY_TABLES, is_sound)
            checks[schema.word_vectors] = _looks_like_a_vector
            for table, check in checks.items():
                for rows in batched(_TableReader(driver, table, check, salvaged).sound_rows()):
                    progress.update("Reading what is sound")
                    with remnant.writing() as connection:
                        put(connection, table, rows)
            if is_old:
                migrate.upgrade(remnant)
            yield salvaged


class _TableReader:
    def __init__(
        self,
        driver: sqlite3.Connection,
        table: Table,
        check: Callable[[Sequence], bool],
        salvaged: Salvaged,
    ) -> None:
        self._driver, self._table, self._check, self._salvaged = driver, table, check, salvaged
        self._query = f"SELECT rowid, * FROM {table.name}"
        self._seen: set[int] = set()

    def sound_rows(self) -> Iterator[Sequence]:
        """In order as far as that goes; then, one by one, those that an index points to."""
        try:
            yield from self._checked(self._driver.execute(self._query))
        except _UNREADABLE:
            self._salvaged.is_whole = False
        indexed = self._indexed_rowids()
        for rowid in sorted(indexed - self._seen):
            self._salvaged.is_whole = False
            yield from self._at(rowid)
        if self._table.name == "log":
            yield from self._unindexed_entries()
            self._salvaged.entries = max(len(indexed), len(self._seen))

    def _unindexed_entries(self) -> Iterator[Sequence]:
        """Positions run from 1, so an entry can be found even if the indexes are lost too."""
        position = gap = 0
        while gap < _LONGEST_GAP:
            position += 1
            if position not in self._seen:
                yield from self._at(position)
            gap = 0 if position in self._seen else gap + 1

    def _at(self, rowid: int) -> Iterator[Sequence]:
        return self._checked(_rows(self._driver, f"{self._query} WHERE rowid = {rowid}"))

    def _checked(self, rows: Iterable[Sequence]) -> Iterator[Sequence]:
        columns = self._table.c.keys()
        for rowid, *row in rows:
            self._seen.add(rowid)
            if len(row) == len(columns) and self._check(row):
                yield row
                continue
            self._salvaged.is_whole = False
            values = dict(zip(columns, row, strict=False))
            if (name := values.get(_NAMING_COLUMNS.get(self._table.name, ""))) and type(
                name
            ) is str:
                self._salvaged.harmed.add(name)

    def _indexed_rowids(self) -> set[int]:
        table = self._table.name
        whole = f"SELECT name FROM pragma_index_list('{table}') WHERE NOT partial"
        return {
            rowid
            for (index,) in _rows(self._driver, whole)
            for (rowid,) in _rows(self._driver, f'SELECT rowid FROM {table} INDEXED BY "{index}"')
            if isinstance(rowid, int)
        }


def _looks_like_a_vector(row: Sequence) -> bool:
    """A packet's annotator may have no encoder to make these again."""
    return list(map(type, row)) == [str, str, bytes]


def _rows(driver: sqlite3.Connection, query: str) -> list[tuple]:
    """As many as can be read."""
    rows: list[tuple] = []
    with suppress(*_UNREADABLE):
        rows.extend(driver.execute(query))
    return rows
