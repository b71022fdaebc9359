"""Small widgets that every view uses. None of them reads users' text as markup."""

import html
import re
from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHBoxLayout,
    QLabel,
    QScrollBar,
    QSizePolicy,
    QStackedLayout,
    QTabBar,
    QTextBrowser,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)


def plain_label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """A label for any text. ``role`` is "", "muted", "heading", "title" or "warning"."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setProperty("role", role)
    label.setWordWrap(wrap)
    return label


def plain_tip(text: str) -> str:
    """A tool tip that shows ``text`` as it is."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>" if text else ""


def wrapped(name: str, metrics: QFontMetrics, room: int) -> str:
    """A name on as many lines as it needs, broken after underscores where that will do."""
    width_of = metrics.horizontalAdvance
    if width_of(name) <= room:
        return name
    lines = [""]
    for word in re.findall(r":\d+\)?|[^_ +:]*[_ +]|[^_ +:]+|:", name):
        for piece in [word] if width_of(word) <= room else word:
            if lines[-1] and width_of(lines[-1] + piece) > room:
                lines.append("")
            lines[-1] += piece
    return "\n".join(lines)


class ElidedLabel(QLabel):
    """One line. Where it does not fit it is set smaller, and at last ends in an ellipsis."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(" ")
        self.setProperty("role", role)
        self._text = ""
        self.setText(text)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        line = " ".join(text.splitlines())
        if line != self._text:
            self._text = line
            self.setAccessibleDescription(line)
            self.setToolTip(plain_tip(text))
            if self.sizePolicy().horizontalPolicy() != QSizePolicy.Policy.Ignored:
                self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(self._text) + 2, metrics.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area, font, text = self.contentsRect(), self.font(), self._text
        with QPainter(self) as painter:
            needed = self.fontMetrics().horizontalAdvance(text)
            if needed > area.width():
                least = min(font.pointSizeF(), QApplication.font().pointSizeF()) * 0.8
                font.setPointSizeF(max(font.pointSizeF() * 0.96 * area.width() / needed, least))
                painter.setFont(font)
                elide = Qt.TextElideMode.ElideRight
                text = painter.fontMetrics().elidedText(text, elide, area.width())
            painter.drawText(area, self.alignment(), text)


def filling_label(role: str = "") -> ElidedLabel:
    """For text that changes at every step: give it a stretch, and it never asks for more."""
    label = ElidedLabel(role=role)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return label


class Card(QFrame):
    """A panel with a heading. Add controls to ``header`` and content to ``body``."""

    def __init__(self, heading: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.header = QHBoxLayout()
        self.header.setSpacing(8)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(10, 6, 10, 6)
        self.body.setSpacing(4)
        self.body.addLayout(self.header)
        if heading:
            self.set_heading(heading)

    def set_heading(self, heading: str) -> None:
        self.setAccessibleName(heading)
        self.header.insertWidget(0, plain_label(heading, "heading"))


def flat_table(name: str, headings: list[str]) -> QTreeWidget:
    """A list with columns, styled to sit in a ``Card``."""
    table = QTreeWidget()
    table.setRootIsDecorated(False)
    table.setUniformRowHeights(True)
    table.setAllColumnsShowFocus(True)
    table.setAccessibleName(name)
    table.setProperty("role", "flat")
    table.setFrameShape(QFrame.Shape.NoFrame)
    table.setHeaderLabels(headings)
    table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    table.header().setSectionsMovable(False)
    table.header().setMinimumSectionSize(16)
    return table


def keep_room_for(bar: QScrollBar) -> None:
    """For a bar that is always on: one that came and went would have all laid out twice."""
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda least, most: bar.setEnabled(most > least))


def text_view(name: str) -> QTextBrowser:
    """Shows HTML that the caller has escaped. Links only emit ``anchorClicked``."""
    view = QTextBrowser(openLinks=False)
    view.setAccessibleName(name)
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    keep_room_for(view.verticalScrollBar())
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    view.document().setDocumentMargin(0)
    return view


class Tabs(QWidget):
    """Pages under a tab bar. Qt's own repaints its whole page whenever a label in it changes."""

    changed = Signal()

    def __init__(self, pages: Mapping[str, QWidget]) -> None:
        super().__init__()
        self.pages = dict(pages)
        self._bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._bar.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._bar.setAccessibleName(", ".join(pages))
        self._stack = QStackedLayout()
        self.header = QHBoxLayout()
        self.header.addWidget(self._bar)
        self.header.addStretch(1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(self.header)
        layout.addLayout(self._stack, 1)
        for title, page in pages.items():
            self._bar.addTab(title)
            self._stack.addWidget(page)
        self._bar.currentChanged.connect(self._switch)

    @property
    def current(self) -> QWidget:
        return list(self.pages.values())[self._stack.currentIndex()]

    def show_page(self, page: QWidget) -> None:
        self._bar.setCurrentIndex(self._stack.indexOf(page))

    def show_next(self, step: int = 1) -> None:
        self._bar.setCurrentIndex((self._bar.currentIndex() + step) % self._bar.count())

    def _switch(self, index: int) -> None:
        self._stack.setCurrentIndex(index)
        self.changed.emit()
