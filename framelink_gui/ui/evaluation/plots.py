"""The Evaluation view's plots: recall against k, accuracy against λ, and calibration."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from engine.evaluation.measures import RANKS
from engine.evaluation.report import Report
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.plot import Plot

_SYMBOLS = ("o", "s", "t", "d", "t1")


class ReportPlot(Plot):
    """Draws shares from 0 to 1. Subclasses fill in ``draw``."""

    def __init__(self, name: str, x_label: str, y_label: str) -> None:
        super().__init__(name, x_label, y_label)
        self._report: Report | None = None
        self._legend = self.addLegend(offset=(-4, -4), verSpacing=-8)
        self.setXRange(0, 1, padding=0.04)
        self.setYRange(0, 1, padding=0.04)
        self.showGrid(y=True, alpha=0.3)

    def show_report(self, report: Report | None) -> None:
        self._report = report
        self.redraw()

    def redraw(self) -> None:
        self.clear()
        self._legend.setLabelTextColor(theme.colors().text)
        if self._report is None:
            self.say(self.tr("Press Evaluate to fill this plot."))
        else:
            self.draw(self._report)

    def draw(self, report: Report) -> None:
        raise NotImplementedError

    def say(self, text: str) -> None:
        message = pg.TextItem(text, theme.colors().muted, anchor=(0.5, 0.5))
        message.setPos(np.mean(self.viewRange()[0]), 0.5)
        self.addItem(message)

    def add_line(
        self, index: int, name: str | None, x: Sequence[float], y: Sequence[float]
    ) -> None:
        self.plot(
            x,
            y,
            name=name,
            pen=theme.series_pen(index),
            symbol=_SYMBOLS[index % len(_SYMBOLS)],
            symbolSize=6,
            symbolPen=None,
            symbolBrush=theme.series_color(index),
        )


class RecallPlot(ReportPlot):
    def __init__(self, name: str, x_label: str, y_label: str) -> None:
        super().__init__(name, x_label, y_label)
        self._x = np.log10(RANKS).tolist()
        self.setXRange(self._x[0], self._x[-1], padding=0.06)
        self.getAxis("bottom").setTicks([list(zip(self._x, map(str, RANKS), strict=True))])

    def draw(self, report: Report) -> None:
        recall = report.scores.recall.values()
        if intervals := [share.interval for share in recall if share.interval]:
            shade = QColor(theme.series_color(0))
            shade.setAlpha(40)
            low, high = (pg.PlotCurveItem(self._x, ends) for ends in np.transpose(intervals))
            self.addItem(pg.FillBetweenItem(low, high, shade))
        lines = {self.tr("these settings"): report.scores.recall}
        lines |= {row.name: row.scores.recall for row in report.tuned if row.name != "assisted"}
        if not report.tuned and report.polysemous_recall[1].total:
            lines[self.tr("verbs with several frames")] = report.polysemous_recall
        for index, (name, shares) in enumerate(lines.items()):
            self.add_line(index, name, self._x, [share.value or 0 for share in shares.values()])


class LambdaAccuracyPlot(ReportPlot):
    def draw(self, report: Report) -> None:
        curve = report.lambda_curve
        recall = [point.recall_at_1 for point in curve]
        self.add_line(0, self.tr("frame first"), [point.lambda_ for point in curve], recall)
        roles = {p.lambda_: p.role_accuracy for p in curve if p.role_accuracy is not None}
        self.add_line(1, self.tr("roles"), list(roles), list(roles.values()))
        self._legend.anchor((0, 1), (0, 1), (4, -4))
        self.addItem(pg.InfiniteLine(report.settings.lambda_, pen=_guide()))


class CalibrationPlot(ReportPlot):
    def draw(self, report: Report) -> None:
        if report.calibration is None:
            self.say(self.tr("Choose the assisted method\nto get probabilities."))
            return
        bins = report.calibration.bins
        self.plot([0, 1], [0, 1], pen=_guide())
        largest = max(each.occurrences for each in bins)
        self.plot(
            [each.probability for each in bins],
            [each.accuracy for each in bins],
            name=self.tr("expected error {error:.3f}").format(error=report.calibration.error),
            pen=theme.series_pen(0),
            symbol="o",
            symbolSize=np.array([4 + 10 * (each.occurrences / largest) ** 0.5 for each in bins]),
            symbolPen=None,
            symbolBrush=theme.series_color(0),
        )


def _guide() -> object:
    return pg.mkPen(theme.colors().muted, style=Qt.PenStyle.DashLine)
