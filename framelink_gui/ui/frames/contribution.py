"""The review screen's ways into the frame editor."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QT_TRANSLATE_NOOP

from framelink_gui.ui.shell.contributions import Action, Command, Contribution
from framelink_gui.ui.shell.messages import run_dialog

if TYPE_CHECKING:
    from framelink_gui.ui.shell.project_tabs import ProjectTabs


def _open_editor(host: "ProjectTabs", *, is_new: bool) -> None:
    """On the marked frame, or on a new frame that has it as its parent."""
    from framelink_gui.ui.frames.editor import FrameEditor

    session = host.session
    marked = (session.draft.frame if session.draft else None) or ""
    frame, parent_frame = ("", marked) if is_new else (marked, "")
    editor = FrameEditor(
        host.project, session.annotator, host, frame=frame, parent_frame=parent_frame
    )
    if run_dialog(editor):
        host.page.list.forget()
        session.reload(choose=editor.saved)


FRAMES = Contribution(
    commands=(
        Command(
            Action(
                "new-frame", QT_TRANSLATE_NOOP("Actions", "New Frame…"), "Shift+N", "Ctrl+Alt+N"
            ),
            "frame",
            2,
            partial(_open_editor, is_new=True),
            on_case_frame=True,
        ),
        Command(
            Action(
                "edit-frame",
                QT_TRANSLATE_NOOP("Actions", "Edit Frame or Add an FE…"),
                "Shift+E",
                "Ctrl+Alt+E",
            ),
            "frame",
            2,
            partial(_open_editor, is_new=False),
            on_case_frame=True,
        ),
    )
)
