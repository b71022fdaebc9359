"""The queue and the case frame that a project reopens on."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict

from PySide6.QtCore import QObject, QTimer

from engine.errors import FrameLinkError
from engine.lexicon.link import Match
from engine.lexicon.standing import Status
from framelink_gui.curation.project import Project, recall, remember
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.ui.shell.jobs import Jobs

_REMEMBER_AFTER_MS = 2000


def remember_place(project: Project, query: Query, case_frame: str) -> None:
    saved = asdict(query) | {"statuses": sorted(query.statuses)}
    place = {"query": saved, "case_frame": case_frame}
    if place != recall(project, "place"):
        remember(project, "place", place)


def recall_place(project: Project) -> tuple[Query, str]:
    place = recall(project, "place")
    if place is None:
        return Query(), ""
    saved = place["query"]
    # The filter takes one status or any, and release 0.1 knew fewer of them.
    statuses = map(Status, saved["statuses"] if len(saved["statuses"]) == 1 else Status)
    typed = {
        "queue": Queue(saved["queue"]),
        "statuses": frozenset(statuses),
        "match": Match(saved["match"]) if saved.get("match") else None,
    }
    return Query(**saved | typed), place["case_frame"]


class Bookmark(QObject):
    def __init__(
        self, project: Project, jobs: Jobs, place: Callable[[], tuple[Query, str]], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._project, self._jobs, self._place = project, jobs, place
        self._timer = QTimer(self, singleShot=True, interval=_REMEMBER_AFTER_MS)
        self._timer.timeout.connect(self._keep)

    def keep_soon(self) -> None:
        self._timer.start()

    def keep_now(self) -> None:
        self._timer.stop()
        with suppress(FrameLinkError):  # a full disk must not keep the window open
            remember_place(self._project, *self._place())

    def _keep(self) -> None:
        project, place = self._project, self._place()
        # A disk that cannot take the bookmark is reported by the next decision.
        self._jobs.start(
            "place", lambda _: remember_place(project, *place), on_error=lambda _: None
        )
