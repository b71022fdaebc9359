"""The Evaluation view: how well the ranker does on a gold file or on the approved links."""

from pathlib import Path

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from engine.evaluation.report import Report
from engine.progress import Progress
from framelink_gui.curation.evaluation.scoring import evaluate_project
from framelink_gui.curation.library.sources import EncoderNeeded
from framelink_gui.curation.project import Project
from framelink_gui.ui.evaluation.plots import CalibrationPlot, LambdaAccuracyPlot, RecallPlot
from framelink_gui.ui.evaluation.tables import ReportWording, TextTable
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.messages import ask_to_download_encoder, show_error
from framelink_gui.ui.widgets.basics import Card, plain_label


class EvaluationView(QWidget):
    case_frame_chosen = Signal(str)

    def __init__(self, project: Project, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("Evaluation"))
        self._project, self._wording = project, ReportWording(self)
        self.report: Report | None = None
        self._notes: list[str] = []
        self.jobs = Jobs(self)
        self.jobs.noted.connect(self._note)
        self.basis = plain_label(
            self.tr("Choose the links that count as right, then press Evaluate."), wrap=True
        )
        results = QGridLayout()
        results.addWidget(self._table_card(), 0, 0, 1, 3)
        results.addWidget(self._error_card(), 0, 3, 1, 3)
        for position, card in enumerate(self._plot_cards()):
            results.addWidget(card, 1, 2 * position, 1, 2)
        for column in range(6):
            results.setColumnStretch(column, 1)
        results.setRowStretch(0, 1)
        results.setRowStretch(1, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(self._controls())
        layout.addWidget(self.basis)
        layout.addLayout(results, 1)

    def _controls(self) -> QHBoxLayout:
        self.gold = QComboBox()
        self.gold.setAccessibleName(self.tr("Gold links"))
        self.gold.addItem(self.tr("This project's approved links"), None)
        self.browse_button = QPushButton(self.tr("Gold file…"))
        self.browse_button.clicked.connect(self._browse)
        self.cross_validate = QCheckBox(self.tr("Cross-validate"))
        self.cross_validate.setChecked(True)
        self.cross_validate.setToolTip(
            self.tr("Let the ranker learn from the links of other verbs, as it does while you work")
        )
        self.compare = QCheckBox(self.tr("Compare settings"))
        self.compare.setToolTip(self.tr("Add the paper's three settings, each with λ tuned"))
        self.run_button = QPushButton(self.tr("Evaluate"))
        self.run_button.clicked.connect(lambda: self._run(may_download=False))
        row = QHBoxLayout()
        row.addWidget(plain_label(self.tr("Gold links")))
        for control in (self.gold, self.browse_button, self.cross_validate, self.compare):
            row.addWidget(control)
        row.addWidget(self.run_button)
        row.addStretch()
        row.addWidget(JobStrip(self.jobs, self), 1)
        return row

    def _table_card(self) -> Card:
        wording = self._wording
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(self.tr("Figures"))
        self.tabs.tabBar().setAccessibleName(self.tabs.accessibleName())
        self._tables = []
        for name, rows_of in (
            (self.tr("Recall"), wording.recall),
            (self.tr("Role accuracy"), wording.roles),
            (self.tr("Recall by setting"), wording.recall_by_setting),
            (self.tr("Roles by setting"), wording.roles_by_setting),
            (self.tr("Significance"), wording.significance),
        ):
            table = TextTable(name)
            table.show_text(self.tr("Press Evaluate to fill this table."))
            self.tabs.addTab(table, name)
            self._tables.append((table, rows_of))
        card = Card()
        card.body.addWidget(self.tabs)
        return card

    def _error_card(self) -> Card:
        self.errors = TextTable(self.tr("Errors"), widest=22)
        self.errors.show_text(self.tr("Press Evaluate to list wrong frames and roles."))
        self.errors.clicked.connect(self._open_error)
        self.errors.activated.connect(self._open_error)
        card = Card(self.tr("Errors"))
        card.header.addWidget(plain_label(self.tr("Click one to review it"), "muted"), 1)
        card.body.addWidget(self.errors)
        return card

    def _plot_cards(self) -> list[Card]:
        accuracy = self.tr("Accuracy")
        self.plots = (
            RecallPlot(self.tr("Recall against k"), self.tr("Frames shown, k"), self.tr("Recall")),
            LambdaAccuracyPlot(self.tr("Accuracy against λ"), "λ", accuracy),
            CalibrationPlot(self.tr("Calibration"), self.tr("First frame's probability"), accuracy),
        )
        cards = [Card(plot.accessibleName()) for plot in self.plots]
        for card, plot in zip(cards, self.plots, strict=True):
            plot.show_report(None)
            card.body.addWidget(plot)
        return cards

    def _browse(self) -> None:
        kinds = self.tr("Gold links (*.jsonl);;All files (*)")
        name, _ = QFileDialog.getOpenFileName(self, self.tr("Choose a gold file"), "", kinds)
        if name:
            self.gold.removeItem(1)
            self.gold.addItem(Path(name).name, name)
            self.gold.setCurrentIndex(1)

    def _run(self, *, may_download: bool) -> None:
        project, name = self._project, self.gold.currentData()
        cross_validate, tables = self.cross_validate.isChecked(), self.compare.isChecked()

        def work(progress: Progress) -> Report:
            return evaluate_project(
                project,
                Path(name) if name else None,
                progress,
                cross_validate=cross_validate,
                tables=tables,
                may_download=may_download,
            )

        self._notes = []
        if name is None:
            self._note(
                self.tr("Links approved from the ranker's own suggestions tend to flatter it.")
            )
        self.jobs.start(
            "evaluate", work, self.show_report, title=self.tr("Evaluating"), on_error=self._fail
        )

    def _note(self, text: str) -> None:
        self._notes.append(text)

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, EncoderNeeded):
            show_error(self, error)
        elif ask_to_download_encoder(self, error.size):
            self._run(may_download=True)

    def show_report(self, report: Report) -> None:
        self.report = report
        self.basis.setText(" ".join([self._wording.basis(report), *self._notes]))
        for table, rows_of in self._tables:
            if len(rows := rows_of(report)) > 1:
                table.show_rows(rows)
            else:
                table.show_text(self.tr("Tick Compare settings, then press Evaluate."))
        if report.mistakes:
            self.errors.show_rows(self._wording.mistakes(report))
        else:
            self.errors.show_text(self.tr("Every frame and role was right."))
        for plot in self.plots:
            plot.show_report(report)

    def _open_error(self, index: QModelIndex) -> None:
        if self.report and self.report.mistakes:
            self.case_frame_chosen.emit(self.report.mistakes[index.row()].case_frame)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.jobs.close()
        super().closeEvent(event)
