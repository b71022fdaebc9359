"""A panel with a hidden twin, which is filled and drawn ahead so that a step only swaps them."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from framelink_gui.ui.shell import theme

Panel = TypeVar("Panel", bound=QWidget)

_COVER_MS = 150


class _Cover(QWidget):
    """The picture of the panel beneath it, which spares Qt from painting that just now."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.picture = QPixmap()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.picture)


class Twins(QWidget, Generic[Panel]):
    def __init__(self, make: Callable[[], Panel], *, on_card: bool = False) -> None:
        super().__init__()
        self._on_card = on_card
        self.front, self._back = self.both = make(), make()
        self._stack = QStackedLayout(self)
        for panel in self.both:
            self._stack.addWidget(panel)
        self._cover = _Cover(self)
        self._uncover = QTimer(self, singleShot=True, interval=_COVER_MS)
        self._uncover.timeout.connect(self._cover.hide)
        self._ready: tuple[object, QPixmap] | None = None
        theme.on_change(self.forget)

    def prepare(self, fill: Callable[..., object], *content: object) -> None:
        """Call a method of the hidden twin, ready for a ``display`` of equal content."""
        if not self.isVisible() or (self._ready and self._ready[0] == content):
            return
        back, picture = self._back, QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        if back.size() != self.size():
            back.resize(self.size())
            back.render(picture)  # Qt lays a hidden widget out only to draw it
        fill(back, *content)
        picture.fill(theme.colors().panel if self._on_card else theme.colors().window)
        back.render(picture, renderFlags=QWidget.RenderFlag.DrawChildren)
        self._ready = content, picture

    def display(self, fill: Callable[..., object], *content: object) -> None:
        if self._ready is None or self._ready[0] != content:
            self.uncover()
            fill(self.front, *content)
            return
        self._cover.picture, self._ready = self._ready[1], None
        self.front, self._back = self._back, self.front
        self._stack.setCurrentWidget(self.front)
        self._cover.setGeometry(self.rect())
        self._cover.raise_()
        self._cover.show()
        self._cover.update()
        self._uncover.start()

    def uncover(self) -> None:
        self._cover.hide()

    def forget(self) -> None:
        self._ready = None
        self.uncover()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.forget()
