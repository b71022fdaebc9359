"""Error against the number of pairs, as in the figures of Kozhevnikov and Titov."""

from math import log10

import pyqtgraph as pg

from framelink_gui.curation.evaluation.transfer import PAIR_COUNTS, Comparison, Outcome
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.plot import Plot


def percent_error(outcome: Outcome) -> float:
    return 100 * (1 - (outcome.score.accuracy or 0))


class TransferPlot(Plot):
    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Error against the number of pairs"))
        self.set_axis_labels(self.tr("Paired arguments (log scale)"), self.tr("Wrong roles (%)"))
        self._comparison: Comparison | None = None
        self._legend = self.addLegend(offset=(-6, 2), colCount=4)
        self.showGrid(y=True, alpha=0.3)
        self.redraw()

    def show_comparison(self, comparison: Comparison | None) -> None:
        self._comparison = comparison
        self.redraw()

    def redraw(self) -> None:
        self.clear()
        self._legend.setLabelTextColor(theme.colors().text)
        comparison = self._comparison
        fewest = min(comparison.pairs_found, PAIR_COUNTS[0]) if comparison else PAIR_COUNTS[0]
        ticks = [(log10(count), f"{count:,}") for count in PAIR_COUNTS]
        if fewest < 0.8 * PAIR_COUNTS[0]:
            ticks.append((log10(fewest), f"{fewest:,}"))
        self.getAxis("bottom").setTicks([ticks])
        span = log10(fewest), log10(PAIR_COUNTS[-1])
        self.setXRange(*span, padding=0.05)
        if comparison is None:
            self.setYRange(0, 100)
            text = self.tr("Choose the files, then press Run.")
            message = pg.TextItem(text, theme.colors().muted, anchor=(0.5, 0.5))
            message.setPos(sum(span) / 2, 50)
            self.addItem(message)
        else:
            self._draw(comparison, span)

    def _draw(self, comparison: Comparison, span: tuple[float, float]) -> None:
        curves = (("FRP", "o", comparison.frp), ("AP", "s", comparison.ap))
        for index, (name, symbol, outcomes) in enumerate(curves):
            self.plot(
                [log10(outcome.pairs) for outcome in outcomes],
                [percent_error(outcome) for outcome in outcomes],
                name=name,
                pen=theme.series_pen(index),
                symbol=symbol,
                symbolSize=8,
                symbolPen=None,
                symbolBrush=theme.series_color(index),
            )
        levels = {
            "DT": comparison.dt,
            self.tr("DT without relations"): comparison.dt_without_relations,
        }
        for index, (name, outcome) in enumerate(levels.items(), len(curves)):
            self.plot(span, [percent_error(outcome)] * 2, name=name, pen=theme.series_pen(index))
        errors = [percent_error(it) for it in (*comparison.frp, *comparison.ap, *levels.values())]
        margin = max(max(errors) - min(errors), 2) / 8
        # The legend needs room above the highest line.
        self.setYRange(min(errors) - margin, max(errors) + 2 * margin, padding=0)
