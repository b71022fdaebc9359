"""The questions that say which case frames to import."""

import os
import re
from pathlib import Path

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QSpinBox,
    QWidget,
)

from engine.formats.case_frames.import_filter import PREDICATE_TYPES, ImportFilter
from engine.induction.examples import SENTENCES_IN_A_SENSE
from engine.languages.registry import profile_for
from framelink_gui.curation.library.reader import open_reader
from framelink_gui.curation.library.sources import STARTER_FILE, Sources
from framelink_gui.curation.senses.intake import Intake
from framelink_gui.ui.project.sources_dialog import PathField
from framelink_gui.ui.widgets.basics import plain_label

_STARTER_LANGUAGE = "ja"
_SUGGESTED_LANGUAGES = (
    _STARTER_LANGUAGE,
    *("ar", "ca", "cs", "da", "de", "el", "en", "es", "fa", "fi", "fr", "hi", "hr", "hu", "it"),
    *("ko", "lt", "lv", "nb", "nl", "pl", "pt", "ro", "ru", "sl", "sv", "tr", "uk", "zh"),
)
_LARGEST_NUMBER = 999_999_999


def typed_path(text: str) -> Path:
    return Path(os.path.expanduser(text.strip().strip('"')))  # noqa: PTH111 (Path's raises on ~x)


def with_button(field: QWidget, button: QPushButton) -> QHBoxLayout:
    row = QHBoxLayout()
    row.addWidget(field, 1)
    row.addWidget(button)
    return row


