"""One connection to a project file, shared by threads one transaction at a time."""

import json
import math
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, StaticPool, create_engine

from engine.priority import give_way, patient
from engine.progress import SILENT, Progress
from framelink_gui.store.failures import (
    DisplacedProject,
    plain_failures,
    surprises_as_damage,
)
from framelink_gui.store.safety.watch import FileWatch

_PAGES_PER_BACKUP_STEP = 512


def connect(path: Path | None) -> sqlite3.Connection:
    """Open an existing file, or with None a scratch database that vanishes when closed."""
    # Even a reader opens read-write, so that it can roll back what a crash left half done.
    # Path.as_uri would make a Windows share's server the authority, which SQLite refuses.
    address = "" if path is None else f"file:{quote(os.fsencode(path.resolve()), '')}?mode=rw"
    return sqlite3.connect(
        address, uri=True, isolation_level=None, check_same_thread=False, timeout=10
    )


class Database:
    """``path`` is the name that messages use; ``driver`` is the open file."""

    def __init__(self, path: Path, driver: sqlite3.Connection) -> None:
        self.path, self._driver = path, driver
        self.watch: FileWatch | None = None
        """A writer's. No transaction begins or commits once the file has been displaced."""
        self.after_commit: Callable[[Connection], None] | None = None
        self.on_failure: Callable[[Exception], None] | None = None
        """Hears what ended a transaction, and may raise a better explanation."""
        self._turn = threading.RLock()
        self._engine = create_engine(
            "sqlite://",
            creator=lambda: driver,
            poolclass=StaticPool,
            json_serializer=partial(json.dumps, ensure_ascii=False),
        )
        try:
            with surprises_as_damage(path):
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
        with self._taking_turns(), self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on disk, or wholly undone, when the block ends."""
        with self._taking_turns():
            changes = self._driver.total_changes
            with self._transaction("BEGIN IMMEDIATE") as connection:
                yield connection
                watch = self.watch if self._driver.total_changes != changes else None
                if watch is not None:
                    self.refuse_if_displaced()
                    self._driver.execute(f"PRAGMA user_version={watch.next_stamp()}")
            if watch is not None:
                watch.committed()
            if self.after_commit is not None:
                with self._transaction("BEGIN") as connection:
                    self.after_commit(connection)

    @contextmanager
    def inspecting(self) -> Iterator[Connection]:
        """As ``reading``, for code that cannot fail unless the file is damaged."""
        with self._taking_turns(), surprises_as_damage(self.path), self._transaction("BEGIN"):
            yield self._connection

    def refuse_if_displaced(self) -> None:
        with self._turn:
            if self.watch is not None and (how := self.watch.displacement()):
                raise DisplacedProject(self.path, how)

    @contextmanager
    def _taking_turns(self) -> Iterator[None]:
        try:
            give_way()
            with self._turn, patient(math.inf):  # the window may be waiting for its turn
                self.refuse_if_displaced()
                yield
        except Exception as error:
            self.refuse_if_displaced()  # a file that changes in mid-read looks damaged
            if self.on_failure is not None:
                self.on_failure(error)
            raise
        _let_other_threads_in()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with plain_failures(self.path), self._connection.begin():
            self._connection.exec_driver_sql(begin)
            yield self._connection

    def forbid_writing(self) -> None:
        with self._turn:
            self._driver.execute("PRAGMA query_only=ON")

    def copy_to(self, target: sqlite3.Connection, progress: Progress = SILENT) -> None:
        """Copy through SQLite's backup API. Other threads go on working between its steps.

        A file that was moved, replaced or deleted is still ours to copy; an overwritten one is not.
        """

        def between_steps(_status: int, remaining: int, total: int) -> None:
            if self.watch is not None and self.watch.is_overwritten():
                raise DisplacedProject(self.path, "overwritten")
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
            if self.watch is not None:
                self.watch.close()
                self.watch = None


def _let_other_threads_in() -> None:
    # Locks are not fair: without a pause, a job's next batch would keep the window waiting.
    if threading.current_thread() is not threading.main_thread():
        time.sleep(0.0002)
