"""The splitters of the Review tab, and the room that they lend to sentences or a second frame."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QWidget

from framelink_gui.ui.shell.preferences import Preferences

_SIZES = {"columns": [290, 660, 400], "middle": [168, 237, 205], "right": [360, 250]}
_READING_HEIGHTS = [170, 440]


def _splitter(orientation: Qt.Orientation, widgets: Sequence[QWidget]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=5)
    for widget in widgets:
        splitter.addWidget(widget)
    return splitter


class Arrangement:
    def __init__(self, side: QWidget, middle: Sequence[QWidget], right: Sequence[QWidget]) -> None:
        self._side = side
        stacks = [_splitter(Qt.Orientation.Vertical, panels) for panels in (middle, right)]
        self.columns = _splitter(Qt.Orientation.Horizontal, [side, *stacks])
        self._splitters = {"middle": stacks[0], "right": stacks[1], "columns": self.columns}
        self._usual: dict[str, list[int]] = {}
        """The sizes of those that have lent room."""

    def reset(self) -> None:
        for name, sizes in _SIZES.items():
            self._splitters[name].setSizes(sizes)

    def restore(self, preferences: Preferences) -> None:
        self.reset()
        for name, splitter in self._splitters.items():
            splitter.restoreState(preferences.state(f"layout/{name}"))

    def save(self, preferences: Preferences) -> None:
        self.lend(wide=False, tall=False)
        for name, splitter in self._splitters.items():
            preferences.set(f"layout/{name}", splitter.saveState())

    def lend(self, *, wide: bool, tall: bool) -> None:
        """Give the right column the list's room, and its lower panel most of the height."""
        usual, right = self._usual, self._splitters["right"]
        if wide and "columns" not in usual:
            side, middle, last = usual["columns"] = self.columns.sizes()
            self._side.hide()
            self.columns.setSizes([0, middle, side + last])
        elif not wide and "columns" in usual:
            self._side.show()
            self.columns.setSizes(usual.pop("columns"))
        if tall and "right" not in usual:
            usual["right"] = right.sizes()
            right.setSizes(_READING_HEIGHTS)
        elif not tall and "right" in usual:
            right.setSizes(usual.pop("right"))