class IntakeForm(QWidget):
    """``language`` fixes the language, as that of a project which is being added to."""

    changed = Signal()

    def __init__(self, language: str | None = None) -> None:
        super().__init__()
        self._fixed_language = language
        self.starter = QRadioButton(self.tr("The starter set: frequent Japanese verbs"))
        self.file = QRadioButton(self.tr("A file of case frames"))
        self.corpus = QRadioButton(self.tr("A corpus, to build case frames from"))
        self.paths = QLineEdit(clearButtonEnabled=True)
        self.paths.setAccessibleName(self.tr("File to import"))
        self.browse_button = QPushButton(self.tr("File…"), autoDefault=False)
        self.browse_button.setAccessibleName(self.tr("Choose the file to import"))
        self.language = QComboBox(editable=True)
        self.language.setAccessibleName(self.tr("Language"))
        self.language.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.language.setToolTip(self.tr("Choose a language, or type any language code"))
        for code in [language] if language else _SUGGESTED_LANGUAGES:
            self.language.addItem(f"{code}  {QLocale(code).nativeLanguageName()}")
        self.min_frequency = self._number(self.tr("Minimum frequency"), self.tr("Any"))
        self.most_frequent = self._number(self.tr("Most frequent"), self.tr("All"))
        self.most_frequent.setSingleStep(100)
        hint = self.tr("Optional: one verb on each line")
        self.verb_list = PathField(self.tr("Only these verbs"), hint, file=True, folder=False)
        titles = self.tr("Verbs"), self.tr("Adjectives"), self.tr("Copulas"), self.tr("Nouns")
        self.types = dict(zip(PREDICATE_TYPES, map(QCheckBox, titles), strict=True))
        self.examples = self._number(self.tr("Sentences for each sense"), self.tr("None"))
        self.examples.setValue(SENTENCES_IN_A_SENSE)
        self.reads = QCheckBox(self.tr("Tell senses apart by reading (takes minutes)"))
        self.reads.setEnabled(open_reader(Sources()) is not None)
        self.reads.setToolTip(
            self.tr("Gives cleaner senses. It needs the encoder, which is under Resources.")
        )
        self.reads.setChecked(self.reads.isEnabled())
        self.types["verb"].setChecked(True)
        self.file.setChecked(True)
        self.starter.setEnabled(language in (None, _STARTER_LANGUAGE))
        self._lay_out()
        self._connect()
        self._follow_choice()

    def intake(self) -> Intake | None:
        """None until a file is named. Raises ``FrameLinkError`` if the language is no code."""
        paths = (STARTER_FILE,) if self.starter.isChecked() else self._typed_paths()
        if not paths:
            return None
        code = re.split(r"\s", self.language.currentText().strip())[0]
        filters = ImportFilter(
            min_frequency=self.min_frequency.value(),
            most_frequent=self.most_frequent.value() or None,
            predicate_types=tuple(kind for kind, box in self.types.items() if box.isChecked()),
        )
        verb_list = self.verb_list.path()
        return Intake(
            paths,
            _STARTER_LANGUAGE if self.starter.isChecked() else profile_for(code).language,
            self.corpus.isChecked(),
            filters,
            Path(verb_list) if verb_list else None,
            self.examples.value(),
            self.reads.isChecked(),
        )

    def _typed_paths(self) -> tuple[Path, ...]:
        """Several files stand in quotes, as in a file dialog."""
        text = self.paths.text()
        quoted = re.findall(r'"([^"]+)"', text) if self.corpus.isChecked() else []
        return tuple(typed_path(name) for name in quoted or [text] if name.strip())

    def _number(self, name: str, when_zero: str) -> QSpinBox:
        box = QSpinBox(maximum=_LARGEST_NUMBER)
        box.setSpecialValueText(when_zero)
        box.setAccessibleName(name)
        box.setGroupSeparatorShown(True)
        return box

    def _lay_out(self) -> None:
        self._types_box = QWidget()
        grid = QGridLayout(self._types_box)
        grid.setContentsMargins(0, 0, 0, 0)
        for position, box in enumerate(self.types.values()):
            grid.addWidget(box, *divmod(position, 2))
        form = self._rows = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(plain_label(self.tr("Case frames"), "heading"))
        for choice in (self.starter, self.file, self.corpus):
            form.addRow(choice)
        form.addRow(with_button(self.paths, self.browse_button))
        form.addRow(self.tr("Language"), self.language)
        form.addRow(self.tr("Sentences for each sense"), self.examples)
        form.addRow(self.reads)
        form.addRow(plain_label(self.tr("Filters"), "heading"))
        form.addRow(self.tr("Minimum frequency"), self.min_frequency)
        form.addRow(self.tr("Most frequent"), self.most_frequent)
        form.addRow(self.tr("Only these verbs"), self.verb_list)
        form.addRow(self.tr("KCF predicates"), self._types_box)

    def _connect(self) -> None:
        self.browse_button.clicked.connect(self._browse)
        for choice in (self.starter, self.file, self.corpus):
            choice.toggled.connect(self._follow_choice)
        for signal in (
            self.paths.textChanged,
            self.language.currentTextChanged,
            self.min_frequency.valueChanged,
            self.most_frequent.valueChanged,
            self.verb_list.edit.textChanged,
            *(box.toggled for box in self.types.values()),
        ):
            signal.connect(self.changed)

    def _follow_choice(self) -> None:
        is_starter = self.starter.isChecked()
        self.paths.setEnabled(not is_starter)
        self.browse_button.setEnabled(not is_starter)
        self.language.setEnabled(not is_starter and not self._fixed_language)
        self._rows.setRowVisible(self._types_box, self.file.isChecked())
        for field in (self.examples, self.reads):
            self._rows.setRowVisible(field, self.corpus.isChecked())
        if is_starter:
            self.language.setCurrentIndex(0)
        hints = {
            self.starter: self.tr("No file is needed"),
            self.file: self.tr("KCF XML, CSV, TSV, xlsx or JSON Lines"),
            self.corpus: self.tr("CoNLL-U, plain text or KNP output"),
        }
        self.paths.setPlaceholderText(next(hints[each] for each in hints if each.isChecked()))
        self.changed.emit()

    def _browse(self) -> None:
        if self.corpus.isChecked():
            names = QFileDialog.getOpenFileNames(self, self.tr("Choose the corpus files"))[0]
            chosen = names[0] if len(names) == 1 else " ".join(f'"{name}"' for name in names)
        else:
            chosen = QFileDialog.getOpenFileName(self, self.tr("Choose the case frames"))[0]
        self.paths.setText(chosen or self.paths.text())
