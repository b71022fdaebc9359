"""The tabs beside Review. Each is imported and built when it is first shown."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from framelink_gui.ui.review.session import Session


class LazyView(QWidget):
    """Passes on whichever of these signals, and of ``refresh``, its view has."""

    case_frame_chosen = Signal(str)
    changed = Signal()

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
            for name in ("case_frame_chosen", "changed"):
                if hasattr(self.view, name):
                    getattr(self.view, name).connect(getattr(self, name))
        if hasattr(self.view, "refresh"):
            self.view.refresh()


def other_views(session: Session) -> dict[str, Callable[[], QWidget]]:
    def evaluation() -> QWidget:
        from framelink_gui.ui.evaluation_view import EvaluationView

        return EvaluationView(session.project)

    def transfer() -> QWidget:
        from framelink_gui.ui.transfer_view import TransferView

        return TransferView()

    return {
        QCoreApplication.translate("Views", "Evaluation"): evaluation,
        QCoreApplication.translate("Views", "Transfer"): transfer,
    }
