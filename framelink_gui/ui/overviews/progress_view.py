"""The Progress view: case frames decided, corpus frequency covered and frames covered."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout

from engine.lexicon.standing import Status
from framelink_gui.curation.overviews.coverage import Coverage, measure_coverage
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.browsing import Totals
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.basics import Card, ElidedLabel
from framelink_gui.ui.widgets.overview_page import Listing, OverviewPage, tint
from framelink_gui.ui.widgets.plot import Plot
from framelink_gui.ui.widgets.wording import STATUS_MARKS, status_color, status_title

_SHORTEST_SPAN_SECONDS = 300
_TICK_PATTERNS = ((28 * 86_400, "%Y-%m"), (86_400, "%m-%d"), (60, "%H:%M"), (0, "%H:%M:%S"))
"""By the seconds between ticks."""
_COUNTED = (
    *(Status.APPROVED, Status.NO_FRAME, Status.UNSURE),
    *(Status.CONFLICT, Status.CHECK_AGAIN, Status.UNDECIDED),
)
"""In the table's order. A discarded sense is junk, and no part of what there is to cover."""


class _TimeAxis(pg.DateAxisItem):
    """Dates in figures: pyqtgraph's own are bare days of the month, or English month names."""

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        pattern = next(pattern for least, pattern in _TICK_PATTERNS if spacing >= least)
        return [datetime.fromtimestamp(value).strftime(pattern) for value in values]


class GrowthPlot(Plot):
    """A total that rises in steps over time."""

    def __init__(self, name: str, unit: str, series: int) -> None:
        super().__init__(name)
        self.setAxisItems({"bottom": _TimeAxis()})
        self.set_axis_labels("", unit)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.getAxis("left").setStyle(maxTickLevel=0)
        self.showGrid(y=True, alpha=0.3)
        self._series = series
        self.show_growth([], [])

    def show_growth(self, times: Sequence[float], totals: Sequence[float]) -> None:
        self._times, self._totals = times, totals
        self.redraw()

    def redraw(self) -> None:
        self.clear()
        for side in ("left", "bottom"):
            self.showAxis(side, bool(self._times))
        if not self._times:
            text = self.tr("Approve a link in Review\nto start this line.")
            self.addItem(pg.TextItem(text, theme.colors().muted, anchor=(0.5, 0.5)))
            self.setRange(xRange=(-1, 1), yRange=(-1, 1))
            return
        first, last = self._times[0], self._times[-1]
        margin = max(last - first, _SHORTEST_SPAN_SECONDS) / 20
        shade = QColor(theme.series_color(self._series))
        shade.setAlpha(50)
        self.plot(
            [first - margin, *self._times, last + margin],
            [0, *self._totals],
            stepMode="center",
            pen=pg.mkPen(theme.series_color(self._series), width=2),
            fillLevel=0,
            brush=shade,
        )
        top = max(self._totals[-1] * 1.08, 5)
        self.setRange(xRange=(first - margin, last + margin), yRange=(0, top), padding=0)


class Measure(Card):
    def __init__(self, heading: str, unit: str, series: int) -> None:
        super().__init__(heading)
        self.figure, self.detail = ElidedLabel(role="title"), ElidedLabel(role="muted")
        self.plot = GrowthPlot(heading, unit, series)
        self.body.addWidget(self.figure)
        self.body.addWidget(self.detail)
        self.body.addWidget(self.plot, 1)

    def show_figure(self, figure: str, detail: str) -> None:
        self.figure.setText(figure)
        self.detail.setText(detail)
        self.plot.setAccessibleDescription(f"{figure} {detail}")


