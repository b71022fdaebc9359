"""The menu entries for sentences."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QT_TRANSLATE_NOOP, QTimer

from engine.errors import FrameLinkError
from engine.progress import Progress
from framelink_gui.ui.shell.contributions import Action, Command, Contribution

if TYPE_CHECKING:
    from framelink_gui.ui.shell.project_tabs import ProjectTabs

_QUIET_MS = 3000


def _add_sentences(host: "ProjectTabs") -> None:
    from framelink_gui.ui.sentences.adding import add_sentences

    add_sentences(host)


def _on_open(host: "ProjectTabs") -> None:
    host.page.sentences.built.connect(lambda concordance: concordance.sign_with(host.naming))
    _check_links_when_quiet(host)


def _check_links_when_quiet(host: "ProjectTabs") -> None:
    """Keeps up the queue of links that their sentences disagree with."""

    def check(progress: Progress) -> int:
        from framelink_gui.curation.sentences.doubting import check_links

        try:
            return check_links(host.project, progress)
        except FrameLinkError:  # the ranking reports it, and offers what is missing
            return 0

    def checked(senses: int) -> None:
        if senses:
            host.page.list.refresh()

    def start() -> None:
        if any(map(host.jobs.is_running, ("step", "refit", "attach"))):
            quiet.start()
        elif host.isVisible():
            host.jobs.start("doubts", check, checked)

    def make_way() -> None:
        host.jobs.cancel("doubts")
        quiet.start()

    quiet = QTimer(host, singleShot=True, interval=_QUIET_MS)
    quiet.timeout.connect(start)
    host.session.scene_changed.connect(make_way)
    host.session.written.connect(make_way)


SENTENCES = Contribution(
    commands=(
        Command(
            Action("add_sentences", QT_TRANSLATE_NOOP("Actions", "Add Sentences…")),
            "file",
            1,
            _add_sentences,
        ),
    ),
    on_open=_on_open,
)
