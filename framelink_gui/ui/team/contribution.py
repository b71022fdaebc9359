"""The tabs and menu entries for working in a team."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QT_TRANSLATE_NOOP
from PySide6.QtWidgets import QWidget

from framelink_gui.ui.shell.contributions import Action, Command, Contribution, Tab
from framelink_gui.ui.shell.desk import Desk
from framelink_gui.ui.shell.messages import run_dialog

if TYPE_CHECKING:
    from framelink_gui.ui.shell.project_tabs import ProjectTabs


def _team(host: "ProjectTabs") -> QWidget:
    from framelink_gui.ui.team.team_view import TeamView

    return TeamView(host.project)


def _conflicts(host: "ProjectTabs") -> QWidget:
    from framelink_gui.ui.team.conflicts.conflicts_view import ConflictsView

    return ConflictsView(host.project, Desk(host))


def _split(host: "ProjectTabs") -> None:
    from framelink_gui.ui.team.dialogs import SplitDialog

    run_dialog(SplitDialog(host.project, host))


def _merge(host: "ProjectTabs") -> None:
    from framelink_gui.ui.team.dialogs import MergeDialog

    run_dialog(MergeDialog(host.project, host))
    host.catch_up()


TEAM = Contribution(
    commands=(
        Command(
            Action("split", QT_TRANSLATE_NOOP("Actions", "Split into Packets…")), "file", 3, _split
        ),
        Command(
            Action("merge", QT_TRANSLATE_NOOP("Actions", "Merge Projects…")), "file", 3, _merge
        ),
    ),
    tabs=(
        Tab(QT_TRANSLATE_NOOP("Views", "Team"), _team),
        Tab(QT_TRANSLATE_NOOP("Views", "Conflicts"), _conflicts),
    ),
)
