"""The menu entry that adds case frames."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QT_TRANSLATE_NOOP

from framelink_gui.ui.shell.contributions import Action, Command, Contribution
from framelink_gui.ui.shell.messages import run_dialog

if TYPE_CHECKING:
    from framelink_gui.ui.shell.project_tabs import ProjectTabs


def _add(host: "ProjectTabs") -> None:
    from framelink_gui.ui.project.importing.import_dialogs import AddCaseFramesDialog

    run_dialog(AddCaseFramesDialog(host.project, host))
    host.catch_up()


IMPORTING = Contribution(
    commands=(
        Command(Action("add", QT_TRANSLATE_NOOP("Actions", "Add Case Frames…")), "file", 1, _add),
    )
)
