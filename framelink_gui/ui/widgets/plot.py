"""The base of the pyqtgraph plots. The library is slow to load, so the Review tab does without."""

import pyqtgraph as pg
from PySide6.QtWidgets import QApplication, QWidget

from framelink_gui.ui.shell import theme


class Plot(pg.PlotWidget):
    """A plot that follows the theme and neither pans nor zooms. Override ``redraw``."""

    def __init__(
        self, name: str, x_label: str = "", y_label: str = "", parent: QWidget | None = None
    ) -> None:
        super().__init__(parent, enableMenu=False)
        self.setAccessibleName(name)
        self.setAntialiasing(True)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.set_axis_labels(x_label, y_label)
        theme.on_change(self._restyle)

    def set_axis_labels(self, x_label: str, y_label: str) -> None:
        self._axis_labels = {"bottom": x_label, "left": y_label}
        self.setBackground(theme.colors().panel)
        for side, label in self._axis_labels.items():
            axis = self.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(theme.colors().border)
            axis.setTextPen(theme.colors().muted)
            axis.setTickFont(theme.scaled(QApplication.font(), 0.85))
            size = f"{QApplication.font().pointSizeF() * 0.9:.0f}pt"
            axis.setLabel(label or None, **{"color": theme.colors().muted, "font-size": size})

    def redraw(self) -> None:
        """Draw the content again in the colours of a new theme."""

    def _restyle(self) -> None:
        self.set_axis_labels(*self._axis_labels.values())
        self.redraw()


pg.setConfigOptions(imageAxisOrder="row-major", antialias=True)
