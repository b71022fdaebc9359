"""The tabs that survey the lexicon."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QT_TRANSLATE_NOOP
from PySide6.QtWidgets import QWidget

from framelink_gui.ui.shell.contributions import Contribution, Tab
from framelink_gui.ui.shell.desk import Desk

if TYPE_CHECKING:
    from framelink_gui.ui.shell.project_tabs import ProjectTabs


def _frames(host: "ProjectTabs") -> QWidget:
    from framelink_gui.ui.overviews.frames_view import FramesView

    return FramesView(host.project, Desk(host))


def _no_frame(host: "ProjectTabs") -> QWidget:
    from framelink_gui.ui.overviews.no_frame_view import NoFrameView

    return NoFrameView(host.project, Desk(host))


def _checks(host: "ProjectTabs") -> QWidget:
    from framelink_gui.ui.checks.checks_view import ChecksView

    return ChecksView(host.project, Desk(host))


def _progress(host: "ProjectTabs") -> QWidget:
    from framelink_gui.ui.overviews.progress_view import ProgressView

    return ProgressView(host.project)


OVERVIEWS = Contribution(
    tabs=(
        Tab(QT_TRANSLATE_NOOP("Views", "Frames"), _frames),
        Tab(QT_TRANSLATE_NOOP("Views", "No frame"), _no_frame),
        Tab(QT_TRANSLATE_NOOP("Views", "Checks"), _checks),
        Tab(QT_TRANSLATE_NOOP("Views", "Progress"), _progress),
    )
)
