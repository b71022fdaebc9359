"""A case's fillers, laid out like words on a page, each showing where it is sorted to."""

from itertools import islice

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from framelink_gui.ui.review.panels.fillers import count_text
from framelink_gui.ui.review.repair.sorting import DROPPED, STAYS, Sorting
from framelink_gui.ui.shell import theme

_MOST_CHIPS = 600
"""The rest are reached by searching."""
_CIRCLED = "✕ ②③④⑤⑥⑦⑧⑨"


def place_mark(place: int) -> str:
    return _CIRCLED[place].strip()


def place_color(place: int) -> str:
    return theme.series_color(place - STAYS) if place > STAYS else theme.colors().muted


class Chips(QListWidget):
    clicked_on = Signal(bool)
    """The marked filler was clicked; True if with the right button."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Fillers"))
        self.setProperty("role", "chips")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSpacing(2)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.currentRowChanged.connect(lambda _row: self.viewport().update())
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.words: list[str] = []
        self._labels: list[str] = []
        self._places: dict[int, int] = {}

    @property
    def word(self) -> str | None:
        return self.words[self.currentRow()] if self.currentRow() >= 0 else None

    def show_case(self, sorting: Sorting, case: str, sought: str) -> None:
        counts, sought = sorting.counts(case), sought.casefold()
        self.words = list(islice((w for w in counts if sought in w.casefold()), _MOST_CHIPS))
        estimated = case in sorting.review.case_frame.estimated
        self._labels = [f"{w} {count_text(counts[w], estimated=estimated)}" for w in self.words]
        self._places = {}
        self.clear()
        metrics = self.fontMetrics()
        for label in self._labels:
            chip = QListWidgetItem(self)
            chip.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            # With room for a mark, so that no filler moves when one is picked.
            chip.setSizeHint(
                QSize(metrics.horizontalAdvance(f"② {label}") + 12, metrics.height() + 6)
            )
        self.setCurrentRow(0)
        self.show_places(sorting, case)

    def show_places(self, sorting: Sorting, case: str) -> None:
        colors = theme.colors()
        for row, word in enumerate(self.words):
            place = sorting.place(case, word)
            if self._places.get(row) == place:
                continue
            self._places[row], chip, font = place, self.item(row), self.font()
            font.setStrikeOut(place == DROPPED)
            chip.setFont(font)
            chip.setText(f"{place_mark(place)} {self._labels[row]}".lstrip())
            chip.setForeground(theme.brush(colors.muted if place == DROPPED else colors.text))
            chip.setBackground(
                theme.blend(colors.panel, place_color(place), 0.3 if place > STAYS else 0.06)
            )

    def move_mark(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step is None:
            super().keyPressEvent(event)
        elif 0 <= self.currentRow() + step < self.count():
            self.setCurrentRow(self.currentRow() + step)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if chip := self.currentItem():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(theme.brush(theme.colors().text), 2))
                painter.drawRect(self.visualItemRect(chip).adjusted(1, 1, -1, -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if chip := self.itemAt(event.position().toPoint()):
            self.setCurrentItem(chip)
            self.clicked_on.emit(event.button() == Qt.MouseButton.RightButton)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
