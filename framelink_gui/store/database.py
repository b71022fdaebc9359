"""One connection to a project file, shared by threads one transaction at a time."""

import json
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from engine.errors import InputError
from engine.progress import SILENT, Progress

DAMAGED = "the file is damaged or cut short. Restore it from a backup"
NOT_A_PROJECT = "this is not a FrameLink project"
READ_ONLY = "the file or its folder is read-only. Copy it to a folder that you can write to"

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full, so this change was not saved. Earlier ones are safe",
    sqlite3.SQLITE_IOERR: (
        "the disk is full or failing, so this change was not saved. Earlier ones are safe"
    ),
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_READONLY_DBMOVED: (
        "the file was moved or replaced while it was open, so this change was not saved. "
        "Open it again"
    ),
    sqlite3.SQLITE_BUSY: "another program is using the file. Close it there and try again",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: NOT_A_PROJECT,
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened. Check that it is there and yours to use",
}
_PAGES_PER_BACKUP_STEP = 512


class DamagedProject(InputError):
    """The project file cannot be read; a backup may take its place."""


@contextmanager
def plain_failures(path: Path) -> Iterator[None]:
    """Turn SQLite's failures of file and disk into messages about ``path``."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = getattr(error, "orig", error)
        exact = getattr(cause, "sqlite_errorcode", 0)
        code = exact if exact in _CAUSES else exact & 0xFF
        if code not in _CAUSES:
            raise
        damaged = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        raise (DamagedProject if damaged else InputError)(path, _CAUSES[code]) from error


def connect(path: Path | None) -> sqlite3.Connection:
    """Open an existing file, or with None a scratch database that vanishes when closed."""
    # Even a reader opens read-write, so that it can roll back what a crash left half done.
    address = "" if path is None else f"{path.resolve().as_uri()}?mode=rw"
    return sqlite3.connect(
        address, uri=True, isolation_level=None, check_same_thread=False, timeout=10
    )


class Database:
    """``path`` is the name that messages use; ``driver`` is the open file."""

    def __init__(self, path: Path, driver: sqlite3.Connection) -> None:
        self.path, self._driver = path, driver
        self._turn = threading.RLock()
        self._engine = create_engine(
            "sqlite://",
            creator=lambda: driver,
            poolclass=StaticPool,
            json_serializer=partial(json.dumps, ensure_ascii=False),
        )
        try:
            with plain_failures(path):
                # The rollback journal keeps a closed or idle project whole in one file, safe to
                # copy or sync; EXTRA also syncs the journal's removal, which is the commit.
                for pragma in ("synchronous=EXTRA", "fullfsync=ON", "cache_size=-65536"):
                    driver.execute(f"PRAGMA {pragma}")
                self._connection = self._engine.connect()
        except BaseException:
            driver.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on disk, or wholly undone, when the block ends."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._turn, plain_failures(self.path), self._connection.begin():
            self._connection.exec_driver_sql(begin)
            yield self._connection
        _let_other_threads_in()

    def forbid_writing(self) -> None:
        with self._turn:
            self._driver.execute("PRAGMA query_only=ON")

    def copy_to(self, target: sqlite3.Connection, progress: Progress = SILENT) -> None:
        """Copy through SQLite's backup API. Other threads go on working between its steps."""

        def between_steps(_status: int, remaining: int, total: int) -> None:
            self._turn.release()
            try:
                _let_other_threads_in()
                progress.update("Copying the project", total - remaining, total)
            finally:
                self._turn.acquire()

        with self._turn:
            self._driver.backup(target, pages=_PAGES_PER_BACKUP_STEP, progress=between_steps)

    def close(self) -> None:
        with self._turn:
            self._connection.close()
            self._engine.dispose()


def _let_other_threads_in() -> None:
    # Locks are not fair: without a pause, a job's next batch would keep the window waiting.
    if threading.current_thread() is not threading.main_thread():
        time.sleep(0.0002)
