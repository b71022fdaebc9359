"""Keeping both states when a sync tool or a copy displaces the file of an open project."""

import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from engine.formats.files.atomic import replacing
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.folders import data_folder
from framelink_gui.curation.project import Project
from framelink_gui.curation.recovery.rebuilding import rebuild
from framelink_gui.store import backups, files, properties
from framelink_gui.store.failures import DisplacedProject
from framelink_gui.store.safety.mirror import Mirror

UNMERGED, SETTLED = "merge", "overwrite"
"""The reason in the name of a kept state, before and after its merge has been offered."""
_STILL_SECONDS = 0.5


class Guard:
    """For a project that stays open for long. Closing a displaced project keeps its state too."""

    def __init__(self, project: Project) -> None:
        self._project, self._mirror = project, Mirror(project.database)
        self._kept: Path | None = None
        self._keeping = threading.Lock()
        project.on_close(self._mirror.close)
        project.on_close(self.keep)

    def start(self, progress: Progress = SILENT) -> None:
        with suppress(DisplacedProject):
            self._mirror.fill(progress)

    @property
    def is_displaced(self) -> bool:
        """Quick, and it waits for no transaction."""
        watch = self._project.database.watch
        return watch is not None and watch.displacement() is not None

    def keep(self, progress: Progress = SILENT) -> Path | None:
        """Where our state is kept, unless the project's file has it."""
        database = self._project.database
        with self._keeping:
            watch = database.watch
            if self._kept or not watch or not watch.displacement() or watch.has_twin():
                return self._kept
            path = backups.next_path(self._home(), UNMERGED)
            if watch.is_overwritten():
                rebuild(path, [self._mirrored()], progress)
            else:
                with replacing(path) as scratch:
                    backups.write_checked_copy(database, scratch, path, progress)
            self._kept = path
            return path

    def _home(self) -> Path:
        path = self._project.path
        if path.parent.is_dir():
            return path
        data_folder().mkdir(parents=True, exist_ok=True)
        return data_folder() / path.name

    def _mirrored(self) -> Project:
        project = self._project
        with self._mirror.remnant.writing() as connection:
            properties.write(
                connection,
                language=project.language,
                release=project.release,
                settings=asdict(project.settings),
                sources=asdict(project.sources),
            )
        return Project(self._mirror.remnant)


def wait_until_still(path: Path, progress: Progress = SILENT) -> None:
    """A file that is still being copied looks cut short, or is missing for a moment."""

    def state() -> tuple[int, int] | None:
        with suppress(OSError):
            return path.stat().st_size, path.stat().st_mtime_ns
        return None

    while True:
        before = state()
        time.sleep(_STILL_SECONDS)
        progress.check()
        if state() == before:
            return


def unmerged(path: Path) -> list[Path]:
    """The kept states that have not been offered for merging."""
    return [backup.path for backup in backups.list_backups(path) if backup.reason == UNMERGED]


def settle(states: Iterable[Path]) -> None:
    """Offer these no more. They stay among the backups."""
    for kept in states:
        kept.rename(kept.with_name(kept.name.replace(UNMERGED, SETTLED)))


def put_back(path: Path, kept: Path, progress: Progress = SILENT) -> None:
    """Make the kept state the project again, where its file was."""
    files.restore(path, kept, progress)
    settle([kept])
