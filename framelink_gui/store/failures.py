"""What can go wrong with a project file, in the user's words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from engine.errors import Cancelled, FrameLinkError, InputError
from framelink_gui.store.checksums import UnsoundRow

_WAY_BACK = (
    "Restore a backup with 'framelink restore', or keep what is sound with 'framelink rescue'"
)
DAMAGED = f"the file is damaged or cut short. {_WAY_BACK}"
NOT_A_PROJECT = (
    "this is not a FrameLink project, or a damaged one. 'framelink restore' goes back to a backup"
)
READ_ONLY = "the file or its folder is read-only. Copy it to a folder that you can write to"
EXPECTED = (FrameLinkError, Cancelled, OSError)
"""Failures that are no sign of damage, or have been put down to it already."""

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


class DamagedProject(InputError):
    """The project file cannot be trusted; a backup or a rescue may take its place."""

    def __init__(self, path: Path, cause: str = DAMAGED) -> None:
        super().__init__(path, cause)
        self.is_a_project = cause != NOT_A_PROJECT


class DisplacedProject(InputError):
    """Another program overwrote, replaced, moved or deleted the file while it was open."""

    def __init__(self, path: Path, how: str) -> None:
        cause = f"the file was {how} while it was open, so this change was not saved. Open it again"
        super().__init__(path, cause)


@contextmanager
def plain_failures(path: Path) -> Iterator[None]:
    """Turn SQLite's failures of file and disk into messages about ``path``."""
    try:
        yield
    except UnsoundRow as error:
        raise DamagedProject(path) from error
    except (DBAPIError, sqlite3.Error) as error:
        cause = getattr(error, "orig", error)
        exact = getattr(cause, "sqlite_errorcode", 0)
        code = exact if exact in _CAUSES else exact & 0xFF
        if code not in _CAUSES:
            raise
        damaged = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        raise (DamagedProject if damaged else InputError)(path, _CAUSES[code]) from error


@contextmanager
def surprises_as_damage(path: Path) -> Iterator[None]:
    """For reading that cannot fail on a sound file, and can fail in any way on a damaged one."""
    try:
        with plain_failures(path):
            yield
    except EXPECTED:
        raise
    except Exception as error:
        raise DamagedProject(path) from error
