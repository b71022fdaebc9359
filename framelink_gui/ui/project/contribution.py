"""The menu entries for backups and installed resources."""

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QTimer

from framelink_gui.ui.shell.contributions import Action, Command, Contribution
from framelink_gui.ui.shell.messages import run_dialog

if TYPE_CHECKING:
    from framelink_gui.ui.shell.main_window import MainWindow
    from framelink_gui.ui.shell.project_tabs import ProjectTabs

_GUARD_AFTER_MS = 300


def _back_up(host: "ProjectTabs") -> None:
    from framelink_gui.curation import safekeeping

    done = QCoreApplication.translate("Project", "Backed up to {path}")
    host.jobs.start(
        "backup",
        partial(safekeeping.back_up, host.project),
        lambda path: host.say(done.format(path=path)),
        title=QCoreApplication.translate("Project", "Backing up"),
    )


def _choose_sources(host: "ProjectTabs") -> None:
    from framelink_gui.ui.project.sources_dialog import SourcesDialog

    dialog = SourcesDialog(host.project.sources, host)
    if run_dialog(dialog) and dialog.sources != host.project.sources:
        host.configure(host.project.settings, dialog.sources)


def _add_definitions(host: "ProjectTabs") -> None:
    from framelink_gui.ui.project.resources_dialog import add_definitions

    if add_definitions(host):
        host.page.reload_texts()


def _show_resources(host: "ProjectTabs") -> None:
    from framelink_gui.ui.project.resources_dialog import ResourcesDialog

    run_dialog(ResourcesDialog(host))
    host.page.reload_texts()
    host.catch_up()


def _guard_the_file(host: "ProjectTabs") -> None:
    """Once the window has the project, and has drawn it."""

    def start() -> None:
        from framelink_gui.ui.project.file_guard import FileGuard

        window = cast("MainWindow", host.window())
        if window.project_tabs is host:
            FileGuard(host, window.opener)

    QTimer.singleShot(_GUARD_AFTER_MS, host, start)


PROJECT = Contribution(
    on_open=_guard_the_file,
    commands=(
        Command(Action("back_up", QT_TRANSLATE_NOOP("Actions", "Back Up…")), "file", 4, _back_up),
        Command(
            Action("sources", QT_TRANSLATE_NOOP("Actions", "Vectors and Other Sources…")),
            "engine",
            1,
            _choose_sources,
        ),
        Command(
            Action("definitions", QT_TRANSLATE_NOOP("Actions", "Add FrameNet Definitions…")),
            "engine",
            1,
            _add_definitions,
        ),
        Command(
            Action("resources", QT_TRANSLATE_NOOP("Actions", "Resources…")),
            "engine",
            1,
            _show_resources,
        ),
    ),
)
