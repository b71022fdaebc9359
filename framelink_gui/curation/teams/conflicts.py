"""What an adjudicator needs: the disputed case frames, and who said what about each."""

from dataclasses import dataclass

from engine.lexicon.link import Decision
from engine.lexicon.standing import Standing, Status, same
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Query, Review
from framelink_gui.store import log, overviews

MOST_LISTED = 100
_ENTRIES_PER_TRANSACTION = 10_000


@dataclass(frozen=True)
class Opinion:
    """One verdict, and all who gave it."""

    decision: Decision
    annotators: tuple[str, ...]


def opinions(standing: Standing) -> list[Opinion]:
    """Each person's own verdict and rejections, whatever was ruled; the most widely held first."""
    camps: list[list[Decision]] = []
    for decision in (*standing.verdicts.values(), *standing.rejections):
        camp = next((camp for camp in camps if same(camp[0], decision)), None)
        if camp is None:
            camps.append([decision])
        else:
            camp.append(decision)
    camps.sort(key=len, reverse=True)
    return [Opinion(camp[0], tuple(each.annotator for each in camp)) for camp in camps]


def open_conflicts(project: Project) -> list[Review]:
    """The most frequent ones. Others follow as these are settled."""
    items = browsing.page(project, Query(statuses=frozenset({Status.CONFLICT})), None, MOST_LISTED)
    return browsing.reviews_of(project, [item.id for item in items])


def settled_conflicts(project: Project, progress: Progress = SILENT) -> list[Review]:
    """Those with the latest rulings that still hold."""
    with project.database.reading() as connection:
        last = log.length(connection)
    settled: dict[str, Review] = {}
    while last > 0 and len(settled) < MOST_LISTED:
        progress.check()
        first = last - _ENTRIES_PER_TRANSACTION + 1
        with project.database.reading() as connection:
            ids = overviews.adjudicated_between(connection, first, last)[:MOST_LISTED]
        for review in browsing.reviews_of(project, ids):
            if review.standing.ruling and review.standing.status != Status.CONFLICT:
                settled.setdefault(review.case_frame.id, review)
        last = first - 1 if len(ids) < MOST_LISTED else 0
    return list(settled.values())[:MOST_LISTED]
