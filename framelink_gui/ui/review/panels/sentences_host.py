"""The concordance's place in the Review tab. It is built when it is first shown."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from framelink_gui.ui.review.session import Session
from framelink_gui.ui.review.sheets import Picker

if TYPE_CHECKING:
    from framelink_gui.ui.sentences.concordance import Concordance


class SentencesHost(QWidget):
    built = Signal(QWidget)
    active_changed = Signal(bool)
    """The concordance took the keyboard, or gave it back."""
    requested = Signal(str)
    """The id of an action."""

    def __init__(self, session: Session, picker: Picker) -> None:
        super().__init__()
        self._session, self._picker = session, picker
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 4, 0, 0)

    @cached_property
    def concordance(self) -> "Concordance":
        from framelink_gui.ui.sentences.concordance import Concordance

        concordance = Concordance(self._session, self._picker)
        concordance.requested.connect(self.requested)
        concordance.active_changed.connect(self.active_changed)
        self._layout.addWidget(concordance)
        self.built.emit(concordance)
        return concordance

    def showEvent(self, event: QShowEvent) -> None:
        self.concordance.show()
