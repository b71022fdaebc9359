"""Rotating copies of a project, in a folder beside it."""

import re
import shutil
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from engine.formats.files.atomic import replacing
from engine.progress import SILENT, Progress
from framelink_gui.store.database import DAMAGED, DamagedProject, Database, connect, plain_failures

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
    return project.with_name(f"{project.name}-journal")


def list_backups(project: Path) -> list[Backup]:
    """Newest first."""
    return [
        Backup(path, datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC), name[2] or "")
        for path in sorted(folder_of(project).glob("*.framelink"), reverse=True)
        if (name := _NAME.fullmatch(path.name))
    ]


def back_up(database: Database, progress: Progress = SILENT, reason: str = "") -> Path:
    path = _next_path(database.path, reason)
    with replacing(path) as scratch:
        write_checked_copy(database, scratch, progress)
    routine = [backup for backup in list_backups(database.path) if not backup.reason]
    for backup in routine[ROUTINE_BACKUPS_KEPT:]:
        if backup.path != path:
            backup.path.unlink()
    return path


def write_checked_copy(database: Database, target: Path, progress: Progress = SILENT) -> None:
    """Copy, then check the copy, so that a damaged project never pushes out a sound backup."""
    with plain_failures(database.path), closing(connect(target)) as copy:
        copy.executescript("PRAGMA synchronous=OFF; PRAGMA journal_mode=OFF")
        database.copy_to(copy, progress)
        progress.update("Checking the copy")
        copy.set_progress_handler(lambda: progress.cancelled, 100_000)
        try:
            sound = copy.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        finally:
            progress.check()
        if not sound:
            raise DamagedProject(database.path, DAMAGED)


def set_aside(project: Path) -> Path:
    """Keep the file byte for byte, damaged or not, before a backup replaces it."""
    path = _next_path(project, "restore")
    with replacing(path) as scratch:
        shutil.copyfile(project, scratch)
    return path


def _next_path(project: Path, reason: str) -> Path:
    folder_of(project).mkdir(exist_ok=True)
    suffix = f"-before-{reason}" if reason else ""
    return folder_of(project) / f"{datetime.now(UTC):{_STAMP}}{suffix}.framelink"
