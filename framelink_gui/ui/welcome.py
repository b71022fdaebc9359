"""What the window shows while no project is open."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from framelink_gui.ui.actions import ACTIONS
from framelink_gui.ui.jobs import Jobs, JobStrip
from framelink_gui.ui.widgets import plain_label


class Welcome(QWidget):
    requested = Signal(str)

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._choices = QWidget()
        row = QHBoxLayout(self._choices)
        for name in ("open", "new", "starter"):
            button = QPushButton(ACTIONS[name].title)
            button.clicked.connect(partial(self._request, name))
            row.addWidget(button)
        purpose = plain_label(self.tr("Link verb case frames to English FrameNet."), "muted")
        layout = QVBoxLayout(self)
        layout.addStretch(2)
        for widget in (
            plain_label("FrameLink", "title"),
            purpose,
            self._choices,
            JobStrip(jobs, self),
        ):
            layout.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch(3)
        jobs.changed.connect(self._refresh)

    def _request(self, action: str, _checked: bool = False) -> None:
        self.requested.emit(action)

    def _refresh(self) -> None:
        self._choices.setVisible(not self._jobs.is_running())
