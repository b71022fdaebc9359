"""The sheet for a sense that the corpus lacks."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from engine.lexicon.edits import Add
from framelink_gui.ui.review.sheets import Sheet
from framelink_gui.ui.widgets.basics import filling_label, plain_label

_ROWS = 5
_BETWEEN_FILLERS = re.compile(r"[,;，、；\u3000\t]")


def _field(name: str) -> QLineEdit:
    field = QLineEdit(placeholderText=name)
    field.setAccessibleName(name)
    return field


class NewSenseSheet(Sheet):
    added = Signal(object)

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.add_button(self.tr("Add (Enter)"), self.accept)
        self.predicate = _field(self.tr("Verb"))
        self.rows = [(_field(self.tr("Case")), _field(self.tr("Fillers"))) for _ in range(_ROWS)]
        self.hint = filling_label("muted")
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 5)
        for row, pair in enumerate([(plain_label(self.tr("Verb")), self.predicate), *self.rows]):
            for column, widget in enumerate(pair):
                grid.addWidget(widget, row, column)
        self.body.addLayout(grid)
        self.body.addWidget(self.hint)

    def ask(self, verb: str, cases: Sequence[str]) -> None:
        self.predicate.setText(verb)
        self.predicate.selectAll()
        for (name, fillers), case in zip(self.rows, [*cases, *[""] * _ROWS], strict=False):
            name.setText(case)
            fillers.clear()
        self.hint.setText(self.tr("Give typical nouns for each case, with commas between them."))
        self.present(self.tr("Add a sense"), self.predicate, 34, 0)

    def accept(self) -> None:
        cases: dict[str, Counter[str]] = defaultdict(Counter)
        for name, fillers in self.rows:
            if words := [w.strip() for w in _BETWEEN_FILLERS.split(fillers.text()) if w.strip()]:
                cases[name.text().strip()].update(words)
        if not (predicate := self.predicate.text().strip()) or not cases or "" in cases:
            self.hint.setText(
                self.tr("A sense needs a verb, and fillers beside their case's name.")
            )
            return
        self.dismiss()
        self.added.emit(Add(predicate, cases))

    def focusNextPrevChild(self, forward: bool) -> bool:
        fields = [self.predicate, *(field for row in self.rows for field in row)]
        at = next((at for at, field in enumerate(fields) if field is self.focusWidget()), 0)
        field = fields[(at + 2 * forward - 1) % len(fields)]
        field.setFocus()
        field.selectAll()
        return True
