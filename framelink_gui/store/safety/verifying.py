"""Checking a whole project file, before anything is published, merged or backed up from it."""

import sqlite3
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import cast

from sqlalchemy import Table

from engine.progress import SILENT, Progress
from framelink_gui.store import schema
from framelink_gui.store.checksums import is_sound
from framelink_gui.store.database import Database
from framelink_gui.store.failures import EXPECTED, DamagedProject, surprises_as_damage
from framelink_gui.store.safety import agreement, layout
from framelink_gui.store.safety.remnant import PRIMARY_TABLES

_ROWS_PER_TRANSACTION = 500


def verify(database: Database, progress: Progress = SILENT) -> None:
    """Raise ``DamagedProject`` unless all is sound. Other threads work on between the checks."""
    with database.inspecting() as connection:
        ask = connection.exec_driver_sql
        listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
        tables = ask(listed).scalars().all()
        version = ask("SELECT version_num FROM alembic_version").scalar()
    checks = [_structure(database, progress, table) for table in tables]
    if version == schema.FORMAT_VERSION:  # an older file's rows are checked as it is upgraded
        checks += [_rows(database, table, is_sound) for table in PRIMARY_TABLES]
        checks += [_rows(database, table, _unpacks) for table in (schema.rankings, schema.derived)]
        checks.append(agreement.checks(database))
    for done, check in enumerate(checks):
        for sound in check:
            progress.update("Checking the project", done, len(checks))
            if not sound:
                raise DamagedProject(database.path)


def verify_outline(database: Database) -> None:
    """The schema and the properties, which everything reads. Quick enough for each opening."""
    with database.inspecting() as connection:
        sound = layout.is_sound(connection)
    structure = _structure(database, SILENT, schema.properties.name)
    if not (sound and all(structure) and all(_rows(database, schema.properties, is_sound))):
        raise DamagedProject(database.path)


def verify_copy(copy: Database, progress: Progress = SILENT) -> None:
    """Also checks the free pages and the search index, which needs the file to itself."""
    if not all(_structure(copy, progress)):
        raise DamagedProject(copy.path)
    verify(copy, progress)
    with surprises_as_damage(copy.path), copy.writing() as connection:
        connection.execute(schema.search.insert().values(search="integrity-check"))


def blame_damage(database: Database, error: Exception) -> None:
    """Raise ``DamagedProject`` in place of an unforeseen ``error``, if the file is damaged."""
    if not isinstance(error, EXPECTED):
        verify(database)


def _structure(database: Database, progress: Progress, table: str = "") -> Iterator[bool]:
    """SQLite's own check of a table and its indexes, or of the whole file."""
    with database.inspecting() as connection:
        driver = cast(sqlite3.Connection, connection.connection.driver_connection)
        driver.set_progress_handler(lambda: progress.cancelled, 100_000)
        try:
            found = driver.execute(f"PRAGMA integrity_check({table or 1!r})").fetchall()
        finally:
            driver.set_progress_handler(None, 0)
            progress.check()
    yield found == [("ok",)]


def _rows(database: Database, table: Table, check: Callable[[Sequence], bool]) -> Iterator[bool]:
    columns = ", ".join(f'"{name}"' for name in table.c.keys())  # noqa: SIM118 - not a dict
    query = f"SELECT rowid, {columns} FROM {table.name} WHERE rowid > ? ORDER BY rowid LIMIT ?"
    last = -(2**63)
    while True:
        with database.inspecting() as connection:
            rows = connection.exec_driver_sql(query, (last, _ROWS_PER_TRANSACTION)).all()
            sound = all(check(row[1:]) for row in rows)
        if not rows:
            return
        yield sound
        last = rows[-1][0]


def _unpacks(row: Sequence) -> bool:
    """A compressed body carries a checksum of its own."""
    zlib.decompress(row[-1])
    return True
