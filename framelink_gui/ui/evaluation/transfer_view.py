"""The Transfer view: FRP beside its baselines, on corpora that the user chooses."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from framelink_gui.curation.evaluation.transfer import Comparison, TransferFiles, compare_methods
from framelink_gui.ui.evaluation.transfer_plot import TransferPlot, percent_error
from framelink_gui.ui.project.sources_dialog import PathField
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.widgets.basics import Card, ElidedLabel, flat_table, plain_label

_REQUIRED = ("train", "parallel_english", "parallel_target")
_VECTORS = ("english_vectors", "target_vectors")
_NOTES_SHOWN = 3


class TransferView(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("Transfer"))
        self.comparison: Comparison | None = None
        self._tests: tuple[Path, ...] = ()
        self._notes: list[str] = []
        self.jobs = Jobs(self)
        self.run_button = QPushButton(self.tr("Run"))
        self.run_button.clicked.connect(self._run)
        self.strip = JobStrip(self.jobs, self)
        self.status = plain_label(wrap=True)
        self.notes = plain_label(role="warning", wrap=True)
        self.notes.hide()

        results = QHBoxLayout()
        results.addWidget(self._plot_card(), 3)
        results.addWidget(self._table_card(), 2)
        running = QHBoxLayout()
        running.addWidget(self.run_button)
        running.addWidget(self.status, 1)
        running.addWidget(self.strip, 1)
        layout = QVBoxLayout(self)
        layout.addWidget(self._files_card())
        layout.addLayout(running)
        layout.addWidget(self.notes)
        layout.addLayout(results, 1)
        self.setTabOrder(self.fields["target_vectors"], self.use_encoder)
        self.setTabOrder(self.use_encoder, self.run_button)

        self.jobs.changed.connect(self._update_controls)
        self.jobs.noted.connect(self._note)
        self._update_controls()

    def choose_tests(self, paths: list[Path]) -> None:
        self._tests = tuple(paths)
        self._test_names.setText(", ".join(path.name for path in paths))
        self._update_controls()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.jobs.close()
        super().closeEvent(event)

    def _files_card(self) -> Card:
        parsed, trained = self.tr("Parsed sentences"), self.tr("Optional .vec file; else trained")
        names = {
            "train": (self.tr("English training file"), self.tr("Sentences with PropBank roles")),
            "parallel_english": (self.tr("Parallel corpus, English"), parsed),
            "parallel_target": (self.tr("Parallel corpus, translation"), parsed),
            "alignments": (self.tr("Word alignments"), self.tr("Optional; else learnt")),
            "english_vectors": (self.tr("English vectors"), trained),
            "target_vectors": (self.tr("Target vectors"), trained),
        }
        required, optional = QFormLayout(), QFormLayout()
        self.fields: dict[str, PathField] = {}
        for key, (name, hint) in names.items():
            field = self.fields[key] = PathField(name, hint, file=True, folder=False)
            field.edit.textChanged.connect(self._update_controls)
            (required if key in _REQUIRED else optional).addRow(name, field)
        required.addRow(self.tr("Test files"), self._tests_row())
        self.use_encoder = QCheckBox(self.tr("Use the encoder's token vectors instead"))
        self.use_encoder.setToolTip(self.tr("Reads each word in its sentence. Slow the first time"))
        self.use_encoder.toggled.connect(self._update_controls)
        optional.addRow(self.use_encoder)
        forms = QHBoxLayout()
        forms.setSpacing(24)
        for form, stretch in ((required, 3), (optional, 2)):
            form.setSpacing(6)
            forms.addLayout(form, stretch)
        card = Card(self.tr("Transfer PropBank roles from English"))
        formats = self.tr("CoNLL-2009, Universal Propositions or CoNLL-U, plain or compressed")
        card.header.addWidget(ElidedLabel(formats, "muted"), 1)
        card.body.addLayout(forms)
        return card

    def _tests_row(self) -> QHBoxLayout:
        self._test_names = ElidedLabel(self.tr("Target-language sentences with roles"), "muted")
        button = QPushButton(self.tr("Files…"))
        button.setAccessibleName(self.tr("Choose the test files"))
        button.clicked.connect(self._browse_tests)
        row = QHBoxLayout()
        row.addWidget(self._test_names, 1)
        row.addWidget(button)
        return row

    def _plot_card(self) -> Card:
        self.plot = TransferPlot()
        card = Card(self.plot.accessibleName())
        card.header.addWidget(plain_label(self.tr("Lower is better"), "muted"), 1)
        card.body.addWidget(self.plot)
        return card

    def _table_card(self) -> Card:
        headings = [self.tr("Method"), self.tr("Pairs"), self.tr("Wrong roles (%)")]
        self.table = flat_table(self.tr("Figures"), headings)
        header = self.table.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._fill_table(None)
        card = Card(self.tr("Figures"))
        card.body.addWidget(self.table)
        return card

    def _browse_tests(self) -> None:
        if names := QFileDialog.getOpenFileNames(self, self.tr("Choose the test files"))[0]:
            self.choose_tests([Path(name) for name in names])

    def _update_controls(self) -> None:
        chosen = bool(self._tests) and all(self.fields[key].path() for key in _REQUIRED)
        self.run_button.setEnabled(chosen and not self.jobs.is_running())
        for key in _VECTORS:
            self.fields[key].setEnabled(not self.use_encoder.isChecked())

    def _run(self) -> None:
        chosen = {key: field.path() for key, field in self.fields.items() if field.isEnabled()}
        paths = {key: Path(path) for key, path in chosen.items() if path}
        files = TransferFiles(tests=self._tests, tokens=self.use_encoder.isChecked(), **paths)
        self._notes = []
        self.notes.hide()
        self._show(None)
        self.jobs.start(
            "transfer",
            partial(compare_methods, files),
            self._show,
            title=self.tr("Comparing"),
            on_cancel=lambda: self.status.setText(self.tr("Cancelled.")),
        )

    def _note(self, note: str) -> None:
        self._notes.append(note)
        self.notes.setText("\n".join(self._notes[-_NOTES_SHOWN:]))
        self.notes.show()

    def _show(self, comparison: Comparison | None) -> None:
        self.comparison = comparison
        self.plot.show_comparison(comparison)
        self._fill_table(comparison)
        self.status.clear()
        if comparison is not None:
            text = self.tr("{arguments} test arguments; the parallel corpus gave {pairs} pairs.")
            arguments, pairs = comparison.dt.score.instances, comparison.pairs_found
            self.status.setText(text.format(arguments=f"{arguments:,}", pairs=f"{pairs:,}"))

    def _fill_table(self, comparison: Comparison | None) -> None:
        self.table.clear()
        if comparison is None:
            hint = QTreeWidgetItem(self.table, [self.tr("Press Run to fill this table.")])
            hint.setDisabled(True)
            return
        rows = [
            *((self.tr("Feature representation projection (FRP)"), it) for it in comparison.frp),
            *((self.tr("Annotation projection (AP)"), it) for it in comparison.ap),
            (self.tr("Direct transfer (DT)"), comparison.dt),
            (self.tr("DT without relations"), comparison.dt_without_relations),
            (self.tr("The commonest role"), comparison.majority),
            (self.tr("Subject is A0, all else A1"), comparison.subject_rule),
        ]
        for name, outcome in rows:
            pairs = f"{outcome.pairs:,}" if outcome.pairs else ""
            item = QTreeWidgetItem(self.table, [name, pairs, f"{percent_error(outcome):.1f}"])
            for column in (1, 2):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight)
