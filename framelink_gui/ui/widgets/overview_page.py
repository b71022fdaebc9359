"""What the views of a whole project share: a worker that reads it, and a list to show it in."""

import heapq
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QHelpEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QHBoxLayout,
    QToolTip,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from engine.lexicon.case_frame import CaseFrame
from engine.progress import Progress
from framelink_gui.curation.project import Project
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.desk import Desk
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.widgets.basics import ElidedLabel, plain_tip

_KEY = Qt.ItemDataRole.UserRole
_PADDING = 18
_TO_THE_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class OverviewPage(QWidget):
    """Content goes in ``body``, under a line with a ``hint``, ``controls`` and job progress."""

    case_frame_chosen = Signal(str)

    def __init__(self, project: Project, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.project, self.jobs = project, Jobs(self)
        self.hint = ElidedLabel(role="muted")
        self.controls = QHBoxLayout()
        strip = JobStrip(self.jobs, self)
        top = QHBoxLayout()
        top.setContentsMargins(4, 0, 0, 0)
        top.addStrut(strip.sizeHint().height())
        top.addWidget(self.hint, 3)
        top.addWidget(strip, 1)
        top.addLayout(self.controls)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(6, 4, 6, 0)
        self.body.setSpacing(5)
        self.body.addLayout(top)

    def load(
        self,
        key: str,
        work: Callable[[Progress], Any],
        show: Callable[[Any], object],
        on_error: Callable[[Exception], object] | None = None,
    ) -> None:
        title = self.tr("Reading the project")
        self.jobs.start(key, work, show, title=title, on_error=on_error, usually_quick=True)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.jobs.close()
        super().closeEvent(event)


class WritingPage(OverviewPage):
    """A view in which the annotator also changes the project."""

    changed = Signal()

    def __init__(self, project: Project, name: str, desk: Desk) -> None:
        super().__init__(project, name)
        self.desk = desk

    def announce(self, change: str) -> None:
        self.desk.say(change)
        self.changed.emit()


class Listing(QTreeWidget):
    """Rows of plain text, each with a key. While there are none it says what to do."""

    chosen = Signal(str)
    """The key of a row, on Enter or a double click."""

    def __init__(self, name: str, headings: Sequence[str], figures: Collection[int] = ()) -> None:
        """``figures`` are the columns that hold numbers."""
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "flat")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setSectionsMovable(False)
        self._figures, self._empty_text = figures, ""
        self._buttons: dict[int, QAbstractButton] = {}
        self.set_headings(headings)
        self.itemDoubleClicked.connect(self._choose)

    def bind(self, button: QAbstractButton, *keys: Qt.Key) -> None:
        """Let plain keys press a button while the list has the focus."""
        self._buttons |= dict.fromkeys(keys, button)

    def set_headings(self, headings: Sequence[str]) -> None:
        self.setHeaderItem(self._row(headings))

    def start_over(self, empty_text: str = "") -> None:
        self.clear()
        self._empty_text = empty_text
        self.setAccessibleDescription(empty_text)
        self.viewport().update()

    def add(
        self, texts: Sequence[str], key: str = "", parent: QTreeWidgetItem | None = None
    ) -> QTreeWidgetItem:
        row = self._row(texts)
        row.setData(0, _KEY, key)
        (parent or self.invisibleRootItem()).addChild(row)
        self.setAccessibleDescription("")
        return row

    def _row(self, texts: Sequence[str]) -> QTreeWidgetItem:
        row = QTreeWidgetItem([" ".join(text.splitlines()) for text in texts])
        for column in self._figures:
            row.setTextAlignment(column, _TO_THE_RIGHT)
        return row

    def fit_columns(self, longest: int = 30) -> None:
        """Each as wide as its text, up to ``longest`` characters; the last takes what is left."""
        most = longest * self.fontMetrics().horizontalAdvance("0")
        for column in range(self.columnCount() - 1):
            width = max(self.sizeHintForColumn(column), self.header().sectionSizeHint(column))
            self.setColumnWidth(column, min(width, most) + _PADDING)

    @property
    def rows(self) -> list[QTreeWidgetItem]:
        return self.findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)

    @property
    def current_key(self) -> str:
        return self.key_of(self.currentItem())

    @staticmethod
    def key_of(row: QTreeWidgetItem | None) -> str:
        return row.data(0, _KEY) if row else ""

    def go_to(self, key: str, otherwise: int = 0) -> None:
        """Make the row with ``key`` current, or else the one nearest to a position."""
        if rows := [row for row in self.rows if not row.isHidden()]:
            found = (row for row in rows if key and row.data(0, _KEY) == key)
            self.setCurrentItem(next(found, rows[max(0, min(otherwise, len(rows) - 1))]))

    def _choose(self) -> None:
        if self.current_key:
            self.chosen.emit(self.current_key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in self._buttons:
            self._buttons[event.key()].click()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._choose()

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        QToolTip.showText(
            event.globalPos(), plain_tip(self.indexAt(event.pos()).data() or ""), self
        )
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.topLevelItemCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.colors().muted)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.viewport().rect().adjusted(20, 0, -20, 0), flags, self._empty_text
                )


def tint(row: QTreeWidgetItem, color: str, *columns: int) -> None:
    for column in columns:
        row.setForeground(column, theme.brush(color))


def commonest(counts: Mapping[str, float], number: int) -> list[str]:
    return heapq.nlargest(number, counts, key=counts.__getitem__)


def cases_in_brief(case_frame: CaseFrame, labels: Mapping[str, str | None]) -> str:
    """One line: for each case in ``labels``, its label and its commonest fillers."""
    return "    ".join(
        f"{label}: {', '.join(commonest(case_frame.cases.get(case, {}), 3))}"
        for case, label in labels.items()
    )
