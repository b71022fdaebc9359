"""Sentences one under another, aligned on their verb."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from engine.lexicon.framenet import Frame
from engine.lexicon.labels import LabelledUse
from framelink_gui.ui.sentences.markup import Run, look_of, placed, position_of, run_at, runs_of
from framelink_gui.ui.sentences.words import is_right_to_left
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.basics import plain_tip

Index = QModelIndex | QPersistentModelIndex

_SPARE_CONTEXT = 1.2
"""How much more than fits is laid out, since letters differ in width."""
_LINES_SURVEYED = 30


@dataclass(frozen=True, slots=True)
class Shown:
    """How one line looks."""

    use: LabelledUse
    frame: Frame | None
    mark: str = ""
    """Before the line, in ``ink``."""
    remark: str = ""
    """At its end, in ``ink``."""
    ink: str = ""
    faint: bool = False


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "LineList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.fontMetrics().height() + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        self._view.draw_line(painter, option.rect, index.row(), selected=selected)


class LineList(QListView):
    """Only the lines in sight are labelled and laid out, by ``look`` of their row."""

    part_clicked = Signal(int)

    def __init__(self, look: Callable[[int], Shown]) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Sentences"))
        self._look, self._model = look, QStringListModel(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.placeholder = ""
        self.shows_cursor = False
        self._anchor, self._mirrored, self._letter_width = 0.5, False, 1.0
        self._layouts: dict[int, tuple[Shown, list[Run], QTextLayout, float]] = {}
        theme.on_change(self.redraw)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().height())

    def set_uses(self, uses: Sequence[LabelledUse]) -> None:
        self._layouts.clear()
        self._model.setStringList([use.example.text for use in uses])

    def align_for(self, uses: Sequence[LabelledUse]) -> None:
        """The verb stands where it leaves the most room to the side that has the arguments."""
        examples = [use.example for use in uses[:_LINES_SURVEYED]]
        sides = [span[0] < e.target[0] for e in examples for span in e.arguments.values()]
        self._anchor = 0.32 + 0.38 * (sum(sides) + 0.5) / (len(sides) + 1)
        if sample := "".join(each.text[:20] for each in examples[:5]):
            self._mirrored = is_right_to_left(sample)
            self._letter_width = max(self.fontMetrics().horizontalAdvance(sample) / len(sample), 1)

    def redraw(self) -> None:
        self._layouts.clear()
        self.viewport().update()

    @property
    def row(self) -> int:
        return self.currentIndex().row()

    @property
    def selected_rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    def go_to(self, row: int, selected: Sequence[int] = ()) -> None:
        if count := self._model.rowCount():
            flag, index = QItemSelectionModel.SelectionFlag, self._model.index
            current = index(min(max(row, 0), count - 1))
            self.selectionModel().setCurrentIndex(current, flag.ClearAndSelect)
            for other in selected:
                self.selectionModel().select(index(other), flag.Select)
            self.scrollTo(current)

    def keyboardSearch(self, search: str) -> None:
        """Letters are commands here."""

    def _laid_out(self, row: int) -> tuple[Shown, list[Run], QTextLayout, float]:
        """With the x of the verb's first letter. One layout keeps a script's order and joins."""
        if row not in self._layouts:
            shown = self._look(row)
            text, (start, end) = shown.use.example.text, shown.use.example.target
            fitting = _SPARE_CONTEXT * self.viewport().width() / self._letter_width
            before, after = round(fitting * self._anchor), round(fitting * (1 - self._anchor))
            within = (max(start - before, 0), min(end + after, len(text)))
            runs = runs_of(shown.use, shown.use.labels, shown.frame, within)
            layout = QTextLayout("".join(run.text for run in runs), self.font())
            option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
            option.setWrapMode(QTextOption.WrapMode.NoWrap)
            directions = Qt.LayoutDirection
            option.setTextDirection(
                directions.RightToLeft if self._mirrored else directions.LeftToRight
            )
            layout.setTextOption(option)
            layout.setCacheEnabled(True)
            layout.setFormats(
                [self._range(at, r) for at, r in placed(runs) if r.hue or r.is_target]
            )
            layout.beginLayout()
            line = layout.createLine()
            line.setLineWidth(0)
            layout.endLayout()
            x: Any = line.cursorToX(position_of(runs, start))
            self._layouts[row] = shown, runs, layout, x[0]
        return self._layouts[row]

    def _range(self, position: int, run: Run) -> QTextLayout.FormatRange:
        formatted = QTextLayout.FormatRange()
        formatted.start, formatted.length = position, run.length
        formatted.format = look_of(run, self.font())
        return formatted

    def verb_x(self) -> int:
        share = 1 - self._anchor if self._mirrored else self._anchor
        return round(self.viewport().width() * share)

    def draw_line(self, painter: QPainter, area: QRect, row: int, *, selected: bool) -> None:
        shown, _runs, layout, x = self._laid_out(row)
        colors, metrics = theme.colors(), self.fontMetrics()
        painter.save()
        if selected and self.shows_cursor:
            painter.fillRect(area, QColor(colors.selection))
        if row == self.row and self.shows_cursor:
            painter.fillRect(area.left(), area.top(), 2, area.height(), QColor(colors.accent))
        remark = metrics.elidedText(shown.remark, Qt.TextElideMode.ElideMiddle, area.width() // 5)
        margin = metrics.horizontalAdvance("✓★") + 4
        painter.setPen(shown.ink or colors.muted)
        painter.drawText(area.adjusted(3, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, shown.mark)
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, remark)
        reserved = metrics.horizontalAdvance(remark) + 6 * bool(remark)
        painter.setClipRect(area.adjusted(margin, 0, -reserved, 0), Qt.ClipOperation.IntersectClip)
        painter.setOpacity(0.45 if shown.faint else 1)
        painter.setPen(colors.text)
        top = area.top() + 1 + metrics.ascent() - layout.lineAt(0).ascent()
        layout.draw(painter, QPointF(self.verb_x() - x, top))
        painter.restore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.colors().muted)
                painter.drawText(self.viewport().rect(), Qt.TextFlag.TextWordWrap, self.placeholder)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._layouts.clear()
        if self.shows_cursor and event.size().height() < event.oldSize().height():
            self.scrollTo(self.currentIndex())

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or (row := self.indexAt(event.pos()).row()) < 0:
            return super().viewportEvent(event)
        example = self._look(row).use.example
        QToolTip.showText(event.globalPos(), plain_tip(f"{example.text}\n{example.source}".strip()))
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self.indexAt(event.position().toPoint()).row()
        super().mousePressEvent(event)
        if row >= 0:
            _shown, runs, layout, x = self._laid_out(row)
            position = layout.lineAt(0).xToCursor(event.position().x() - self.verb_x() + x)
            if (run := run_at(runs, position)) and run.part is not None:
                self.part_clicked.emit(run.part)
