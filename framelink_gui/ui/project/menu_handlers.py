"""The menu actions that work on the open project as a whole."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog

from engine.progress import Progress
from framelink_gui.ui.shell.messages import run_dialog
from framelink_gui.ui.shell.project_tabs import ProjectTabs


class ProjectMenuHandlers(QObject):
    def __init__(self, project_tabs: ProjectTabs) -> None:
        super().__init__(project_tabs)
        self._project_tabs = project_tabs
        self._project, self._session = project_tabs.project, project_tabs.session
        self.handlers: dict[str, Callable[[], object]] = {
            "import_decisions": self._import_decisions,
            "annotator": project_tabs.naming.ask,
            "bulk": self._bulk,
            "settings": self._choose_settings,
            "rank": project_tabs.upkeep.resume,
            "refit": project_tabs.upkeep.refit,
            "next_tab": project_tabs.tabs.show_next,
            "previous_tab": partial(project_tabs.tabs.show_next, -1),
        }

    def _import_decisions(self) -> None:
        from framelink_gui.curation.reviewing.decision_files import decide_from_file

        title, kinds = (
            self.tr("Import Decisions"),
            self.tr("Decisions and exports (*.jsonl *.json *.csv *.xlsx);;All files (*)"),
        )
        project, annotator = self._project, self._session.annotator
        report = self.tr("Senses matched by content: {0:,}. New: {1:,}. In Check again: {2:,}.")
        path, _ = QFileDialog.getOpenFileName(
            self._project_tabs, title, str(project.path.parent), kinds
        )

        def record(progress: Progress) -> int:
            applied = decide_from_file(project, path, annotator, progress)
            if any(counts := (applied.matched, applied.added, applied.check_again)):
                progress.note(report.format(*counts))
            return applied.recorded

        if path:
            self._project_tabs.write(record)

    def _bulk(self) -> None:
        from framelink_gui.curation.reviewing import bulk
        from framelink_gui.ui.review.asking.bulk_dialog import BulkDialog

        dialog = BulkDialog(self._project, self._session.query, self._project_tabs)
        if run_dialog(dialog) and dialog.plan is not None:
            self._project_tabs.write(
                partial(bulk.apply_bulk, self._project, dialog.plan, self._session.annotator)
            )

    def _choose_settings(self) -> None:
        from framelink_gui.ui.project.settings_dialog import SettingsDialog

        project = self._project
        dialog = SettingsDialog(project.settings, len(project.framenet.frames), self._project_tabs)
        if run_dialog(dialog) and dialog.settings != project.settings:
            self._project_tabs.configure(dialog.settings, project.sources)
