"""Rotating copies of a project, in a folder beside it."""

import re
import shutil
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from engine.errors import InputError
from engine.formats.files.atomic import replacing
from engine.progress import SILENT, Progress
from framelink_gui.store.database import Database, connect
from framelink_gui.store.failures import DamagedProject, DisplacedProject, plain_failures
from framelink_gui.store.safety.verifying import verify_copy

ROUTINE_BACKUPS_KEPT = 5
_STAMP = "%Y%m%dT%H%M%S%fZ"
_NAME = re.compile(r"(\d{8}T\d{12}Z)(?:-before-(.+))?\.framelink")


@dataclass(frozen=True)
class Backup:
    path: Path
    time: datetime
    reason: str
    """Empty for a routine backup, which rotates; else what it preceded, and it is kept."""


def folder_of(project: Path) -> Path:
    return project.with_name(f"{project.name}.backups")


def journal_of(project: Path) -> Path:
    """It lies beside the file, not beside a link to it."""
    real = project.resolve()
    return real.with_name(f"{real.name}-journal")


def list_backups(project: Path) -> list[Backup]:
    """Newest first. A wrong clock dated those of the future, so they come last."""
    now = datetime.now(UTC)
    return sorted(_found(project), key=lambda each: (each.time <= now, each.time), reverse=True)


def _found(project: Path) -> Iterator[Backup]:
    for path in folder_of(project).glob("*.framelink"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):  # renamed by hand to no real date
                time = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
                yield Backup(path, time, name[2] or "")


def back_up(database: Database, progress: Progress = SILENT, reason: str = "") -> Path:
    path = next_path(database.path, reason)
    with replacing(path) as scratch:
        write_checked_copy(database, scratch, path, progress)
    routine = [backup for backup in list_backups(database.path) if not backup.reason]
    for backup in routine[ROUTINE_BACKUPS_KEPT:]:
        if backup.path != path:
            with suppress(OSError):  # Windows refuses while another program has it open
                backup.path.unlink()
    return path


def write_checked_copy(
    database: Database, scratch: Path, target: Path, progress: Progress = SILENT
) -> None:
    """Copy, then check the copy, so that a damaged project never pushes out a sound backup."""
    driver = connect(scratch)
    with closing(Database(database.path, driver)) as copy:
        try:
            with plain_failures(database.path):
                driver.executescript("PRAGMA synchronous=OFF; PRAGMA journal_mode=OFF")
                database.copy_to(driver, progress)
        except (DamagedProject, DisplacedProject):
            raise
        except InputError as error:
            cause = "cannot be written: its disk is full or failing. Nothing was changed"
            raise InputError(target, cause) from error
        verify_copy(copy, progress)


def set_aside(project: Path, kept: Path) -> None:
    """Keep the file byte for byte, damaged or not, before another takes its place."""
    with project.open("rb") as old, replacing(kept) as scratch, scratch.open("wb") as copy:
        shutil.copyfileobj(old, copy)


def next_path(project: Path, reason: str) -> Path:
    folder_of(project).mkdir(exist_ok=True)
    suffix = f"-before-{reason}" if reason else ""
    return folder_of(project) / f"{datetime.now(UTC):{_STAMP}}{suffix}.framelink"
