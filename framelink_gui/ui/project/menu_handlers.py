"""The menu actions that work on the open project as a whole."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QInputDialog

from engine.errors import FrameLinkError
from engine.lexicon.settings import Settings
from framelink_gui.curation import safekeeping
from framelink_gui.curation.exports import exporting
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.project import configure
from framelink_gui.curation.reviewing import bulk, deciding
from framelink_gui.curation.reviewing.checking import checked_annotator
from framelink_gui.ui.project.publishing.export_dialog import ExportDialog
from framelink_gui.ui.project.resources_dialog import ResourcesDialog, add_definitions
from framelink_gui.ui.project.settings_dialog import SettingsDialog
from framelink_gui.ui.project.sources_dialog import SourcesDialog
from framelink_gui.ui.review.bulk_dialog import BulkDialog
from framelink_gui.ui.shell.messages import run_dialog, show_error, show_message
from framelink_gui.ui.shell.preferences import Preferences
from framelink_gui.ui.shell.project_tabs import ProjectTabs
from framelink_gui.ui.team.dialogs import MergeDialog, SplitDialog


class ProjectMenuHandlers(QObject):
    def __init__(self, project_tabs: ProjectTabs, preferences: Preferences) -> None:
        super().__init__(project_tabs)
        self._project_tabs, self._preferences = project_tabs, preferences
        self._project, self._session = project_tabs.project, project_tabs.session
        self.handlers: dict[str, Callable[[], object]] = {
            "add": self._add_case_frames,
            "import_decisions": self._import_decisions,
            "export": self._export,
            "split": self._split,
            "merge": self._merge,
            "back_up": self._back_up,
            "annotator": self._rename_annotator,
            "bulk": self._bulk,
            "settings": self._choose_settings,
            "sources": self._choose_sources,
            "rank": project_tabs.upkeep.resume,
            "refit": project_tabs.upkeep.refit,
            "definitions": self._add_definitions,
            "resources": self._show_resources,
            "next_tab": project_tabs.tabs.show_next,
            "previous_tab": partial(project_tabs.tabs.show_next, -1),
        }

    def _write(self, work: Callable[..., object]) -> None:
        self._project_tabs.after_keys(partial(self._session.write, work))

    def _add_case_frames(self) -> None:
        from framelink_gui.ui.project.importing.import_dialogs import AddCaseFramesDialog

        run_dialog(AddCaseFramesDialog(self._project, self._project_tabs))
        self._project_tabs.catch_up()

    def _split(self) -> None:
        run_dialog(SplitDialog(self._project, self._project_tabs))

    def _merge(self) -> None:
        run_dialog(MergeDialog(self._project, self._project_tabs))
        self._project_tabs.catch_up()

    def _import_decisions(self) -> None:
        title, kinds = (
            self.tr("Import Decisions"),
            self.tr("Decisions and exports (*.jsonl *.json *.csv *.xlsx);;All files (*)"),
        )
        project, annotator = self._project, self._session.annotator
        if path := QFileDialog.getOpenFileName(
            self._project_tabs, title, str(project.path.parent), kinds
        )[0]:
            self._write(
                lambda progress: (
                    deciding.decide_from_file(project, path, annotator, progress).recorded
                )
            )

    def _bulk(self) -> None:
        dialog = BulkDialog(self._project, self._session.query, self._project_tabs)
        if run_dialog(dialog) and dialog.plan is not None:
            self._write(
                partial(bulk.apply_bulk, self._project, dialog.plan, self._session.annotator)
            )

    def _export(self) -> None:
        dialog = ExportDialog(self._project.path, self._session.query, self._project_tabs)
        if run_dialog(dialog):
            work = partial(
                exporting.export_links, self._project, dialog.path, dialog.verdicts, dialog.query
            )
            self._project_tabs.jobs.start(
                f"export {dialog.path}",
                work,
                partial(self._exported, dialog.path),
                title=self.tr("Exporting"),
            )

    def _exported(self, path: Path, exported: exporting.Exported) -> None:
        text = self.tr("Links written to {path}: {count:,}.").format(
            path=path, count=exported.links
        )
        self._project_tabs.say(text)
        if exported.conflicts:
            left_out = self.tr("Left out until the annotators' conflict is settled: {count:,}.")
            show_message(
                self._project_tabs, f"{text}\n\n{left_out.format(count=exported.conflicts)}"
            )

    def _back_up(self) -> None:
        done = self.tr("Backed up to {path}")
        self._project_tabs.jobs.start(
            "backup",
            partial(safekeeping.back_up, self._project),
            lambda path: self._project_tabs.say(done.format(path=path)),
            title=self.tr("Backing up"),
        )

    def _rename_annotator(self) -> None:
        title, label = (
            self.tr("Annotator Name"),
            self.tr("Your decisions from now on carry this name:"),
        )
        name, given = QInputDialog.getText(
            self._project_tabs, title, label, text=self._session.annotator
        )
        if not given:
            return
        try:
            name = checked_annotator(name)
        except FrameLinkError as error:
            show_error(self._project_tabs, error)
            return
        self._preferences.set("annotator", name)
        self._project_tabs.set_annotator(name)

    def _choose_settings(self) -> None:
        project = self._project
        dialog = SettingsDialog(project.settings, len(project.framenet.frames), self._project_tabs)
        if run_dialog(dialog) and dialog.settings != project.settings:
            self.configure(dialog.settings, project.sources)

    def _choose_sources(self) -> None:
        dialog = SourcesDialog(self._project.sources, self._project_tabs)
        if run_dialog(dialog) and dialog.sources != self._project.sources:
            self.configure(self._project.settings, dialog.sources)

    def configure(self, settings: Settings, sources: Sources) -> None:
        project, project_tabs = self._project, self._project_tabs

        def configured(_none: None) -> None:
            self._session.reload(anew=True)
            project_tabs.page.reload_texts()
            project_tabs.upkeep.resume()

        project_tabs.after_keys(
            partial(
                self._session.step,
                self.tr("Saving"),
                lambda _: configure(project, settings, sources),
                configured,
            )
        )

    def _add_definitions(self) -> None:
        if add_definitions(self._project_tabs):
            self._project_tabs.page.reload_texts()

    def _show_resources(self) -> None:
        run_dialog(ResourcesDialog(self._project_tabs))
        self._project_tabs.page.reload_texts()
        self._project_tabs.catch_up()
