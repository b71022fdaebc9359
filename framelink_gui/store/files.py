"""Creating, checking, locking and opening project files."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from engine.errors import InputError
from engine.formats.files.atomic import replacing
from framelink_gui.store import backups, schema
from framelink_gui.store.database import (
    DAMAGED,
    NOT_A_PROJECT,
    READ_ONLY,
    DamagedProject,
    Database,
    connect,
    plain_failures,
)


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
    lock = FileLock(real.with_name(f".{real.name}.lock"), blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(
            path, "the project is open in another FrameLink window or command. Close it there first"
        ) from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows refuses while it is held, and removes it on release
            Path(lock.lock_file).unlink()
        lock.release()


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
        if version != schema.FORMAT_VERSION:
            from framelink_gui.store.migrate import known_versions, upgrade

            if version not in known_versions():
                raise InputError(path, "a newer FrameLink saved this project. Update FrameLink")
            if read_only:
                scratch = connect(None)
                database.copy_to(scratch)
                database = stack.enter_context(closing(Database(path, scratch)))
            else:
                backups.back_up(database, reason=f"format-{version}")
            upgrade(database)
        if read_only:
            database.forbid_writing()
        yield database


def _format_version(database: Database) -> str:
    path = database.path
    with database.reading() as connection:
        ask = connection.exec_driver_sql
        if ask("PRAGMA application_id").scalar() != schema.APPLICATION_ID:
            raise DamagedProject(path, NOT_A_PROJECT)
        size = ask("PRAGMA page_count").scalar_one() * ask("PRAGMA page_size").scalar_one()
        if path.stat().st_size < size:
            raise DamagedProject(path, DAMAGED)
        return str(ask("SELECT version_num FROM alembic_version").scalar())


def restore(path: Path, backup: Path) -> Path | None:
    """Put ``backup`` in the project's place. Returns where the replaced file is kept."""
    with sole_writer(path), opening(backup, read_only=True) as source:
        with replacing(path) as scratch:
            backups.write_checked_copy(source, scratch)
            # Opening rolls back a change that a crash left half done.
            with suppress(InputError), opening(path, read_only=True):
                pass
            kept = backups.set_aside(path) if path.exists() else None
            backups.journal_of(path).unlink(missing_ok=True)
        return kept
