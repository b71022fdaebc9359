"""A labelled heat map with a value in each cell."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolTip, QWidget

from engine.arrays import Floats
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.basics import keep_room_for, plain_tip

Cell = tuple[int, int]
"""Row and column."""

_PADDING = 8
_CENTER = Qt.AlignmentFlag.AlignCenter


@dataclass(frozen=True)
class Grid:
    rows: Sequence[str]
    columns: Sequence[str]
    values: Floats
    """(rows, columns); NaN where there is no value."""
    outlined: Collection[Cell] = ()
    flagged: Collection[Cell] = ()
    """Cells with a mark in their corner."""
    bold_columns: Collection[int] = ()
    active_row: int | None = None
    pin_last_column: bool = False
    """Keep the last column in sight while the others scroll, and out of the colour scale."""
    limits: tuple[float, float] | None = None
    """The values of the palest and the deepest colour; by default the lowest and highest."""

    def differs_only_in_pinned_column(self, other: "Grid") -> bool:
        return (
            self.pin_last_column
            and vars(self) | {"values": None} == vars(other) | {"values": None}
            and np.array_equal(self.values[:, :-1], other.values[:, :-1], equal_nan=True)
        )


def short_number(value: float) -> str:
    """Two decimals with no leading zero, as the papers write them."""
    return "–" if math.isnan(value) else f"{value:.2f}".replace("0.", ".", int(abs(value) < 1))


def _two_lines(label: str) -> str:
    """Break a long name at the underscore or space nearest its middle."""
    breaks = [at + 1 for at, character in enumerate(label[:-2]) if character in "_ "]
    if len(label) <= 9 or not breaks or "\n" in label:
        return label
    at = min(breaks, key=lambda at: abs(at - len(label) / 2))
    return f"{label[:at].rstrip()}\n{label[at:]}"


def _fitted(widths: list[int], room: int, *, pinned: bool) -> list[int]:
    """Widen the columns to fill the room, so that at first none is cut in half."""
    if sum(widths) <= room:
        return [width + min((room - sum(widths)) // len(widths), 4 * _PADDING) for width in widths]
    room -= widths[-1] * pinned
    whole = sum(edge <= room for edge in accumulate(widths))
    extra, rest = divmod(room - sum(widths[:whole]), max(whole, 1))
    return [width + (extra + (at < rest)) * (at < whole) for at, width in enumerate(widths)]


@lru_cache(maxsize=4096)
def _size_of(font: QFont, label: str) -> QSize:
    return QFontMetrics(font).size(0, label)


@lru_cache(maxsize=1024)
def _numerals(text: str, font: QFont, ink: str, ratio: float) -> QPixmap:
    """A matrix has dozens of values, and a picture is drawn in a tenth of a text's time."""
    size = _size_of(font, text)
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(QRect(QPoint(), size), _CENTER, text)
    return picture


