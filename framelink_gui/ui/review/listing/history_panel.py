"""The latest actions in the project, newest first."""

from datetime import datetime

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTreeWidgetItem, QVBoxLayout, QWidget

from framelink_gui.curation.reviewing.history import Action, history
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.basics import flat_table, plain_label, plain_tip, wrapped
from framelink_gui.ui.widgets.summaries import action_summary

_SHOWN_ACTIONS = 100
_MARGINS = 20


class HistoryPanel(QWidget):
    case_frame_chosen = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._actions: list[Action] = []
        self._hint = plain_label(role="muted", wrap=True)
        self.table = flat_table(self.tr("History"), [""])
        self.table.setHeaderHidden(True)
        self.table.setUniformRowHeights(False)
        self.table.setAlternatingRowColors(True)
        self.table.itemPressed.connect(self._choose)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.addWidget(self._hint)
        layout.addWidget(self.table, 1)
        session.written.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            project = self._session.project
            self._session.jobs.start(
                "history", lambda _: history(project, _SHOWN_ACTIONS), self._show, unhurried=True
            )

    def _show(self, actions: list[Action]) -> None:
        self._actions = actions
        self._hint.setText(
            self.tr("Click an action to open its case frame. Undone ones are struck out.")
            if actions
            else self.tr("Your verdicts, repairs and notes will be listed here.")
        )
        self.table.clear()
        for action in actions:
            time = datetime.fromisoformat(action.first.time).astimezone()
            summary = wrapped(action_summary(action), self.fontMetrics(), self.width() - _MARGINS)
            text = f"{summary}\n{time:%Y-%m-%d %H:%M}  {action.annotator}"
            row = QTreeWidgetItem(self.table, [text])
            roles = "".join(f"\n{case} → {fe}" for case, fe in action.first.roles.items())
            row.setToolTip(0, plain_tip(f"{text}{roles}\n{action.first.note}".strip()))
            if action.undone:
                font = self.font()
                font.setStrikeOut(True)
                row.setFont(0, font)
                row.setForeground(0, theme.brush(theme.colors().muted))

    def _choose(self, row: QTreeWidgetItem) -> None:
        action = self._actions[self.table.indexOfTopLevelItem(row)]
        if action.first.case_frame:
            self.case_frame_chosen.emit(action.first.case_frame)
