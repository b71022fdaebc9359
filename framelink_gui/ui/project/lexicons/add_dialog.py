"""Choosing an earlier lexicon, and seeing what it would add."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from engine.errors import FrameLinkError, describe
from framelink_gui.curation.lexicon.earlier import Lexicon, examine_lexicon
from framelink_gui.curation.project import Project
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.messages import show_error
from framelink_gui.ui.widgets.basics import plain_label


class AddLexiconDialog(QDialog):
    def __init__(self, project: Project, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Add an Earlier Lexicon"))
        self._project, self.jobs = project, Jobs(self)
        self._path: Path | None = None
        self.lexicon: Lexicon | None = None
        self.file = QLineEdit()
        self.file.setAccessibleName(self.tr("File or folder"))
        self.file.setPlaceholderText(self.file.accessibleName())
        place = QHBoxLayout()
        place.addWidget(self.file, 1)
        for title, folder in ((self.tr("File…"), False), (self.tr("Folder…"), True)):
            button = QPushButton(title, autoDefault=False)
            button.clicked.connect(lambda _=False, folder=folder: self._browse(folder))
            place.addWidget(button)
        self.summary = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.summary.setAccessibleName(self.tr("What the lexicon holds"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.add_button = buttons.addButton(self.tr("Add"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        advice = self.tr(
            "A table of lemmas and frames, or a FrameNet release's LU XML. Each pair becomes a "
            "hint: it lifts that frame in the ranking of the verb's senses, and decides nothing."
        )
        bottom = QHBoxLayout()
        bottom.addWidget(JobStrip(self.jobs, self), 1)
        bottom.addWidget(buttons)
        layout = QVBoxLayout(self)
        layout.addWidget(plain_label(advice, wrap=True))
        layout.addLayout(place)
        layout.addWidget(self.summary, 1)
        layout.addLayout(bottom)
        self.resize(640, 380)
        self.add_button.setEnabled(False)
        # Folders on the way to a file are not searched while its name is being typed.
        self.file.textChanged.connect(lambda: self._examine(folders=False))
        self.file.editingFinished.connect(lambda: self._examine(folders=True))
        self.jobs.noted.connect(self.summary.appendPlainText)

    def done(self, result: int) -> None:
        self.file.blockSignals(True)
        self.jobs.close()
        super().done(result)

    def _browse(self, folder: bool) -> None:
        if folder:
            name = QFileDialog.getExistingDirectory(self, self.windowTitle())
        else:
            name, _ = QFileDialog.getOpenFileName(self, self.windowTitle())
        if name:
            self.file.setText(name)
            self._examine(folders=True)

    def _examine(self, *, folders: bool) -> None:
        path = self._named(folders)
        if path == self._path:
            return
        self._path, self.lexicon = path, None
        self.add_button.setEnabled(False)
        self.summary.clear()
        self.jobs.cancel("examine")
        if path:
            work, title = partial(examine_lexicon, self._project, path), self.tr("Reading")
            show = partial(self._show, path)
            self.jobs.start("examine", work, show, title=title, on_error=self._refuse)

    def _named(self, folders: bool) -> Path | None:
        name = self.file.text().strip().strip('"')
        with suppress(OSError, RuntimeError):  # too long, or the home of no user
            path = self._project.path.parent / Path(name).expanduser()
            if path.is_file() or (name and folders):
                return path
        return None

    def _show(self, path: Path, lexicon: Lexicon) -> None:
        if path != self._path:
            return
        self.lexicon = lexicon
        self.add_button.setEnabled(bool(lexicon.pairs))
        lines = [self.tr("New hints: {count:,}.").format(count=lexicon.pairs)]
        for text, count in (
            (self.tr("In the project already: {count:,}."), lexicon.held),
            (self.tr("Left out as not verbs: {count:,}."), lexicon.other_words),
        ):
            lines += [text.format(count=count)] if count else []
        for text, names in (
            (self.tr("Unknown frames, which are left out ({count:,}):"), lexicon.unknown_frames),
            (
                self.tr("Verbs that the project lacks, kept for later ({count:,}):"),
                lexicon.unknown_verbs,
            ),
        ):
            lines += ["", text.format(count=len(names)), ", ".join(names)] if names else []
        self.summary.appendPlainText("\n".join(lines))
        self.summary.verticalScrollBar().setValue(0)

    def _refuse(self, error: Exception) -> None:
        if isinstance(error, FrameLinkError | OSError):
            self.summary.setPlainText(describe(error))
        else:
            show_error(self, error)
