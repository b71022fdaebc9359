"""The scores of a few frames against λ, with a marker to drag."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from engine.arrays import Floats
from engine.linking.results import Curve, Lead
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.basics import wrapped

_NAMES_SHARE = 0.5
"""Of the width, the most that the lines' names may take."""
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


def spread(heights: Floats, gaps: Floats | float) -> Floats:
    """Push labels apart until each has the room ``gaps``. One with room stays by its line."""
    order = np.argsort(heights, kind="stable")
    room = np.broadcast_to(gaps, heights.shape)[order]
    steps = np.cumsum(room) - room / 2
    slack = heights[order] - steps
    upward, downward = np.maximum.accumulate(slack), np.minimum.accumulate(slack[::-1])[::-1]
    placed = np.empty_like(slack)
    placed[order] = (upward + downward) / 2 + steps
    return placed


def _ticks(low: float, high: float) -> Floats:
    """Two to five round values between the two."""
    power = 10 ** np.floor(np.log10((high - low) / 5))
    step = next(power * each for each in (1, 2, 5, 10) if (high - low) / (power * each) <= 5)
    return np.arange(np.ceil(low / step), np.floor(high / step) + 1) * step + 0.0


class LambdaPlot(QWidget):
    """Scores are drawn less their mean: they rise together, which would hide their differences."""

    dragged = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Scores of the top frames against λ"))
        self.setToolTip(self.tr("Each frame's score, less the mean of those shown"))
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumHeight(110)
        self.curves: dict[str, Curve] = {}
        self.lambda_ = 0.5
        self._chosen: str | None = None
        self._leads: Sequence[Lead] = ()
        self._area = QRectF(0, 0, 1, 1)
        self._picture: QPixmap | None = None
        """All but the marker."""
        theme.on_change(self._redraw)

    @property
    def crossovers(self) -> list[Lead]:
        return [lead for lead in self._leads[1:] if lead.frame in self.curves]

    def show_curves(
        self, curves: dict[str, Curve], chosen: str | None, leads: Sequence[Lead]
    ) -> None:
        self.curves, self._chosen, self._leads = curves, chosen, leads
        self._redraw()

    def show_lambda(self, lambda_: float) -> None:
        for value in (self.lambda_, lambda_):
            self.update(QRect(round(self.x_of(value)) - 3, 0, 6, self.height()))
        self.lambda_ = lambda_

    def x_of(self, lambda_: float) -> float:
        return self._area.left() + lambda_ * self._area.width()

    def _redraw(self) -> None:
        self._picture = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.size() != self.size() * ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(theme.colors().panel)
            if self.curves:
                with QPainter(self._picture) as painter:
                    self._draw(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            if self.curves:
                marker = QRectF(self.x_of(self.lambda_) - 1, 2, 2, self._area.bottom() - 2)
                painter.fillRect(marker, theme.colors().text)

    def _draw(self, painter: QPainter) -> None:
        font = theme.scaled(self.font(), 0.85)
        metrics, curves = QFontMetrics(font), self.curves.values()
        painter.setFont(font)
        corners = np.unique(np.concatenate([curve.lambdas for curve in curves]))
        scores = np.array([np.interp(corners, curve.lambdas, curve.scores) for curve in curves])
        scores -= scores.mean(axis=0)
        names = [wrapped(name, metrics, int(self.width() * _NAMES_SHARE)) for name in self.curves]
        room = max(self.width() // 4, *(metrics.size(0, name).width() for name in names))
        line, left = metrics.height(), metrics.horizontalAdvance("−0.00") + 4
        area = self._area = QRectF(
            left, 2, self.width() - left - room - 8, self.height() - line - 4
        )
        margin = max(float(np.ptp(scores)), 1e-3) * 0.08
        low, high = scores.min() - margin, scores.max() + margin
        ticks = _ticks(low, high)
        heights, marks = (np.interp(v, [low, high], [area.bottom(), 2]) for v in (scores, ticks))
        self._draw_axes(painter, dict(zip(marks.tolist(), ticks.tolist(), strict=True)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        gaps = np.array([name.count("\n") + 1.0 for name in names]) * line * 0.9
        places = spread(heights[:, -1], gaps)
        places -= max((places + gaps / 2).max() - self.height(), 0)
        places = spread(np.maximum(places, gaps / 2), gaps)
        places -= min((places - gaps / 2).min(), 0)
        for at, (frame, name) in enumerate(zip(self.curves, names, strict=True)):
            painter.setPen(theme.series_pen(at, 3.5 if frame == self._chosen else 1.8))
            points = zip(corners.tolist(), heights[at].tolist(), strict=True)
            painter.drawPolyline([QPointF(self.x_of(x), y) for x, y in points])
            box = QRectF(area.right() + 6, places[at], room, 0)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, name)
        painter.setPen(QPen(theme.brush(theme.colors().panel), 1))
        painter.setBrush(theme.brush(theme.colors().text))
        for lead in self.crossovers:
            height = np.interp(lead.start, corners, heights[list(self.curves).index(lead.frame)])
            painter.drawEllipse(QPointF(self.x_of(lead.start), height), 4.5, 4.5)

    def _draw_axes(self, painter: QPainter, ticks: dict[float, float]) -> None:
        """``ticks`` holds the scores to name, by their height."""
        area, line = self._area, painter.fontMetrics().height()
        painter.setPen(theme.colors().border)
        painter.drawLine(QLineF(area.topLeft(), area.bottomLeft()))
        painter.drawLine(QLineF(area.bottomLeft(), area.bottomRight()))
        painter.setPen(theme.colors().muted)
        for value in (0, 0.25, 0.5, 0.75, 1):
            box = QRectF(self.x_of(value), area.bottom() + 2, 0, line)
            painter.drawText(box, _CENTRED, f"{value:g}")
        for height, score in ticks.items():
            box = QRectF(0, height - line / 2, area.left() - 4, line)
            painter.drawText(box, Qt.AlignmentFlag.AlignRight, f"{score:.3g}")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            value = (event.position().x() - self._area.left()) / self._area.width()
            self.dragged.emit(round(min(max(value, 0), 1), 2))
