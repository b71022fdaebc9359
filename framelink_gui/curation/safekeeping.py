"""Backing a project up, and going back to a backup."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from engine.errors import InputError
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.store import backups, files, log, properties
from framelink_gui.store.backups import Backup, list_backups
from framelink_gui.store.failures import DamagedProject, DisplacedProject
from framelink_gui.store.safety import verifying

__all__ = ["Backup", "DisplacedProject", "list_backups"]

TIME_BETWEEN_BACKUPS = timedelta(minutes=30)


def verify(project: Project, progress: Progress = SILENT) -> None:
    """Raise ``DamagedProject`` unless the whole file is sound."""
    verifying.verify(project.database, progress)


def backup_due(project: Project) -> bool:
    """Whether there are decisions that no backup holds, and the last one is old enough."""
    with project.database.reading() as connection:
        if log.length(connection) <= properties.read(connection, "backed_up_through", 0):
            return False
    ages = (datetime.now(UTC) - each.time for each in list_backups(project.path) if not each.reason)
    return not any(timedelta() <= age <= TIME_BETWEEN_BACKUPS for age in ages)


def back_up(project: Project, progress: Progress = SILENT) -> Path:
    """Copy and check the project while work goes on, and drop the oldest routine backup."""
    with project.database.reading() as connection:
        length = log.length(connection)
    path = backups.back_up(project.database, progress)
    with project.database.writing() as connection:
        properties.write(connection, backed_up_through=length)
    return path


def restore(path: Path, backup: Path, progress: Progress = SILENT) -> Path | None:
    """Replace a closed project, even a damaged one, with a backup.

    Returns where the replaced file is kept; merging it back recovers its later decisions.
    """
    return files.restore(path, backup, progress)


def restore_newest(path: Path, progress: Progress = SILENT) -> tuple[Path, Path | None]:
    """Restore the newest routine backup that is sound. Returns it, and the kept file."""
    for backup in list_backups(path):
        try:
            if not backup.reason:
                return backup.path, restore(path, backup.path, progress)
        except DamagedProject:
            progress.note(f"Passed over {backup.path}, which is damaged.")
    raise InputError(
        path, "there is no routine backup beside it that is sound; name one with --from"
    )
