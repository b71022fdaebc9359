"""The ways back from a damaged project: a rescue, or a backup."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from framelink_gui.ui.notes.translating import translated
from framelink_gui.ui.shell.messages import offer, run_dialog, show_message

if TYPE_CHECKING:
    from framelink_gui.curation.project import DamagedProject
    from framelink_gui.curation.recovery.rescuing import Rescued
    from framelink_gui.ui.project.opener import ProjectOpener

_MOST_NAMED = 10


class Recovery(QObject):
    """Imports what it needs when it needs it, so that the window opens sooner."""

    def __init__(self, opener: "ProjectOpener") -> None:
        super().__init__(opener)
        self._opener, self._window = opener, opener.window

    def offer_way_back(self, error: "DamagedProject") -> None:
        from framelink_gui.curation.safekeeping import list_backups

        path, ways = Path(error.path), {}
        text = translated(str(error))
        if error.is_a_project:
            ways[self.tr("Rescue")] = partial(self.rescue, path)
            text = self.tr(
                "{name} is damaged or cut short, so it cannot be exported, merged or backed up."
                "\n\nA rescue keeps all that is sound in it, and fills the gaps from the newest "
                "backup. The damaged file is kept too."
            ).format(name=path.name)
        if list_backups(path):
            ways[self.tr("Choose a Backup…")] = partial(self.restore, path)
        offer(self._window, text, ways)

    def restore(self, path: Path) -> None:
        from framelink_gui.ui.project.restore_dialog import RestoreDialog

        dialog = RestoreDialog(path, self._window)
        if run_dialog(dialog) and dialog.backup is not None:
            self.restore_from(path, dialog.backup)

    def restore_from(self, path: Path, backup: Path) -> None:
        from framelink_gui.curation.safekeeping import restore

        def restored(kept: Path | None) -> None:
            self._opener.open(path)
            text = self.tr("The backup is restored. The file that it replaced is kept as {path}")
            if kept is not None:
                show_message(self._window, text.format(path=kept))

        self._opener.close_current()
        work = partial(restore, path, backup)
        self._opener.jobs.start("open", work, restored, title=self.tr("Restoring"))

    def rescue(self, path: Path) -> None:
        from framelink_gui.curation.recovery.rescuing import rescue

        def rescued(result: "Rescued") -> None:
            self._opener.open(path)
            show_message(self._window, self._report(result))

        self._opener.close_current()
        self._opener.jobs.start("open", partial(rescue, path), rescued, title=self.tr("Rescuing"))

    def _report(self, rescued: "Rescued") -> str:
        counts = self.tr("The project is rescued. Log entries kept: {kept:,}. Lost: {lost:,}.")
        lines = [counts.format(kept=rescued.entries, lost=rescued.lost)]
        if rescued.harmed:
            named = self.tr("The damage touched these, so look them over: {names}")
            lines.append(named.format(names=", ".join(rescued.harmed[:_MOST_NAMED])))
        lines.append(self.tr("The damaged file is kept as {path}").format(path=rescued.kept))
        return "\n\n".join(lines)
