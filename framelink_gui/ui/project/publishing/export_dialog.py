"""Choosing what to export, in which format, and where."""

from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from engine.formats.exports.writing import EXPORT_FORMATS, Content
from engine.lexicon.link import Verdict
from framelink_gui.curation.exports.details import Details
from framelink_gui.curation.reviewing.browsing import EVERYTHING, Query
from framelink_gui.ui.project.publishing.details_dialog import DetailsDialog
from framelink_gui.ui.shell.messages import confirm, run_dialog
from framelink_gui.ui.widgets.basics import ElidedLabel, plain_label
from framelink_gui.ui.widgets.wording import query_summary, status_title


def _ending_of(name: str) -> str:
    return next((ending for ending in EXPORT_FORMATS if name.lower().endswith(ending)), "")


class ExportDialog(QDialog):
    def __init__(
        self, project_file: Path, query: Query, details: Details, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Export"))
        self._folder, self._query = project_file.resolve().parent, query
        self.format = QComboBox()
        self.format.setAccessibleName(self.tr("Format"))
        for title, ending in (
            (self.tr("CSV, for a spreadsheet"), ".csv"),
            (self.tr("JSON"), ".json"),
            (self.tr("SSSOM TSV, for mapping tools"), ".sssom.tsv"),
            (self.tr("A web page to share (HTML)"), ".html"),
            (self.tr("A lexicon in FrameNet's LU XML (zip)"), ".zip"),
            (self.tr("Labelled sentences: JSON Lines"), ".jsonl"),
            (self.tr("Labelled sentences: UIMA XMI, for INCEpTION"), ".xmi"),
        ):
            self.format.addItem(title, ending)
        self.boxes = {verdict: QCheckBox(status_title(verdict)) for verdict in Verdict}
        self.boxes[Verdict.APPROVED].setChecked(True)
        self.filtered = QCheckBox(self.tr("Only the case frames in the list as it is filtered"))
        self.full_text = QCheckBox(self.tr("Also as a full-text corpus"))
        self.checked = QCheckBox(self.tr("Only those that a person has checked"))
        self._credits, self.change = (
            ElidedLabel(),
            QPushButton(self.tr("Change…"), autoDefault=False),
        )
        self.change.clicked.connect(self._describe)
        self._show_details(details)
        self.file = QLineEdit(str(self._folder / f"{project_file.stem}-links.csv"))
        self.file.setAccessibleName(self.tr("File"))
        browse = QPushButton(self.tr("Choose…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.export_button = buttons.addButton(
            self.tr("Export"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        buttons.accepted.connect(self._check)
        buttons.rejected.connect(self.reject)
        verdicts, place, sentences, credits = (QHBoxLayout() for _ in range(4))
        sentences.addWidget(self.checked)
        sentences.addWidget(self.full_text, 1)
        credits.addWidget(self._credits, 1)
        credits.addWidget(self.change)
        for box in self.boxes.values():
            verdicts.addWidget(box)
            box.toggled.connect(self._enable)
        place.addWidget(self.file, 1)
        place.addWidget(browse)
        form = QFormLayout(self)
        saved = self.tr(
            "Your decisions are saved in the project already. An export is a copy for other tools."
        )
        form.addRow(plain_label(saved, "muted", wrap=True))
        form.addRow(self.tr("File"), place)
        form.addRow(self.tr("Format"), self.format)
        form.addRow(self.tr("Verdicts"), verdicts)
        form.addRow("", self.filtered)
        listed = self.tr("The list now: {filters}").format(filters=query_summary(query))
        form.addRow("", plain_label(listed, "muted", wrap=True))
        form.addRow(self.tr("Sentences"), sentences)
        form.addRow(self.tr("Credits"), credits)
        form.addRow(buttons)
        self.setMinimumWidth(640)
        self.format.activated.connect(self._rename)
        self.file.textChanged.connect(self._follow_name)
        self.file.setFocus()
        self.file.selectAll()
        self._enable()

    @property
    def path(self) -> Path:
        """A bare name lies beside the project, and gets the format's ending if it has none."""
        name = self.file.text().strip().strip('"')
        return (
            self._folder
            / Path(name if _ending_of(name) else name + self.format.currentData()).expanduser()
        )

    @property
    def verdicts(self) -> frozenset[Verdict]:
        return frozenset(v for v, box in self.boxes.items() if box.isChecked() and box.isEnabled())

    @property
    def query(self) -> Query:
        return self._query if self.filtered.isChecked() else EVERYTHING

    @property
    def sentences(self) -> bool:
        is_corpus = EXPORT_FORMATS[self.format.currentData()].content is Content.SENTENCES
        return is_corpus or (self.full_text.isEnabled() and self.full_text.isChecked())

    @property
    def checked_only(self) -> bool:
        return self.checked.isEnabled() and self.checked.isChecked()

    def _describe(self) -> None:
        if run_dialog(dialog := DetailsDialog(self.details, self)):
            self._show_details(dialog.details)

    def _show_details(self, details: Details) -> None:
        self.details = details
        licence = details.licence or self.tr("No licence is stated")
        parts = (details.title, "; ".join(filter(None, details.authors)), licence)
        self._credits.setText(" · ".join(filter(None, parts)))

    def _enable(self) -> None:
        self.full_text.setEnabled(self.format.currentData() == ".zip")
        self.checked.setEnabled(EXPORT_FORMATS[self.format.currentData()].content != Content.LINKS)
        for verdict, box in self.boxes.items():
            box.setEnabled(verdict in EXPORT_FORMATS[self.format.currentData()].verdicts)
        self.export_button.setEnabled(bool(self.verdicts and self.file.text().strip()))

    def _rename(self) -> None:
        name = self.file.text().strip()
        self.file.setText(name[: len(name) - len(_ending_of(name))] + self.format.currentData())

    def _follow_name(self, name: str) -> None:
        if ending := _ending_of(name.strip()):
            self.format.setCurrentIndex(self.format.findData(ending))
        self._enable()

    def _browse(self) -> None:
        unasked = QFileDialog.Option.DontConfirmOverwrite
        if path := QFileDialog.getSaveFileName(
            self, self.windowTitle(), str(self.path), options=unasked
        )[0]:
            self.file.setText(path)

    def _check(self) -> None:
        question = self.tr("{name} exists already. Replace it?").format(name=self.path.name)
        if not self.path.exists() or confirm(self, question, self.tr("Replace")):
            self.accept()
