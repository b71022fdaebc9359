"""The offer of a parser model, made when a corpus turns out to be plain text."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from framelink_gui.curation.library.parsers import ParserNeeded, install_parser
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.widgets.basics import plain_label


class ParserOffer(QWidget):
    installed = Signal()

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs, self._language = jobs, ""
        self.text = plain_label(wrap=True)
        self.download_button = QPushButton(self.tr("Download"), autoDefault=False)
        self.download_button.clicked.connect(lambda: self._install(None))
        self.folder_button = QPushButton(self.tr("From a folder…"), autoDefault=False)
        self.folder_button.clicked.connect(self._choose_folder)
        buttons = QHBoxLayout()
        buttons.addWidget(self.download_button)
        buttons.addWidget(self.folder_button)
        buttons.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.text)
        column.addLayout(buttons)
        self.hide()

    def offer(self, needed: ParserNeeded) -> None:
        self._language = needed.language
        if needed.model:
            text = self.tr(
                "spaCy's {model} is a single download of under 50 MB, with a licence of its own. "
                "After that FrameLink works offline."
            )
        else:
            text = self.tr(
                "spaCy publishes no model for this language. Choose the folder of one from "
                "elsewhere, or parse the text into CoNLL-U with Stanza or UDPipe."
            )
        self.text.setText(text.format(model=needed.model))
        self.download_button.setVisible(bool(needed.model))
        self.show()

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, self.tr("Choose a spaCy model")):
            self._install(Path(folder))

    def _install(self, source: Path | None) -> None:
        work = partial(install_parser, self._language, source=source)
        title = self.tr("Installing the parser")
        self._jobs.start("parser", work, lambda _: self.installed.emit(), title=title)
