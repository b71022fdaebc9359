"""Creating, checking, locking and opening project files."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from engine.errors import InputError
from engine.formats.files.atomic import clear_leftovers, replacing
from engine.formats.files.locks import sole_hold
from engine.progress import SILENT, Progress
from framelink_gui.store import backups, schema
from framelink_gui.store.database import Database, connect
from framelink_gui.store.failures import (
    NOT_A_PROJECT,
    READ_ONLY,
    DamagedProject,
    plain_failures,
)
from framelink_gui.store.safety.verifying import blame_damage, verify, verify_outline
from framelink_gui.store.safety.watch import FileWatch


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise InputError(path, "this file exists already. Choose another name for the project")


@contextmanager
def creating(path: Path) -> Iterator[Database]:
    """An empty project that appears at ``path`` only if the block succeeds."""
    from framelink_gui.store.migrate import upgrade

    refuse_existing(path)
    with replacing(path) as scratch:
        driver = connect(scratch)
        with closing(Database(path, driver)) as database:
            # A scratch file is thrown away after a crash, so it needs no journal on disk.
            driver.executescript("PRAGMA synchronous=OFF; PRAGMA journal_mode=MEMORY")
            upgrade(database)
            yield database
        refuse_existing(path)
        # SQLite would play a journal that an earlier file of this name left into the new one.
        backups.journal_of(path).unlink(missing_ok=True)


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Keep other FrameLink processes from writing. The system frees the lock after a crash."""
    real = path.resolve()
    if not os.access(real.parent, os.W_OK) or (real.exists() and not _writable(real)):
        raise InputError(path, READ_ONLY)
    with ExitStack() as stack:
        try:
            stack.enter_context(sole_hold(real.with_name(f".{real.name}.lock")))
        except TimeoutError:
            cause = (
                "the project is open in another FrameLink window or command. Close it there first"
            )
            raise InputError(path, cause) from None
        for folder in (real.parent, backups.folder_of(path)):
            clear_leftovers(folder)
        yield


def _writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)


@contextmanager
def opening(path: Path, *, read_only: bool = False) -> Iterator[Database]:
    """Open a project in the current format. A reader never changes the file and takes no lock."""
    if not path.is_file():
        raise InputError(path, "there is no such file")
    with ExitStack() as stack:
        with plain_failures(path):
            database = stack.enter_context(closing(Database(path, connect(path))))
        version = _format_version(database)
        if not read_only:
            stack.enter_context(sole_writer(path))
            database.watch = FileWatch(path)
        if version != schema.FORMAT_VERSION:
            database = stack.enter_context(_upgraded(database, version, read_only))
        if read_only:
            database.forbid_writing()
        verify_outline(database)
        database.on_failure = partial(blame_damage, database)
        try:
            yield database
        except Exception as error:
            blame_damage(database, error)
            raise


@contextmanager
def _upgraded(database: Database, version: str, read_only: bool) -> Iterator[Database]:
    from framelink_gui.store.migrate import known_versions, upgrade

    path = database.path
    if version not in known_versions():
        if not version.isdecimal() or int(version) == 0:
            raise DamagedProject(path)
        raise InputError(
            path, "a newer FrameLink saved this project, unless it is damaged. Update FrameLink"
        )
    with ExitStack() as stack:
        if read_only:
            scratch = connect(None)
            with plain_failures(path):
                database.copy_to(scratch)
            database = stack.enter_context(closing(Database(path, scratch)))
            verify(database)
            upgrade(database)
        else:
            backup = backups.back_up(database, reason=f"format-{version}")
            try:
                upgrade(database)
            except DamagedProject:
                backup.unlink()  # it has the same damage, and the file is as it was
                raise
        yield database


def _format_version(database: Database) -> str:
    path = database.path
    with database.inspecting() as connection:
        ask = connection.exec_driver_sql
        if ask("PRAGMA application_id").scalar() != schema.APPLICATION_ID:
            raise DamagedProject(path, NOT_A_PROJECT)
        size = ask("PRAGMA page_count").scalar_one() * ask("PRAGMA page_size").scalar_one()
        if path.stat().st_size < size:
            raise DamagedProject(path)
        return str(ask("SELECT version_num FROM alembic_version").scalar())


@contextmanager
def superseding(path: Path, reason: str) -> Iterator[tuple[Path, Path | None]]:
    """A scratch file that takes a closed project's place, and where the old file is then kept."""
    with sole_writer(path), replacing(path) as scratch:
        # Opening rolls back a change that a crash left half done.
        with suppress(sqlite3.Error), closing(connect(path)) as driver:
            driver.execute("PRAGMA schema_version")
        kept = backups.next_path(path, reason) if path.exists() else None
        yield scratch, kept
        if kept is not None:
            backups.set_aside(path, kept)
        backups.journal_of(path).unlink(missing_ok=True)


def restore(path: Path, backup: Path, progress: Progress = SILENT) -> Path | None:
    """Put ``backup`` in the project's place. Returns where the replaced file is kept."""
    # The backup is closed first: Windows replaces no open file, and it may be the same one.
    with superseding(path, "restore") as (scratch, kept), opening(backup, read_only=True) as source:
        backups.write_checked_copy(source, scratch, path, progress)
    return kept