class ProgressView(OverviewPage):
    def __init__(self, project: Project) -> None:
        super().__init__(project, self.tr("Progress"))
        self.hint.setText(self.tr("A case frame is decided once it is approved or has no frame."))
        self.coverage: Coverage | None = None
        self.decided = Measure(self.tr("Case frames decided"), self.tr("Case frames"), 0)
        self.frequency = Measure(self.tr("Corpus frequency covered"), self.tr("% of uses"), 2)
        self.frames = Measure(self.tr("Frames covered"), self.tr("Frames"), 3)
        headings = [self.tr("Status"), self.tr("Case frames"), self.tr("Share")]
        headings += [self.tr("Uses"), self.tr("Share of uses"), ""]
        self.statuses = Listing(self.tr("By status"), headings, figures=range(1, 5))
        headings = [self.tr("Day"), self.tr("Decided"), self.tr("So far"), ""]
        self.days = Listing(self.tr("By day"), headings, figures=(1, 2))
        measures, tables = QHBoxLayout(), QHBoxLayout()
        for measure in (self.decided, self.frequency, self.frames):
            measures.addWidget(measure, 1)
        for table in (self.statuses, self.days):
            card = Card(table.accessibleName())
            card.body.addWidget(table)
            tables.addWidget(card, 1)
        self.body.addLayout(measures, 3)
        self.body.addLayout(tables, 2)
        self.setFocusProxy(self.statuses)
        theme.on_change(self._list_statuses)

    def refresh(self) -> None:
        self.load("coverage", partial(measure_coverage, self.project), self._show)

    def _show(self, coverage: Coverage) -> None:
        self.coverage = coverage
        totals, milestones = coverage.totals, coverage.milestones
        all_uses = _all_uses(totals)
        uses, frames = (milestones[-1].uses, milestones[-1].frames) if milestones else (0, 0)
        of = self.tr("{part:,.0f} of {whole:,.0f}")
        self.decided.show_figure(
            of.format(part=totals.decided, whole=totals.total),
            self.tr("{share} of the project").format(share=_share(totals.decided, totals.total)),
        )
        self.frequency.show_figure(
            _share(uses, all_uses),
            self.tr("{part:,.0f} of {whole:,.0f} uses").format(part=uses, whole=all_uses),
        )
        self.frames.show_figure(
            of.format(part=frames, whole=coverage.framenet_frames),
            self.tr("FrameNet's frames with an approved link. Own frames: {count:,}").format(
                count=coverage.own_frames
            )
            if coverage.own_frames
            else self.tr("FrameNet's frames with an approved link"),
        )
        times = [each.time.timestamp() for each in milestones]
        self.decided.plot.show_growth(times, [each.decided for each in milestones])
        self.frequency.plot.show_growth(times, [100 * m.uses / (all_uses or 1) for m in milestones])
        self.frames.plot.show_growth(times, [each.frames for each in milestones])
        self._list_statuses()
        self._list_days(coverage)

    def _list_statuses(self) -> None:
        if self.coverage is None:
            return
        totals = self.coverage.totals
        self.statuses.start_over()
        for status in (*_COUNTED, Status.DISCARDED):
            # The tally is a running sum, which rounding can leave just under zero.
            count, uses = totals.counts[status], max(totals.uses[status], 0)
            texts = [f"{STATUS_MARKS[status]} {status_title(status)}".strip(), f"{count:,}"]
            shares = [_share(count, totals.total), _share(uses, _all_uses(totals))]
            share, share_of_uses = shares if status in _COUNTED else ("–", "–")
            row = self.statuses.add([*texts, share, f"{uses:,.0f}", share_of_uses])
            tint(row, status_color(status), 0)
        self.statuses.fit_columns()

    def _list_days(self, coverage: Coverage) -> None:
        self.days.start_over(self.tr("Each day's work will be counted here."))
        so_far = sum(coverage.days.values())
        for day, count in reversed(coverage.days.items()):
            self.days.add([day.isoformat(), f"{count:,}", f"{so_far:,}"])
            so_far -= count
        self.days.fit_columns()


def _all_uses(totals: Totals) -> float:
    return sum(totals.uses[status] for status in _COUNTED)


def _share(part: float, whole: float) -> str:
    return f"{part / whole if whole else 0:.1%}"
