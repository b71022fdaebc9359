"""How the order of the top frames depends on λ."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from engine.arrays import Floats
from engine.linking.results import Curve, Lead
from framelink_gui.ui.review.draft import Draft, ranking_at
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.basics import plain_label

_TOP_FRAMES = 4
_MOST_LINES = 7
_RIGHT_EDGE = 1.55
"""The axis runs past λ = 1 to leave room for the lines' names."""


def spread(heights: Floats, gap: float) -> Floats:
    """Push labels apart until they are ``gap`` apart, in order. One with room stays by its line."""
    order = np.argsort(heights, kind="stable")
    steps = gap * np.arange(len(heights))
    slack = heights[order] - steps
    upward, downward = np.maximum.accumulate(slack), np.minimum.accumulate(slack[::-1])[::-1]
    placed = np.empty_like(slack)
    placed[order] = (upward + downward) / 2 + steps
    return placed


class LambdaPlot(theme.Plot):
    """Scores are drawn less their mean: they rise together, which would hide their differences."""

    dragged = Signal(float)

    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Scores of the top frames against λ"))
        self.set_axis_labels("", self.tr("score − mean"))
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(110)
        self.getAxis("bottom").setTicks([[(at / 4, f"{at / 4:g}") for at in range(5)]])
        self.getAxis("left").setStyle(maxTickLevel=0, hideOverlappingLabels=True)
        self.disableAutoRange()
        self.lines = [pg.PlotCurveItem() for _ in range(_MOST_LINES)]
        self._names = [pg.TextItem(anchor=(0, 0.5)) for _ in range(_MOST_LINES)]
        self.crossovers = pg.ScatterPlotItem(size=12, symbol="d")
        self.marker = pg.InfiniteLine(0.5)
        for item in (*self.lines, *self._names, self.crossovers, self.marker):
            self.addItem(item)
        self.frames: list[str] = []
        self._curves: list[Curve] = []
        self._chosen: str | None = None
        self._leads: Sequence[Lead] = ()

    def show_curves(
        self, curves: dict[str, Curve], chosen: str | None, leads: Sequence[Lead]
    ) -> None:
        self.frames, self._curves = list(curves), list(curves.values())
        self._chosen, self._leads = chosen, leads
        self.redraw()

    def redraw(self) -> None:
        for at, (line, name) in enumerate(zip(self.lines, self._names, strict=True)):
            line.setVisible(at < len(self.frames))
            name.setVisible(at < len(self.frames))
        self.marker.setPen(pg.mkPen(theme.colors().text, width=1.5))
        self.getPlotItem().setVisible(bool(self.frames))
        if not self.frames:
            self.crossovers.setData([], [])
            return
        curves = self._curves
        corners = np.unique(np.concatenate([curve.lambdas for curve in curves]))
        scores = np.array([np.interp(corners, curve.lambdas, curve.scores) for curve in curves])
        scores -= scores.mean(axis=0)
        span = max(float(np.ptp(scores)), 1e-3)
        font = theme.scaled(self.font(), 0.85)
        metrics = QFontMetrics(font)
        # An axis that sizes itself does so while it is painted, and is then painted again.
        self.getAxis("left").setWidth(metrics.height() + metrics.horizontalAdvance("-00.0") + 6)
        self.getAxis("bottom").setHeight(metrics.height() + 4)
        gap = span * metrics.height() / max(self.height() - 50, 60)
        heights = spread(scores[:, -1], gap)
        room = int((self.width() - 60) * (1 - 1.03 / _RIGHT_EDGE))
        for at, frame in enumerate(self.frames):
            pen = theme.series_pen(at, 3.5 if frame == self._chosen else 1.8)
            self.lines[at].setData(corners, scores[at], pen=pen)
            label = metrics.elidedText(frame, Qt.TextElideMode.ElideMiddle, room)
            self._names[at].setFont(font)
            self._names[at].setText(label, theme.series_color(at))
            self._names[at].setPos(1, float(heights[at]))
        changes = [lead for lead in self._leads[1:] if lead.frame in self.frames]
        self.crossovers.setData(
            [lead.start for lead in changes],
            [np.interp(c.start, corners, scores[self.frames.index(c.frame)]) for c in changes],
            pen=pg.mkPen(theme.colors().panel),
            brush=pg.mkBrush(theme.colors().text),
        )
        low, high = min(scores.min(), heights.min()), max(scores.max(), heights.max())
        self.setRange(xRange=(-0.02, _RIGHT_EDGE), yRange=(low - gap, high + gap), padding=0)
        self.scene().prepareForPaint()  # left to the painting itself, this costs a second one

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event is not None:  # pyqtgraph calls this by itself, before there is anything to draw
            self.redraw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            point = self.getViewBox().mapSceneToView(self.mapToScene(event.position().toPoint()))
            self.dragged.emit(round(min(max(point.x(), 0), 1), 2))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()


