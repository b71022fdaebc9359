"""The tabs beside Review. Each is imported and built when it is first shown."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget


class LazyView(QWidget):
    """Passes on whichever of these signals, and of ``refresh``, its view has."""

    case_frame_chosen = Signal(str)
    changed = Signal()
    requested = Signal(str)
    """An action for the window to carry out."""

    def __init__(self, make: Callable[[], QWidget]) -> None:
        super().__init__()
        self._make = make
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self.view: QWidget | None = None

    def refresh(self) -> None:
        if self.view is None:
            self.view = self._make()
            self._layout.addWidget(self.view)
            for name in ("case_frame_chosen", "changed", "requested"):
                if hasattr(self.view, name):
                    getattr(self.view, name).connect(getattr(self, name))
            self.setFocusProxy(self.view)
            self.view.show()
            self.view.setFocus()
        if hasattr(self.view, "refresh"):
            self.view.refresh()
