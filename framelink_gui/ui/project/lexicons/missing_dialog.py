"""The LUs that earlier lexicons know and the project has no sense for."""

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from engine.progress import Progress
from framelink_gui.curation.lexicon.hints import sources_of
from framelink_gui.curation.lexicon.missing import MissingUnit, missing_units
from framelink_gui.curation.project import Project
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.widgets.basics import plain_label
from framelink_gui.ui.widgets.overview_page import Listing


class MissingUnitsDialog(QDialog):
    """It is accepted with a ``case_frame`` to open, or else with a lexicon ``to_remove``."""

    def __init__(self, project: Project, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Known LUs Without a Sense"))
        self.case_frame = self.to_remove = ""
        self.jobs = Jobs(self)
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Search"))
        self.search.setPlaceholderText(self.search.accessibleName())
        headings = [
            self.tr("Verb"),
            self.tr("Frame"),
            self.tr("In the project"),
            self.tr("Lexicon"),
        ]
        self.table = Listing(self.windowTitle(), headings)
        self.table.start_over(self.tr("Reading the project"))
        self._advice = plain_label(role="muted", wrap=True)
        self.sources = QComboBox()
        self.sources.setAccessibleName(self.tr("Lexicon"))
        self.remove = QPushButton(self.tr("Remove Its Hints"), autoDefault=False)
        self.remove.setEnabled(False)
        close = QPushButton(self.tr("Close"), autoDefault=False)
        bottom = QHBoxLayout()
        bottom.addWidget(self.sources)
        bottom.addWidget(self.remove)
        bottom.addStretch(1)
        bottom.addWidget(close)
        layout = QVBoxLayout(self)
        for widget in (self._advice, self.search, self.table):
            layout.addWidget(widget)
        layout.addLayout(bottom)
        self.resize(860, 540)
        close.clicked.connect(self.reject)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self.table.setFocus)
        self.table.chosen.connect(self._open)
        self.remove.clicked.connect(self._remove)
        self.finished.connect(self.jobs.close)

        def read(progress: Progress) -> tuple[list[MissingUnit], list[str]]:
            return missing_units(project, progress), sources_of(project)

        self.jobs.start("units", read, lambda found: self._show(*found))

    def _show(self, units: list[MissingUnit], sources: list[str]) -> None:
        self.sources.addItems(sources)
        self.remove.setEnabled(bool(sources))
        self.table.start_over(
            self.tr("Every known LU has an approved sense.")
            if sources
            else self.tr("File ▸ Add an Earlier Lexicon brings in known LUs.")
        )
        for unit in units:
            texts = [unit.lemma, unit.frame, self._state(unit), ", ".join(unit.sources)]
            self.table.add(texts, unit.likeliest)
        self.table.fit_columns(40)
        advice = self.tr(
            "LUs with no approved sense: {count:,}. Enter opens the verb's likeliest sense, which "
            "you can approve or split."
        )
        self._advice.setText(advice.format(count=len(units)))
        self._filter()
        self.table.setFocus()

    def _state(self, unit: MissingUnit) -> str:
        if unit.proposed:
            return self.tr("Proposed for {case_frame}").format(case_frame=unit.likeliest)
        if unit.senses:
            return self.tr("Other senses only: {count:,}").format(count=unit.senses)
        return self.tr("The verb is missing")

    def _filter(self) -> None:
        wanted = self.search.text().strip().casefold().replace("_", " ")
        for row in self.table.rows:
            text = " ".join(map(row.text, range(row.columnCount())))
            row.setHidden(wanted not in text.casefold().replace("_", " "))
        self.table.go_to("")

    def _open(self, case_frame: str) -> None:
        self.case_frame = case_frame
        self.accept()

    def _remove(self) -> None:
        self.to_remove = self.sources.currentText()
        self.accept()
