"""Choosing a backup to go back to."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTreeWidgetItem, QVBoxLayout, QWidget

from framelink_gui.curation.recovery.displacement import SETTLED, UNMERGED
from framelink_gui.curation.safekeeping import list_backups
from framelink_gui.ui.widgets.basics import flat_table, plain_label


class RestoreDialog(QDialog):
    def __init__(self, project_file: Path, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Restore a Backup"))
        self._backups = list_backups(project_file)
        self.table = flat_table(self.tr("Backups"), [self.tr("Made"), self.tr("Occasion")])
        for backup in self._backups:
            occasion = self._occasion(backup.reason)
            QTreeWidgetItem(self.table, [f"{backup.time.astimezone():%Y-%m-%d %H:%M:%S}", occasion])
        self.table.resizeColumnToContents(0)
        routine = (row for row, backup in enumerate(self._backups) if not backup.reason)
        self.table.setCurrentIndex(self.table.model().index(next(routine, 0), 0))
        advice = self.tr("There is no backup yet. File ▸ Back Up makes one.")
        if self._backups:
            advice = self.tr(
                "The backup takes the project's place. The present file is kept among the "
                "backups, and merging it brings its later decisions back."
            )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        restore = buttons.addButton(self.tr("Restore"), QDialogButtonBox.ButtonRole.AcceptRole)
        restore.setEnabled(bool(self._backups))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget in (plain_label(advice, wrap=True), self.table, buttons):
            layout.addWidget(widget)
        self.resize(520, 340)

    def _occasion(self, reason: str) -> str:
        displaced = self.tr("Your work, when another file took its place")
        return {
            "": self.tr("Routine"),
            "restore": self.tr("Replaced by a restore"),
            "rescue": self.tr("Damaged, and replaced by a rescue"),
            UNMERGED: displaced,
            SETTLED: displaced,
        }.get(reason, self.tr("Before a format upgrade"))

    @property
    def backup(self) -> Path | None:
        return self._backups[self.table.currentIndex().row()].path if self._backups else None