class HeatMap(QAbstractScrollArea):
    """Draws a ``Grid``. The row labels stay put while the columns scroll."""

    cell_clicked = Signal(int, int)

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        keep_room_for(self.horizontalScrollBar())
        self.horizontalScrollBar().setSingleStep(40)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.grid: Grid | None = None
        self._empty_text = ""
        self._edges = [0]
        self._value_fonts: list[QFont] = []
        self._label_width = self._header_height = self._row_height = 0
        theme.on_change(self._lay_out)

    def show_grid(self, grid: Grid) -> None:
        shown, self.grid = self.grid, grid
        self.setAccessibleDescription("; ".join(map(self._describe, grid.outlined)))
        if shown is not None and grid.differs_only_in_pinned_column(shown):
            last = len(grid.columns) - 1
            self.viewport().update(
                self.cell_rect(0, last) | self.cell_rect(len(grid.rows) - 1, last)
            )
            return
        if shown is None or shown.columns != grid.columns:
            self.horizontalScrollBar().setValue(0)
        self._lay_out()

    def show_text(self, text: str) -> None:
        """Show what to do next in place of a grid."""
        self.grid, self._empty_text = None, text
        self.setAccessibleDescription(text)
        self._lay_out()

    def cell_rect(self, row: int, column: int) -> QRect:
        """Where a cell is, in the viewport."""
        width = self._edges[column + 1] - self._edges[column]
        left = self._label_width + self._edges[column] - self.horizontalScrollBar().value()
        if column == self._pinned():
            left = self._scrolling_area().right() + 1
        return QRect(left, self._header_height + row * self._row_height, width, self._row_height)

    def reveal(self, column: int) -> None:
        if column != self._pinned():
            bar = self.horizontalScrollBar()
            least = self._edges[column + 1] - self._scrolling_area().width()
            bar.setValue(min(max(bar.value(), least), self._edges[column]))

    def height_for(self, rows: int) -> int:
        """The least height at which ``rows`` rows are legible."""
        line = self.fontMetrics().height()
        return (
            (line + 2) * rows + round(1.7 * line) + self.horizontalScrollBar().sizeHint().height()
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(120, self.height_for(len(self.grid.rows) if self.grid else 2))

    def _pinned(self) -> int | None:
        return len(self.grid.columns) - 1 if self.grid and self.grid.pin_last_column else None

    def _scrolling_area(self) -> QRect:
        pinned = 0 if self._pinned() is None else self._edges[-1] - self._edges[-2]
        room = min(self.viewport().width() - self._label_width, self._edges[-1]) - pinned
        return QRect(self._label_width, 0, room, self.viewport().height())

    def _lay_out(self) -> None:
        self.viewport().update()
        if self.grid is None or not self.grid.rows or not self.grid.columns:
            self.horizontalScrollBar().setRange(0, 0)
            return
        body = QFontMetrics(theme.scaled(self.font(), bold=True))
        header, least = theme.scaled(self.font(), 0.85, bold=True), body.horizontalAdvance("-0.00")
        self._value_fonts = [theme.scaled(self.font(), 0.95, bold=bold) for bold in (False, True)]
        widest = max(map(body.horizontalAdvance, self.grid.rows))
        self._label_width = min(widest + 2 * _PADDING, self.width() // 3)
        sizes = [_size_of(header, _two_lines(label)) for label in self.grid.columns]
        widths = [max(size.width(), least) + _PADDING for size in sizes]
        room = self.viewport().width() - self._label_width
        self._edges = [0, *accumulate(_fitted(widths, room, pinned=self.grid.pin_last_column))]
        self._header_height = max(size.height() for size in sizes) + 2
        fair = (self.viewport().height() - self._header_height) // len(self.grid.rows)
        self._row_height = min(fair, round(body.height() * 1.8))
        self.horizontalScrollBar().setRange(0, max(self._edges[-1] - room, 0))
        self.horizontalScrollBar().setPageStep(room)

    def _cell_at(self, point: QPoint) -> Cell | None:
        if self.grid is None or point.x() < self._label_width:
            return None
        for column in reversed(range(len(self.grid.columns))):
            for row in range(len(self.grid.rows)):
                if self.cell_rect(row, column).contains(point):
                    return row, column
        return None

    def _describe(self, cell: Cell) -> str:
        assert self.grid is not None
        value = short_number(self.grid.values[cell])
        return f"{self.grid.rows[cell[0]]} × {self.grid.columns[cell[1]]}: {value}"

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar, turn = self.horizontalScrollBar(), event.angleDelta()
        bar.setValue(bar.value() - (turn.x() or turn.y()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cell = self._cell_at(event.position().toPoint())
        if cell is not None and event.button() == Qt.MouseButton.LeftButton:
            self.cell_clicked.emit(*cell)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            cell = self._cell_at(event.pos())
            QToolTip.showText(event.globalPos(), plain_tip(self._describe(cell) if cell else ""))
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, grid, area = theme.colors(), self.grid, self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(area, colors.panel)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if grid is None or not grid.rows or not grid.columns:
                painter.setPen(colors.muted)
                painter.drawText(area, _CENTER | Qt.TextFlag.TextWordWrap, self._empty_text)
                return
            self._paint_row_labels(painter, grid)
            scaled = grid.values[:, : self._pinned()]
            known = scaled[np.isfinite(scaled)]
            low, high = grid.limits or ((known.min(), known.max()) if known.size else (0, 1))
            depths = np.nan_to_num(np.clip((grid.values - low) / ((high - low) or 1), 0, 1))
            scrolling, pinned = self._scrolling_area(), self._pinned()
            dirty = scrolling & event.rect()
            shift = self._label_width - self.horizontalScrollBar().value()
            left, right = dirty.left() - shift, dirty.right() - shift
            for column, (start, end) in enumerate(pairwise(self._edges)):
                if column == pinned or (dirty.isValid() and start <= right and end > left):
                    clip = area if column == pinned else scrolling
                    painter.setClipRect(clip)
                    self._paint_column(painter, grid, column, depths[:, column])

    def _paint_row_labels(self, painter: QPainter, grid: Grid) -> None:
        for row, label in enumerate(grid.rows):
            active = row == grid.active_row
            painter.setFont(theme.scaled(self.font(), bold=active))
            painter.setPen(theme.colors().accent if active else theme.colors().text)
            box = QRect(0, self.cell_rect(row, 0).top(), self._label_width - 4, self._row_height)
            text = painter.fontMetrics().elidedText(label, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)

    def _paint_column(self, painter: QPainter, grid: Grid, column: int, depths: Floats) -> None:
        colors, bold = theme.colors(), column in grid.bold_columns
        top = self.cell_rect(0, column)
        painter.setFont(theme.scaled(self.font(), 0.85, bold=bold))
        painter.setPen(colors.text if bold or not grid.bold_columns else colors.muted)
        painter.drawText(
            QRect(top.left(), 0, top.width(), self._header_height - 1),
            Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom,
            _two_lines(grid.columns[column]),
        )
        values, ratio = grid.values[:, column].tolist(), self.devicePixelRatioF()
        for row, depth in enumerate(depths.round(2).tolist()):
            box = top.adjusted(1, 1, -1, -1).translated(0, row * self._row_height)
            outlined = (row, column) in grid.outlined
            if outlined:
                painter.fillRect(box.adjusted(-1, -1, 1, 1), colors.text)
            inner = box.adjusted(1, 1, -1, -1) if outlined else box
            painter.fillRect(inner, theme.blend(colors.window, colors.heat, depth))
            text, font = short_number(values[row]), self._value_fonts[outlined]
            size = _size_of(font, text)
            corner = box.center() - QPoint(size.width() // 2 - 1, size.height() // 2 - 1)
            painter.drawPixmap(corner, _numerals(text, font, colors.text, ratio))
            if (row, column) in grid.flagged:
                tip = QPointF(box.right(), box.top() + 1)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colors.bad))
                painter.drawPolygon([tip, tip - QPointF(9, 0), tip + QPointF(0, 9)])
