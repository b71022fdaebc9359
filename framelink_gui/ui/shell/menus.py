"""The menus and buttons that the table of actions gives."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QMainWindow, QMenu, QSizePolicy

from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.actions import ACTIONS, MENUS, REPEATABLE, menu_title


class Menus(QObject):
    triggered = Signal(str)
    """An action's id, from its menu entry or Ctrl form."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.actions: dict[str, QAction] = {}
        self.menus: dict[str, QMenu] = {}
        for name, entries in MENUS.items():
            menu = self.menus[name] = window.menuBar().addMenu(menu_title(name))
            for entry in entries:
                if entry is None:
                    menu.addSeparator()
                    continue
                both = f"\t{entry.key_label}  ·  {entry.shortcut_label}"
                action = self.actions[entry.id] = menu.addAction(
                    entry.title + both * bool(entry.keys)
                )
                action.setShortcuts([QKeySequence(keys) for keys in entry.local_shortcuts])
                action.setAutoRepeat(entry.id in REPEATABLE)
                action.setMenuRole(QAction.MenuRole.NoRole)
                action.triggered.connect(partial(self._trigger, entry.id))

    def _trigger(self, action: str, _checked: bool = False) -> None:
        self.triggered.emit(action)

    def enable(self, actions: Iterable[str]) -> None:
        """Enable these actions and no others."""
        wanted = set(actions)
        for name, action in self.actions.items():
            action.setEnabled(name in wanted)

    def add_choice(
        self, menu: str, title: str, options: dict[str, str], current: str
    ) -> QActionGroup:
        """A submenu of which one option is ticked; each action's data is its option."""
        submenu = self.menus[menu].addMenu(title)
        group = QActionGroup(submenu)
        for value, text in options.items():
            action = group.addAction(submenu.addAction(text))
            action.setData(value)
            action.setCheckable(True)
            action.setChecked(value == current)
        return group


class KeyButton(QAbstractButton):
    """An action's button, with its key drawn as a keycap."""

    def __init__(self, action: str, *, primary: bool = False) -> None:
        super().__init__()
        entry = ACTIONS[action]
        self._key, self._primary = entry.key_label, primary
        self._key_holds = True
        self.setText(entry.title)
        self.setAccessibleName(entry.title)
        self.setAccessibleDescription(entry.key_label)
        self.setToolTip(f"{entry.title}: {entry.key_label} · {entry.shortcut_label}")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def set_key_holds(self, holds: bool) -> None:
        """Fade the keycap while a panel gives the keys other meanings."""
        self._key_holds = holds
        self.update()

    def _cap_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(self._key) + 10

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(
            metrics.horizontalAdvance(self.text()) + self._cap_width() + 26, metrics.height() + 10
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(self._cap_width() + 12, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.colors()
        face, ink = (colors.accent, colors.panel) if self._primary else (colors.panel, colors.text)
        pressure = 0.2 if self.isDown() else 0.08 if self.underMouse() else 0
        cap = QRect(self.width() - self._cap_width() - 6, 5, self._cap_width(), self.height() - 10)
        label = QRect(10, 0, cap.left() - 12, self.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            painter.setPen(face if self._primary else colors.border)
            painter.setBrush(theme.blend(face, ink, pressure))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            painter.setPen(ink)
            text = self.fontMetrics().elidedText(
                self.text(), Qt.TextElideMode.ElideRight, label.width()
            )
            painter.drawText(label, Qt.AlignmentFlag.AlignVCenter, text)
            painter.setOpacity(painter.opacity() * (1 if self._key_holds else 0.2))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.blend(face, ink, 0.13))
            painter.drawRoundedRect(cap, 3, 3)
            painter.setPen(ink)
            painter.setFont(theme.scaled(self.font(), 0.85, bold=True))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self._key)
