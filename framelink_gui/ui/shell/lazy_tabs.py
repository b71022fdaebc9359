"""The tabs beside Review. Each is imported and built when it is first shown."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from framelink_gui.ui.review.session import Session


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


def other_views(session: Session) -> dict[str, Callable[[], QWidget]]:
    def frames() -> QWidget:
        from framelink_gui.ui.overviews.frames_view import FramesView

        return FramesView(session.project)

    def no_frame() -> QWidget:
        from framelink_gui.ui.overviews.no_frame_view import NoFrameView

        return NoFrameView(session.project)

    def progress() -> QWidget:
        from framelink_gui.ui.overviews.progress_view import ProgressView

        return ProgressView(session.project)

    def team() -> QWidget:
        from framelink_gui.ui.team.team_view import TeamView

        return TeamView(session.project)

    def conflicts() -> QWidget:
        from framelink_gui.ui.team.conflicts_view import ConflictsView

        view = ConflictsView(session.project, lambda: session.annotator)
        view.said.connect(session.said)
        return view

    def evaluation() -> QWidget:
        from framelink_gui.ui.evaluation.accuracy_view import EvaluationView

        return EvaluationView(session.project)

    def transfer() -> QWidget:
        from framelink_gui.ui.evaluation.transfer_view import TransferView

        return TransferView()

    return {
        QCoreApplication.translate("Views", "Frames"): frames,
        QCoreApplication.translate("Views", "No frame"): no_frame,
        QCoreApplication.translate("Views", "Progress"): progress,
        QCoreApplication.translate("Views", "Team"): team,
        QCoreApplication.translate("Views", "Conflicts"): conflicts,
        QCoreApplication.translate("Views", "Evaluation"): evaluation,
        QCoreApplication.translate("Views", "Transfer"): transfer,
    }
