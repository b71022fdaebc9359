"""Watching the open project's file, and offering the merge when another has taken its place."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from engine.errors import describe
from engine.progress import Progress
from framelink_gui.curation.project import open_project
from framelink_gui.curation.recovery import displacement
from framelink_gui.curation.teams.merging import merge_projects
from framelink_gui.ui.notes.translating import translated
from framelink_gui.ui.shell.messages import offer

if TYPE_CHECKING:
    from framelink_gui.ui.project.opener import ProjectOpener
    from framelink_gui.ui.shell.project_tabs import ProjectTabs

_LOOK_EVERY_MS = 500


class FileGuard(QObject):
    """Goes with ``host``. What it asks afterwards belongs to the opener, which stays."""

    def __init__(self, host: "ProjectTabs", opener: "ProjectOpener") -> None:
        super().__init__(host)
        self._host, self._opener, self._path = host, opener, host.project.path
        self._guard = displacement.Guard(host.project)
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        host.jobs.start("mirror", self._guard.start)
        if unmerged := displacement.unmerged(self._path):
            self._offer_merge(unmerged)

    def _look(self) -> None:
        if self._guard.is_displaced and QApplication.activeModalWidget() is None:
            self._timer.stop()
            self._host.page.setEnabled(False)
            self._host.jobs.start(
                "keep",
                self._keep,
                self._reopen,
                title=self.tr("The file has changed. Keeping your work"),
                on_error=self._not_kept,
                on_cancel=self._timer.start,
            )

    def _keep(self, progress: Progress) -> Path | None:
        kept = self._guard.keep(progress)
        displacement.wait_until_still(self._path, progress)
        return kept

    def _not_kept(self, error: Exception) -> None:
        text = self.tr(
            "The project's file changed while it was open, and your work could not be kept: "
            "{cause}\n\nLeave FrameLink open until it is."
        )
        cause = translated(describe(error) if isinstance(error, OSError) else str(error))
        offer(self._host, text.format(cause=cause), {self.tr("Try Again"): self._timer.start})

    def _reopen(self, kept: Path | None) -> None:
        opener, path = self._opener, self._path
        if kept is None or path.exists():
            opener.open(path)
            return
        text = self.tr(
            "{name} was moved or deleted while it was open. Your work is kept as {kept}\n\n"
            "If you moved the file, it has all your decisions: open it in its new place."
        )
        ways = {self.tr("Open…"): opener.handlers["open"]}
        if path.parent.is_dir():
            put_back = partial(displacement.put_back, path, kept)
            ways = {self.tr("Put It Back"): partial(opener.open, path, put_back), **ways}
        opener.close_current()
        offer(opener.window, text.format(name=path.name, kept=kept), ways)

    def _offer_merge(self, unmerged: list[Path]) -> None:
        path = self._path

        def merge(progress: Progress) -> None:
            with open_project(path) as project:
                merge_projects(project, unmerged, progress)
            displacement.settle(unmerged)

        text = self.tr(
            "Another program, perhaps a sync tool, put a different file in the place of {name} "
            "while it was open. That file is now shown. Your own work up to then is kept as {kept}"
            "\n\nMerging keeps the decisions of both."
        )
        ways = {
            self.tr("Merge"): partial(self._opener.open, path, merge),
            self.tr("Keep Apart"): partial(displacement.settle, unmerged),
        }
        offer(self._opener.window, text.format(name=path.name, kept=unmerged[0]), ways)
