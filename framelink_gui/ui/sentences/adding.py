"""The dialog that gives a project sentences. The work then goes on in the background."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from engine.induction.examples import SENTENCES_IN_A_SENSE
from engine.progress import Progress
from framelink_gui.curation.library.parsers import ParserNeeded
from framelink_gui.curation.project import Project
from framelink_gui.curation.sentences import starter_corpora
from framelink_gui.curation.sentences.corpus import Attached, attach_corpus
from framelink_gui.ui.project.importing.parser_offer import ParserOffer
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.messages import run_dialog, show_error, show_message
from framelink_gui.ui.widgets.basics import Card, plain_label

if TYPE_CHECKING:
    from framelink_gui.ui.shell.project_tabs import ProjectTabs

JOB = "attach"


class AddSentencesDialog(QDialog):
    def __init__(self, project: Project, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Add Sentences"))
        self._project = project
        self.work: Callable[[Progress], Attached] | None = None
        purpose = self.tr(
            "Each use of a verb goes to the sense that it fits, up to {count} a sense. Counts and "
            "decisions stay as they are, and you can go on reviewing meanwhile."
        )
        layout = QVBoxLayout(self)
        layout.addWidget(plain_label(purpose.format(count=SENTENCES_IN_A_SENSE), wrap=True))
        self.files_button = QPushButton(self.tr("Choose files…"))
        self.files_button.clicked.connect(self._choose_files)
        kinds = self.tr("CoNLL-U, KNP output or plain text, in the project's language.")
        layout.addWidget(_card(self.tr("Your own corpus"), kinds, self.files_button))
        if project.language == starter_corpora.LANGUAGE:
            layout.addWidget(self._starter_card())
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        layout.addWidget(buttons)
        self.setMinimumWidth(34 * self.fontMetrics().height())

    def _starter_card(self) -> Card:
        size = starter_corpora.download_size()
        fetch = self.tr("Download {size} MB").format(size=f"{size / 1e6:,.0f}")
        self.starter_button = QPushButton(fetch if size else self.tr("Add the copy found"))
        self.starter_button.clicked.connect(lambda: self._take_starter(None))
        self.folder_button = QPushButton(self.tr("From a folder…"))
        self.folder_button.clicked.connect(self._choose_folder)
        about = self.tr(
            "NLTK's JEITA corpus (literature from Aozora Bunko and Project Sugita Genpaku) and KNB "
            "corpus (blogs). Each text keeps its own licence. Reading them takes a few minutes."
        )
        title = self.tr("The starter project's sentences")
        return _card(title, about, self.starter_button, self.folder_button)

    def _choose_files(self) -> None:
        project = self._project
        if paths := QFileDialog.getOpenFileNames(self, self.windowTitle())[0]:
            self.work = lambda progress: attach_corpus(project, paths, progress)
            self.accept()

    def _choose_folder(self) -> None:
        title = self.tr("The folder that holds jeita and knbc")
        if folder := QFileDialog.getExistingDirectory(self, title):
            self._take_starter(Path(folder))

    def _take_starter(self, folder: Path | None) -> None:
        project = self._project
        self.work = lambda p: starter_corpora.attach_starter_corpora(project, p, folder)
        self.accept()


class ParserDialog(QDialog):
    """Accepted once the parser is installed."""

    def __init__(self, needed: ParserNeeded, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Plain text needs a parser"))
        self._jobs = Jobs(self)
        self.offer = ParserOffer(self._jobs)
        self.offer.installed.connect(self.accept)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget in (self.offer, JobStrip(self._jobs, self), buttons):
            layout.addWidget(widget)
        self.offer.offer(needed)
        self.finished.connect(self._jobs.close)


def _card(title: str, about: str, *buttons: QPushButton) -> Card:
    card, row = Card(title), QHBoxLayout()
    card.body.addWidget(plain_label(about, "muted", wrap=True))
    card.body.addLayout(row)
    row.addStretch()
    for button in buttons:
        row.addWidget(button)
    return card


def add_sentences(host: "ProjectTabs") -> None:
    if host.jobs.is_running(JOB):
        host.say(QCoreApplication.translate("Adding", "Sentences are still being added."))
        return
    dialog = AddSentencesDialog(host.project, host)
    if run_dialog(dialog) and dialog.work:
        _start(host, dialog.work)


def _start(host: "ProjectTabs", work: Callable[[Progress], Attached]) -> None:
    def failed(error: Exception) -> None:
        host.catch_up()
        if not isinstance(error, ParserNeeded):
            show_error(host, error)
        elif run_dialog(ParserDialog(error, host)):
            _start(host, work)

    def done(attached: Attached) -> None:
        host.catch_up()
        # A box would take the keys of someone who has gone on reviewing.
        if attached.added:
            host.say(_summary(attached))
        else:
            show_message(host, _summary(attached))

    def cancelled() -> None:
        host.catch_up()
        host.say(
            QCoreApplication.translate(
                "Adding", "Stopped. Adding the same corpus again completes the work."
            )
        )

    title = QCoreApplication.translate("Adding", "Adding sentences")
    host.jobs.start(JOB, work, done, title=title, on_error=failed, on_cancel=cancelled)


def _summary(attached: Attached) -> str:
    return QCoreApplication.translate(
        "Adding",
        "Uses added: {0.added:,}; O shows them. Already there: {0.known:,}. Beyond a full sample: "
        "{0.spare:,}. Of other verbs: {0.unknown:,}. Sense unclear: {0.unclear:,}.",
    ).format(attached)
