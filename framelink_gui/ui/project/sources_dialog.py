"""Choosing a project's vectors, FrameNet release and bilingual data."""

from dataclasses import fields
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from engine.errors import FrameLinkError
from engine.vectors.mapping import MappingReport
from framelink_gui.curation.library.sources import Sources, check_sources
from framelink_gui.curation.library.vectors import map_vectors
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.messages import confirm, show_error, show_message
from framelink_gui.ui.widgets.basics import plain_label

_FIELDS_OF_A_SPACE = ((), ("encoder",), ("vectors", "english_vectors"))
"""In the order of the choices."""


class PathField(QWidget):
    def __init__(self, name: str, hint: str, *, file: bool, folder: bool) -> None:
        super().__init__()
        self._name = name
        self.edit = QLineEdit(placeholderText=hint, clearButtonEnabled=True)
        self.edit.setAccessibleName(name)
        self.setFocusProxy(self.edit)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.edit, 1)
        for wanted, text, choose in (
            (file, self.tr("File…"), self._choose_file),
            (folder, self.tr("Folder…"), self._choose_folder),
        ):
            if wanted:
                button = QPushButton(text, autoDefault=False)
                button.setAccessibleName(f"{name}: {text}")
                button.clicked.connect(choose)
                row.addWidget(button)

    def path(self) -> str:
        text = self.edit.text().strip().strip('"')  # Windows quotes a copied path
        return text and str(Path(text).expanduser().resolve())

    def _choose_file(self) -> None:
        self.edit.setText(QFileDialog.getOpenFileName(self, self._name)[0] or self.edit.text())

    def _choose_folder(self) -> None:
        self.edit.setText(QFileDialog.getExistingDirectory(self, self._name) or self.edit.text())


class SourcesDialog(QDialog):
    """Once accepted, ``sources`` holds the choice, and every file in it has been opened."""

    def __init__(self, sources: Sources, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Vectors and other sources"))
        self.sources = sources
        self.jobs = Jobs(self)
        self.fields: dict[str, PathField] = {}
        self.space = QComboBox()
        self.space.setAccessibleName(self.tr("Vectors"))
        self.space.addItem(self.tr("LaBSE (recommended)"))
        self.space.addItem(self.tr("An encoder in a folder"))
        self.space.addItem(self.tr("Aligned word vectors (fastText or MUSE)"))
        self.align_button = QPushButton(
            self.tr("Align these with the word list…"), autoDefault=False
        )
        self.align_button.clicked.connect(self._align)
        self._form = QFormLayout()
        self._add_rows()
        for field in fields(Sources):
            self.fields[field.name].edit.setText(getattr(sources, field.name))
        self.space.setCurrentIndex(2 if sources.vectors else 1 if sources.encoder else 0)
        self.space.currentIndexChanged.connect(self._show_space)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.check)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addLayout(self._form)
        consequence = self.tr("A change ranks the project again. Your decisions are kept.")
        layout.addWidget(plain_label(consequence, "muted", wrap=True))
        layout.addStretch()
        layout.addWidget(JobStrip(self.jobs, self))
        layout.addWidget(buttons)
        self.setMinimumWidth(720)
        self._show_space()

    def check(self) -> None:
        """Accept the choice if its files can be read and the user has seen any warnings."""
        unused = {name for names in _FIELDS_OF_A_SPACE for name in names} - set(
            self._space_fields()
        )
        try:
            chosen = Sources(
                **{name: f.path() for name, f in self.fields.items() if name not in unused}
            )
        except FrameLinkError as error:
            show_error(self, error)
            return
        work, title = partial(check_sources, chosen), self.tr("Checking")
        self.jobs.start("sources", work, partial(self._checked, chosen), title=title)

    def done(self, result: int) -> None:
        self.jobs.close()
        super().done(result)

    def _checked(self, chosen: Sources, warnings: list[str]) -> None:
        if not warnings or confirm(self, "\n\n".join(warnings), self.tr("Use them anyway")):
            self.sources = chosen
            self.accept()

    def _add_rows(self) -> None:
        def add(
            field: str, name: str, hint: str, *, file: bool = True, folder: bool = False
        ) -> None:
            self.fields[field] = PathField(name, hint, file=file, folder=folder)
            self._form.addRow(name, self.fields[field])

        self._form.addRow(self.tr("Vectors"), self.space)
        model = self.tr("A sentence-transformers BERT model")
        add("encoder", self.tr("Encoder"), model, file=False, folder=True)
        add("vectors", self.tr("Your language"), self.tr("A .vec file"))
        add("english_vectors", self.tr("English"), self.tr("A .vec file"))
        self._form.addRow("", self.align_button)
        add("dictionary", self.tr("Word list"), self.tr("Optional: words and their English"))
        corpus = self.tr("Optional: parsed sentences in CoNLL-U")
        add("parallel_english", self.tr("Parallel corpus, English"), corpus)
        add("parallel_target", self.tr("Parallel corpus, your language"), corpus)
        add("framenet", self.tr("FrameNet release"), self.tr("1.7, as shipped"), folder=True)

    def _space_fields(self) -> tuple[str, ...]:
        return _FIELDS_OF_A_SPACE[self.space.currentIndex()]

    def _show_space(self) -> None:
        for names in _FIELDS_OF_A_SPACE:
            for name in names:
                self._form.setRowVisible(self.fields[name], name in self._space_fields())
        self._form.setRowVisible(self.align_button, "vectors" in self._space_fields())

    def _align(self) -> None:
        inputs = [self.fields[name].path() for name in ("vectors", "english_vectors", "dictionary")]
        if not all(inputs):
            show_message(self, self.tr("First choose both .vec files and a word list."))
            return
        target, english, words = map(Path, inputs)
        proposed = str(target.with_name(f"{target.stem}.aligned.vec"))
        if output := QFileDialog.getSaveFileName(
            self, self.tr("Save the aligned vectors"), proposed
        )[0]:
            work = partial(map_vectors, target, english, words, Path(output))
            self.jobs.start(
                "sources", work, partial(self._aligned, output), title=self.tr("Aligning")
            )

    def _aligned(self, output: str, report: MappingReport) -> None:
        self.fields["vectors"].edit.setText(output)
        message = self.tr(
            "Of {words} held-out words, {first} have a translation as their nearest English word, "
            "and {ten} have one among the nearest ten."
        )
        first, ten = (f"{report.precision[rank]:.0%}" for rank in (1, 10))
        show_message(self, message.format(words=report.held_out_words, first=first, ten=ten))
