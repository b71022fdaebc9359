"""The dialogs that make a project and that add case frames to one. Neither ranks."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from engine.errors import FrameLinkError
from engine.progress import Progress
from framelink_gui.curation.library.parsers import ParserNeeded
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.project import SUFFIX, Project
from framelink_gui.curation.senses.importing import (
    Imported,
    add_case_frames,
    create_project,
    starter_path,
)
from framelink_gui.curation.senses.intake import Intake, case_frames_of
from framelink_gui.ui.project.importing.import_form import IntakeForm, typed_path, with_button
from framelink_gui.ui.project.importing.import_preview import PreviewPanel
from framelink_gui.ui.project.importing.parser_offer import ParserOffer
from framelink_gui.ui.project.sources_dialog import SourcesDialog
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.messages import show_error, show_message
from framelink_gui.ui.widgets.basics import ElidedLabel, plain_label

_TYPING_PAUSE_MS = 250
_NOTES_SHOWN = 12

_Work = Callable[[Progress], Imported]


class ImportDialog(QDialog):
    """Asks which case frames, previews them, and imports them with progress and cancel."""

    def __init__(self, language: str | None, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._notes: list[str] = []
        self.jobs = Jobs(self)
        self.jobs.noted.connect(self._notes.append)
        self.jobs.changed.connect(self._enable)
        self.parser_offer = ParserOffer(self.jobs)
        self.parser_offer.installed.connect(self._show_preview)
        self.form, self.preview = IntakeForm(language), PreviewPanel(self.parser_offer)
        self.form.changed.connect(self._form_changed)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._show_preview)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self._start)
        buttons.rejected.connect(self.reject)
        self.import_button, self._buttons = buttons.button(standard.Ok), buttons

        self._questions = QWidget()
        self._column = QVBoxLayout(self._questions)
        self._column.setContentsMargins(0, 0, 8, 0)
        self._column.addWidget(self.form)
        self._column.addStretch()
        columns = QHBoxLayout()
        columns.addWidget(self._questions, 2)
        columns.addWidget(self.preview, 3)
        footer = QHBoxLayout()
        footer.addWidget(JobStrip(self.jobs, self), 1)
        footer.addWidget(buttons)
        layout = QVBoxLayout(self)
        layout.addLayout(columns, 1)
        layout.addLayout(footer)
        self.resize(1100, 540)
        self.form.paths.setFocus()
        self._enable()

    def done(self, result: int) -> None:
        self._pause.stop()
        self.jobs.close()
        self.preview.jobs.close()
        super().done(result)

    def _work(self, intake: Intake) -> _Work:
        raise NotImplementedError

    def _report(self, imported: Imported) -> list[str]:
        """What to tell the user besides the import's own notes."""
        return []

    def _intake(self) -> Intake | None:
        try:
            return self.form.intake()
        except FrameLinkError:
            return None

    def _form_changed(self) -> None:
        self._pause.start()
        self._enable()

    def _enable(self) -> None:
        is_idle = not self.jobs.is_running()
        self._questions.setEnabled(is_idle)
        self.parser_offer.setEnabled(is_idle)
        self._buttons.setVisible(is_idle)  # the progress strip has its own Cancel
        self.import_button.setEnabled(is_idle and self._intake() is not None)

    def _show_preview(self) -> None:
        try:
            self.preview.show_intake(self.form.intake())
        except FrameLinkError as error:
            self.preview.show_failure(error)

    def _start(self) -> None:
        if (intake := self._intake()) is not None:
            self._pause.stop()
            self.preview.stop()
            self._notes.clear()
            self.jobs.start(
                "import",
                self._work(intake),
                self._finish,
                title=self.tr("Importing"),
                on_error=self._fail,
            )

    def _fail(self, error: Exception) -> None:
        if isinstance(error, ParserNeeded):
            self.preview.show_failure(error)
        else:
            show_error(self, error)

    def _finish(self, imported: Imported) -> None:
        self.accept()
        notes = self._notes
        if len(notes) > _NOTES_SHOWN:
            notes = [*notes[: _NOTES_SHOWN - 2], "…", *notes[-2:]]
        if lines := [*self._report(imported), *notes]:
            show_message(self.parentWidget(), "\n".join(lines))


