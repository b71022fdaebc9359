"""A bar that shows a view's running job."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QToolButton, QWidget

from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.stages import stage_title
from framelink_gui.ui.widgets.basics import ElidedLabel

_BAR_STEPS = 1000


class JobStrip(QWidget):
    """The stage, progress and Cancel button of the newest titled job; hidden while none runs."""

    def __init__(self, jobs: Jobs, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self.label = ElidedLabel()
        self.label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedSize(120, 8)
        self.bar.setAccessibleName(self.tr("Job progress"))
        self.cancel_button = QToolButton()
        self.cancel_button.setText(self.tr("Cancel"))
        self.cancel_button.setAccessibleName(self.tr("Cancel the job"))
        self.cancel_button.clicked.connect(self.cancel)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.label, 1)
        layout.addWidget(self.bar)
        layout.addWidget(self.cancel_button)
        jobs.changed.connect(self._refresh)
        self._refresh()

    def cancel(self) -> None:
        if shown := self._jobs.shown():
            self._jobs.cancel(shown[0])

    def _refresh(self) -> None:
        shown = self._jobs.shown()
        if shown is None:
            self.hide()
            return
        _key, title, stage, done, total = shown
        count = f" {done:,} / {total:,}" if total else f" {done:,}" if done else ""
        self.label.setText(f"{title}: {stage_title(stage)}{count}" if stage else title)
        self.bar.setRange(0, _BAR_STEPS if total else 0)
        self.bar.setValue(round(_BAR_STEPS * min(done / total, 1)) if total else 0)
        if self.parentWidget() is not None:
            self.show()
