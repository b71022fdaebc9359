"""The menu entries for earlier lexicons."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QT_TRANSLATE_NOOP

from framelink_gui.ui.shell.contributions import Action, Command, Contribution
from framelink_gui.ui.shell.messages import run_dialog

if TYPE_CHECKING:
    from framelink_gui.ui.shell.project_tabs import ProjectTabs


def _add(host: "ProjectTabs") -> None:
    from framelink_gui.curation.lexicon.earlier import keep_lexicon
    from framelink_gui.ui.project.lexicons.add_dialog import AddLexiconDialog

    project, session = host.project, host.session
    if run_dialog(dialog := AddLexiconDialog(project, host)) and (lexicon := dialog.lexicon):
        host.write(lambda _: keep_lexicon(project, lexicon, session.annotator))
        host.after_keys(host.catch_up)


def _list_missing(host: "ProjectTabs") -> None:
    from framelink_gui.curation.lexicon.earlier import remove_lexicon
    from framelink_gui.ui.project.lexicons.missing_dialog import MissingUnitsDialog

    project, session = host.project, host.session
    if not run_dialog(dialog := MissingUnitsDialog(project, host)):
        return
    if source := dialog.to_remove:
        host.write(lambda _: remove_lexicon(project, source, session.annotator))
        host.after_keys(host.catch_up)
    else:
        host.open_case_frame(dialog.case_frame)


_ADD = Action("add-lexicon", QT_TRANSLATE_NOOP("Actions", "Add an Earlier Lexicon…"))
_MISSING = Action("missing-units", QT_TRANSLATE_NOOP("Actions", "Known LUs Without a Sense…"))
LEXICONS = Contribution(
    commands=(Command(_ADD, "file", 1, _add), Command(_MISSING, "file", 1, _list_missing))
)