class NewProjectDialog(ImportDialog):
    """Once accepted, ``project_path`` is a new project file, closed and not yet ranked."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(None, parent)
        self.setWindowTitle(self.tr("New project"))
        self.import_button.setText(self.tr("Create"))
        self.project_path, self.sources = Path(), Sources()
        self.destination = QLineEdit()
        self.destination.setAccessibleName(self.tr("Project file"))
        self.destination.setPlaceholderText(self.tr("Where to keep the project"))
        destination_button = QPushButton(self.tr("Save as…"), autoDefault=False)
        destination_button.clicked.connect(self._choose_destination)
        self.sources_label = ElidedLabel(self._sources_summary(), "muted")
        self.sources_button = QPushButton(self.tr("Sources…"), autoDefault=False)
        self.sources_button.setToolTip(
            self.tr("Other vectors, another FrameNet release, a word list or a parallel corpus")
        )
        self.sources_button.clicked.connect(self._choose_sources)
        self._column.addWidget(plain_label(self.tr("Project"), "heading"))
        self._column.addLayout(with_button(self.destination, destination_button))
        self._column.addLayout(with_button(self.sources_label, self.sources_button))
        self.form.changed.connect(self._suggest_destination)

    def _work(self, intake: Intake) -> _Work:
        typed = self.destination.text().strip()
        path = typed_path(typed) if typed else _free_path(intake)
        if not path.name.lower().endswith(SUFFIX):
            path = Path(f"{path}{SUFFIX}")
        if not path.is_absolute():
            path = starter_path().parent / path
        self.project_path, sources = path, self.sources
        return lambda progress: create_project(
            path, case_frames_of(intake, progress), intake.language, None, sources, progress
        )

    def _suggest_destination(self) -> None:
        if not self.destination.isModified() and (intake := self._intake()):
            self.destination.setText(str(_free_path(intake)))

    def _choose_destination(self) -> None:
        name, _ = QFileDialog.getSaveFileName(
            self,
            self.tr("Save the project as"),
            self.destination.text(),
            self.tr("FrameLink projects") + f" (*{SUFFIX})",
            options=QFileDialog.Option.DontConfirmOverwrite,  # a project is never overwritten
        )
        if name:
            self.destination.setText(name)
            self.destination.setModified(True)

    def _choose_sources(self) -> None:
        dialog = SourcesDialog(self.sources, self)
        if dialog.exec():
            self.sources = dialog.sources
            self.sources_label.setText(self._sources_summary())
        dialog.deleteLater()

    def _sources_summary(self) -> str:
        sources = self.sources
        names = (
            sources.vectors or sources.encoder or "LaBSE",
            sources.framenet or "FrameNet 1.7",
            sources.dictionary,
            sources.parallel_target,
        )
        return ", ".join(Path(name).name for name in names if name)


class AddCaseFramesDialog(ImportDialog):
    """Even a cancelled import may have stored some case frames, so refresh after any outcome."""

    def __init__(self, project: Project, parent: QWidget | None = None) -> None:
        super().__init__(project.language, parent)
        self._project = project
        self.setWindowTitle(self.tr("Add case frames"))
        self.import_button.setText(self.tr("Add"))
        promise = self.tr(
            "Your decisions and repairs are kept. A sense that has drifted waits in Check again."
        )
        self._column.addWidget(plain_label(promise, "muted", wrap=True))

    def _work(self, intake: Intake) -> _Work:
        project = self._project
        return lambda progress: add_case_frames(project, case_frames_of(intake, progress), progress)

    def _report(self, imported: Imported) -> list[str]:
        others = {
            self.tr("Matched to senses by their content: {count:,}"): imported.matched,
            self.tr("Updated: {count:,}"): imported.updated,
            self.tr("Already there: {count:,}"): imported.unchanged,
            self.tr("Left as they were, because they have decisions: {count:,}"): imported.kept,
            self.tr("Waiting in Check again: {count:,}"): imported.check_again,
        }
        added = self.tr("Case frames added: {count:,}").format(count=imported.added)
        return [added, *(text.format(count=number) for text, number in others.items() if number)]


def _free_path(intake: Intake) -> Path:
    """Beside the starter project, named after the file that is imported."""
    folder, stem = starter_path().parent, intake.paths[0].name.partition(".")[0][:50] or "project"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(path for name in names if not (path := folder / f"{name}{SUFFIX}").exists())
