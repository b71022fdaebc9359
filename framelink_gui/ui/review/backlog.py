"""Keys and commands that arrive ahead of the screen wait their turn, in order."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLineEdit, QWidget

from engine.lexicon.link import Verdict
from framelink_gui.ui.review.sheets import Sheet
from framelink_gui.ui.shell.actions import ACTIONS, REPEATABLE

VERDICTS = {
    "approve": Verdict.APPROVED,
    "reject": Verdict.REJECTED,
    "no_frame": Verdict.NO_FRAME,
    "unsure": Verdict.UNSURE,
}
"""By action."""

_BY_KEY = {key: action.id for action in ACTIONS.values() for key in action.keys.split()}
_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
_LEAVE_FIELD = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


def action_for(event: QKeyEvent) -> str | None:
    """The action of a plain key. Shift is let pass, since layouts need it for / ? and digits."""
    held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    if held & ~Qt.KeyboardModifier.ShiftModifier:
        return None
    key = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else event.key()
    name = QKeySequence(key).toString()
    return (_BY_KEY.get(f"Shift+{name}") if held else None) or _BY_KEY.get(name)


class Backlog(QObject):
    """A key is held as a key, not as an action: what it means depends on the keys before it."""

    triggered = Signal(str)
    """The id of the action of a plain key."""
    field_left = Signal()

    def __init__(self, page: QWidget, is_busy: Callable[[], bool]) -> None:
        super().__init__(page)
        self._page, self._is_busy = page, is_busy
        self._waiting: deque[Callable[[], object]] = deque()
        self._replayed: QKeyEvent | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._run_next)
        self._with_own_keys: list[QWidget] = list(page.findChildren(Sheet))
        self._watch(page)

    def admit(self, panel: QWidget) -> None:
        """Queue the keys of a panel that gives them meanings of its own."""
        self._with_own_keys.append(panel)
        self._watch(panel)

    def _watch(self, panel: QWidget) -> None:
        for widget in (panel, *panel.findChildren(QWidget)):
            if widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
                widget.installEventFilter(self)

    @property
    def is_clear(self) -> bool:
        return not self._waiting and not self._is_busy()

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def submit(self, command: Callable[[], object]) -> None:
        """Run ``command`` once everything that was asked for before it is on screen."""
        if self.is_clear:
            command()
        else:
            self._waiting.append(command)
            self.resume()

    def finish_with(self, command: Callable[[], object]) -> None:
        """Run ``command`` after all that waits, and only once however often it is asked for."""
        self._waiting = deque(each for each in self._waiting if each != command)
        self._waiting.append(command)
        self.resume()

    def resume(self) -> None:
        if self._waiting:
            self._timer.start()

    def discard(self) -> int:
        """Drop what waits, because the item that it was meant for will not come."""
        count = len(self._waiting)
        self._waiting.clear()
        return count

    def _run_next(self) -> None:
        if self._waiting and not self._is_busy():
            command = self._waiting.popleft()
            self.resume()
            command()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if watched is not self._focus() or event.key() in _MODIFIER_KEYS:
            return False
        typing = isinstance(watched, QLineEdit | QAbstractSpinBox | QComboBox)
        leaving = event.key() in _LEAVE_FIELD
        may_pass = self.is_clear or (typing and not leaving and not self._waiting)
        if not may_pass and event is not self._replayed:
            if not event.isAutoRepeat():
                copy = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text())
                self.submit(lambda: self._replay(copy))
            return True
        if any(panel.isAncestorOf(self._focus()) for panel in self._with_own_keys):
            return False
        if typing:
            if leaving:
                self._page.setFocus()
                self.field_left.emit()
            return leaving
        action = action_for(event)
        if action and (action in REPEATABLE or not event.isAutoRepeat()):
            self.triggered.emit(action)
        return action is not None

    def _focus(self) -> QWidget:
        return self._page.focusWidget() or self._page

    def _replay(self, event: QKeyEvent) -> None:
        self._replayed = event
        QApplication.sendEvent(self._focus(), event)
        self._replayed = None
