"""Opening, creating and restoring project files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.progress import Progress
from framelink_gui.curation import safekeeping
from framelink_gui.curation.project import DamagedProject, Project, open_project
from framelink_gui.curation.senses import importing
from framelink_gui.ui.project.restore_dialog import RestoreDialog
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.messages import confirm, run_dialog, show_error, show_message
from framelink_gui.ui.shell.preferences import Preferences


class ProjectOpener(QObject):
    opened = Signal(object)
    """A project, which the receiver must close."""

    def __init__(
        self, window: QWidget, preferences: Preferences, close_current: Callable[[], None]
    ) -> None:
        super().__init__(window)
        self._window, self._preferences, self._close_current = window, preferences, close_current
        self.jobs = Jobs(window)
        self._unclaimed: list[Project] = []
        self.current: Path | None = None
        self.handlers: dict[str, Callable[[], object]] = {
            "new": self._new,
            "open": self._browse,
            "starter": self.open_starter,
        }

    def open_at_start(self, path: Path | None) -> None:
        last = [each for each in self._preferences.recent_projects[:1] if each.exists()]
        if path or last:
            self.open(path or last[0])
        else:
            self.open_starter()

    def open(self, path: Path, prepare: Callable[[Progress], object] | None = None) -> None:
        """Open ``path`` in place of the present project, after ``prepare`` has made it."""
        if prepare is not None or path.resolve() == self.current:
            self._close_current()

        def work(progress: Progress) -> Project:
            if prepare is not None:
                prepare(progress)
            self._release_unclaimed()
            self._unclaimed.append(open_project(path))
            return self._unclaimed[0]

        self.jobs.start(
            "open",
            work,
            self._claim,
            title=self.tr("Opening {name}").format(name=path.name),
            on_error=partial(self._failed, path),
        )

    def open_starter(self) -> None:
        path = importing.starter_path()

        def create(progress: Progress) -> None:
            case_frames = importing.starter_case_frames(progress)
            importing.create_project(path, case_frames, "ja", progress=progress)

        self.open(path, None if path.exists() else create)

    def restore(self, path: Path) -> None:
        dialog = RestoreDialog(path, self._window)
        if run_dialog(dialog) and dialog.backup is not None:
            self.restore_from(path, dialog.backup)

    def restore_from(self, path: Path, backup: Path) -> None:
        def restored(kept: Path | None) -> None:
            self.open(path)
            text = self.tr("The backup is restored. The file that it replaced is kept as {path}")
            if kept is not None:
                show_message(self._window, text.format(path=kept))

        self._close_current()
        work, title = lambda _progress: safekeeping.restore(path, backup), self.tr("Restoring")
        self.jobs.start("open", work, restored, title=title)

    def close(self) -> None:
        self.jobs.close()
        self._release_unclaimed()

    def _release_unclaimed(self) -> None:
        while self._unclaimed:
            self._unclaimed.pop().close()

    def _claim(self, project: Project) -> None:
        self._unclaimed.remove(project)
        self._preferences.remember_project(project.path)
        self.opened.emit(project)
        self.current = project.path.resolve()

    def _failed(self, path: Path, error: Exception) -> None:
        if not isinstance(error, DamagedProject) or not safekeeping.list_backups(path):
            show_error(self._window, error)
        elif confirm(self._window, str(error), self.tr("Choose a Backup…")):
            self.restore(path)

    def _browse(self) -> None:
        folder = next((str(path.parent) for path in self._preferences.recent_projects), "")
        kinds = self.tr("FrameLink projects (*.framelink);;All files (*)")
        if path := QFileDialog.getOpenFileName(
            self._window, self.tr("Open Project"), folder, kinds
        )[0]:
            self.open(Path(path))

    def _new(self) -> None:
        from framelink_gui.ui.project.importing.import_dialogs import NewProjectDialog

        dialog = NewProjectDialog(self._window)
        if run_dialog(dialog) and dialog.project_path is not None:
            self.open(dialog.project_path)
