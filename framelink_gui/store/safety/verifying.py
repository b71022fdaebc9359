"""Checking a whole project file, before anything is published, merged or backed up from it."""

import sqlite3
import zlib
from collections.abc import Iterator
from typing import cast

from sqlalchemy import Connection

from engine.progress import SILENT, Progress
from framelink_gui.store import properties
from framelink_gui.store.database import Database
from framelink_gui.store.failures import EXPECTED, DamagedProject

STAGE = "Checking the project"


def verify(database: Database, progress: Progress = SILENT) -> None:
    """Raise ``DamagedProject`` unless all is sound. Other threads work on between the checks."""
    if not all(_checks(database, progress)):
        raise DamagedProject(database.path)


def blame_damage(database: Database, error: BaseException | None) -> None:
    """Raise ``DamagedProject`` in place of an unforeseen ``error``, if the file is damaged."""
    if isinstance(error, Exception) and not isinstance(error, EXPECTED):
        verify(database)


def record_layout(connection: Connection) -> None:
    """SQLite has no check on the text of its schema, where one wrong letter changes answers."""
    properties.write(connection, layout=_layout(connection))


def layout_is_sound(connection: Connection) -> bool:
    return properties.read(connection, "layout", {}).items() <= _layout(connection).items()


def _layout(connection: Connection) -> dict[str, int]:
    rows = connection.exec_driver_sql("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL")
    return {name: zlib.crc32(sql.encode()) for name, sql in rows}


def _checks(database: Database, progress: Progress) -> Iterator[bool]:
    with database.inspecting() as connection:
        listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
        tables = connection.exec_driver_sql(listed).scalars().all()
    for done, table in enumerate(tables):
        progress.update(STAGE, done, len(tables))
        yield structure_is_sound(database, progress, table)


def structure_is_sound(database: Database, progress: Progress, table: str = "") -> bool:
    """SQLite's own check of a table and its indexes; with no table, of free pages too."""
    with database.inspecting() as connection:
        driver = cast(sqlite3.Connection, connection.connection.driver_connection)
        driver.set_progress_handler(lambda: progress.cancelled, 100_000)
        try:
            scope = repr(table) if table else 1
            return driver.execute(f"PRAGMA integrity_check({scope})").fetchall() == [("ok",)]
        finally:
            driver.set_progress_handler(None, 0)
            progress.check()
