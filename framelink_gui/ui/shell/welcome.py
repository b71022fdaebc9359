"""What the window shows while no project is open."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QTreeWidgetItem, QVBoxLayout, QWidget

from framelink_gui.ui.shell.actions import ACTIONS
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.widgets.basics import Card, flat_table, plain_label


class Welcome(QWidget):
    requested = Signal(str)
    project_chosen = Signal(object)

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._paths: Sequence[Path] = ()
        row = QHBoxLayout()
        for name in ("open", "new", "starter"):
            button = QPushButton(ACTIONS[name].title)
            button.clicked.connect(partial(self._request, name))
            row.addWidget(button)
        self.recent = flat_table(self.tr("Recent projects"), ["", ""])
        self.recent.setHeaderHidden(True)
        self.recent.itemActivated.connect(self._choose)
        self._recent_card = Card(self.tr("Recent projects"))
        self._recent_card.body.addWidget(self.recent)
        self._choices = QWidget()
        choices = QVBoxLayout(self._choices)
        choices.addLayout(row)
        choices.addWidget(self._recent_card)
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

    def show_recent(self, paths: Sequence[Path]) -> None:
        self._paths = paths
        self.recent.clear()
        for path in paths:
            QTreeWidgetItem(self.recent, [path.name, str(path.parent)])
        self.recent.resizeColumnToContents(0)
        self._recent_card.setVisible(bool(paths))

    def _request(self, action: str, _checked: bool = False) -> None:
        self.requested.emit(action)

    def _choose(self, row: QTreeWidgetItem) -> None:
        self.project_chosen.emit(self._paths[self.recent.indexOfTopLevelItem(row)])

    def _refresh(self) -> None:
        self._choices.setVisible(not self._jobs.is_running())
