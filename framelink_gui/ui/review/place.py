"""The queue and the case frame that a project reopens on. No Qt."""

from dataclasses import asdict

from engine.lexicon.standing import Status
from framelink_gui.curation.project import Project, recall, remember
from framelink_gui.curation.reviewing.browsing import Query, Queue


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
    typed = {"queue": Queue(saved["queue"]), "statuses": frozenset(map(Status, saved["statuses"]))}
    return Query(**saved | typed), place["case_frame"]