class LambdaPanel(QWidget):
    lambda_changed = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.sentence = plain_label(wrap=True)
        self.plot = LambdaPlot()
        self.plot.dragged.connect(self.lambda_changed)
        self._value = plain_label(role="muted")
        self._reset = QToolButton()
        self._reset.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._reset.setText(self.tr("Reset"))
        self._reset.setAccessibleName(self.tr("Return to the project's λ"))
        self._reset.clicked.connect(self._return_to_project)
        footer = QHBoxLayout()
        footer.addWidget(self._value, 1)
        footer.addWidget(self._reset)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.sentence)
        layout.addWidget(self.plot, 1)
        layout.addLayout(footer)
        self._project_lambda = 0.5
        self._drawn: Draft | None = None
        self._leads: Sequence[Lead] = ()

    def show_draft(self, draft: Draft | None, project_lambda: float) -> None:
        self._project_lambda = project_lambda
        self._reset.setEnabled(draft is not None and draft.lambda_ != project_lambda)
        if draft is None or draft.frame is None:
            self._drawn = None
            self._value.setText("")
            self.plot.show_curves({}, None, ())
            self.sentence.setText(self.tr("Choose a frame to see how λ affects its score."))
            return
        self._draw(draft)
        self.plot.marker.setValue(draft.lambda_)
        value = self.tr("λ = {value:.2f}, the score of an unaligned case. Drag it.")
        self._value.setText(value.format(value=draft.lambda_))
        self.sentence.setText(self._describe(draft.lambda_))

    def _draw(self, draft: Draft) -> None:
        drawn, self._drawn = self._drawn, draft
        same = drawn and drawn.explanation is draft.explanation and drawn.rejected == draft.rejected
        if drawn and same and drawn.frame == draft.frame:
            return
        if not same:
            self._leads = draft.explanation.leads(draft.rejected)
        # The lines are chosen at the project's λ, so that they stay put during a drag.
        ranking = ranking_at(draft.explanation, self._project_lambda)
        top = [each.frame for each in ranking.candidates if each.frame not in draft.rejected]
        names = dict.fromkeys([*top[:_TOP_FRAMES], *(lead.frame for lead in self._leads)])
        frames = dict.fromkeys([*list(names)[: _MOST_LINES - 1], draft.frame or ""])
        curves = {frame: draft.explanation.curve(frame) for frame in frames}
        known = {frame: curve for frame, curve in curves.items() if np.isfinite(curve.scores).all()}
        self.plot.show_curves(known, draft.frame, self._leads)

    def _describe(self, lambda_: float) -> str:
        lead = next((lead for lead in self._leads if lambda_ <= lead.end), None)
        if lead is None:
            return self.tr("There is no ranking to plot.")
        sentence = self.tr("{frame} stays first for λ from {start:g} to {end:g}.")
        return sentence.format(frame=lead.frame, start=round(lead.start, 2), end=round(lead.end, 2))

    def _return_to_project(self) -> None:
        self.lambda_changed.emit(self._project_lambda)
