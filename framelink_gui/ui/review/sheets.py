"""Small questions that float over the Review tab.

They are not windows of their own, so they have the keyboard at once and miss no key.
"""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QPushButton, QTreeWidgetItem, QWidget

from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.basics import Card, ElidedLabel, flat_table

_STEPS: dict[int, int] = {
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_PageDown: 9,
    Qt.Key.Key_PageUp: -9,
}


class Sheet(Card):
    closed = Signal()

    def __init__(self, page: QWidget) -> None:
        super().__init__(parent=page)
        self.setProperty("role", "sheet")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.title = ElidedLabel(role="heading")
        self.header.addWidget(self.title, 1)
        self.add_button(self.tr("Cancel (Esc)"), self.dismiss)
        self.body.setContentsMargins(12, 8, 12, 10)
        self.hide()

    def add_button(self, text: str, slot: Callable[[], None]) -> None:
        button = QPushButton(text)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(slot)
        self.header.insertWidget(1, button)

    def present(self, title: str, focus: QWidget, width: int, height: int) -> None:
        """``width`` and ``height`` count lines of text, so that sheets grow with the text size."""
        page, line = self.parentWidget(), self.fontMetrics().height()
        assert page is not None
        self.title.setText(title)
        self.setAccessibleName(title)
        height = max(height * line, self.minimumSizeHint().height())
        self.resize(min(width * line, page.width() - 24), min(height, page.height() - 24))
        top = min(page.height() // 4, (page.height() - self.height()) // 2)
        self.move((page.width() - self.width()) // 2, top)
        self.show()
        self.raise_()
        focus.setFocus()

    def dismiss(self) -> None:
        if not self.isHidden():
            self.closed.emit()
            self.hide()

    def accept(self) -> None:
        """What Enter does."""
        raise NotImplementedError

    def take(self, action: str) -> bool:
        """Act on an action that arrives by its Ctrl form or button; False if it is not for us."""
        if action == "approve":
            self.accept()
        return action == "approve"

    def focusNextPrevChild(self, forward: bool) -> bool:
        return True  # Tab must not carry the keyboard to the panels underneath.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.accept()
        event.accept()


@dataclass(frozen=True)
class Choice:
    value: Any
    name: str
    figure: str = ""
    detail: str = ""


class Picker(Sheet):
    """Type to narrow a list; Enter takes the marked row, a digit takes that row."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.field = QLineEdit()
        self.field.setAccessibleName(self.tr("Text to look for"))
        self.field.textEdited.connect(self._edit)
        self.table = flat_table(self.tr("Matches"), ["", "", "", ""])
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.itemClicked.connect(self.accept)
        self._hint = ElidedLabel(role="muted")
        for widget in (self.field, self.table, self._hint):
            self.body.addWidget(widget)
        self._advice, self._free_text = "", False
        self.choices: Sequence[Choice] = ()
        self._find: Callable[[str], Sequence[Choice]] = lambda _text: ()
        self._on_choice: Callable[[Any], object] = lambda _value: None

    def ask(
        self,
        title: str,
        prompt: str,
        headings: list[str],
        find: Callable[[str], Sequence[Choice]],
        on_choice: Callable[[Any], object],
        *,
        advice: str = "",
        free_text: bool = False,
    ) -> None:
        """With ``free_text``, a digit after other letters is text."""
        self._advice, self._free_text = advice, free_text
        self._find, self._on_choice = find, on_choice
        self.table.setHeaderLabels(["", *headings])
        self.field.clear()
        self.field.setPlaceholderText(prompt)
        self._edit("")
        self.present(title, self.field, 42, 18)

    def accept(self) -> None:
        self._take(self.table.currentIndex().row())

    def _take(self, row: int) -> None:
        if 0 <= row < len(self.choices):
            self.dismiss()
            self._on_choice(self.choices[row].value)

    def _edit(self, text: str) -> None:
        last = unicodedata.normalize("NFKC", text[-1:])
        if last.isdecimal() and not (self._free_text and len(text) > 1):
            self.field.setText(text[:-1])
            self._take(int(last) - 1)
            return
        self.choices = self._find(text)
        self.table.clear()
        for row, choice in enumerate(self.choices, 1):
            key = str(row) if row <= 9 else ""
            item = QTreeWidgetItem(self.table, [key, choice.name, choice.figure, choice.detail])
            for column in (0, 2, 3):
                item.setForeground(column, theme.brush(theme.colors().muted))
        self._mark(0)
        self._hint.setText(
            self._advice or self.tr("A digit or Enter chooses; ↑ and ↓ move.")
            if self.choices
            else self.tr("Nothing matches. Try fewer letters, or another English word.")
        )

    def _mark(self, row: int) -> None:
        if item := self.table.topLevelItem(min(max(row, 0), len(self.choices) - 1)):
            self.table.setCurrentItem(item)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._mark(self.table.currentIndex().row() + _STEPS[event.key()])
        super().keyPressEvent(event)


class Question(Sheet):
    """Asks for one line of text."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.add_button(self.tr("Save (Enter)"), self.accept)
        self.field, self.hint = QLineEdit(), ElidedLabel(role="muted")
        self.body.addWidget(self.field)
        self.body.addWidget(self.hint)
        self._on_answer: Callable[[str], object] = lambda _text: None

    def ask(self, title: str, text: str, hint: str, on_answer: Callable[[str], object]) -> None:
        self._on_answer = on_answer
        self.field.setAccessibleName(title)
        self.field.setText(text)
        self.hint.setText(hint)
        self.present(title, self.field, 34, 0)

    def accept(self) -> None:
        self.dismiss()
        self._on_answer(self.field.text().strip())
