"""Opening and creating project files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from engine.progress import Progress
from framelink_gui.curation.project import DamagedProject, Project, open_project
from framelink_gui.curation.safekeeping import DisplacedProject
from framelink_gui.ui.project.recovery import Recovery
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.messages import ERROR_TAKERS, run_dialog, show_error
from framelink_gui.ui.shell.preferences import Preferences


class ProjectOpener(QObject):
    opened = Signal(object)
    """A project, which the receiver must close."""

    def __init__(
        self, window: QWidget, preferences: Preferences, close_current: Callable[[], None]
    ) -> None:
        super().__init__(window)
        self.window, self._preferences, self.close_current = window, preferences, close_current
        self.jobs = Jobs(window)
        self.recovery = Recovery(self)
        ERROR_TAKERS.append(self._take_up)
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
            self.close_current()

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
        from framelink_gui.curation.senses import importing

        path = importing.starter_path()

        def create(progress: Progress) -> None:
            case_frames = importing.starter_case_frames(progress)
            importing.create_project(path, case_frames, "ja", progress=progress)

        self.open(path, None if path.exists() else create)

    def restore(self, path: Path) -> None:
        self.recovery.restore(path)

    def close(self) -> None:
        if self._take_up in ERROR_TAKERS:
            ERROR_TAKERS.remove(self._take_up)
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
        if isinstance(error, DamagedProject) and Path(error.path) == path:
            self.recovery.offer_way_back(error)
        else:
            show_error(self.window, error)

    def _take_up(self, error: BaseException) -> bool:
        """Deal with a failure of the open project's file, closing any dialog at work on it."""
        if not isinstance(error, DamagedProject | DisplacedProject):
            return False
        dialog = QApplication.activeModalWidget()
        if Path(error.path).resolve() != self.current:
            return False
        if dialog is not None and not isinstance(dialog, QMessageBox):
            dialog.close()
        if isinstance(error, DamagedProject):
            self.recovery.offer_way_back(error)
        return True  # the file guard sees a displacement for itself

    def _browse(self) -> None:
        folder = next((str(path.parent) for path in self._preferences.recent_projects), "")
        kinds = self.tr("FrameLink projects (*.framelink);;All files (*)")
        if path := QFileDialog.getOpenFileName(self.window, self.tr("Open Project"), folder, kinds)[
            0
        ]:
            self.open(Path(path))

    def _new(self) -> None:
        from framelink_gui.ui.project.importing.import_dialogs import NewProjectDialog

        dialog = NewProjectDialog(self.window)
        if run_dialog(dialog) and dialog.project_path is not None:
            self.open(dialog.project_path)
