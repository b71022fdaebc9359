"""What an adjudicator needs: what is disputed, and who said what about each."""

from dataclasses import dataclass, replace

from engine.lexicon.labels import LabelledUse
from engine.lexicon.link import Decision
from engine.lexicon.own_frames import Defined
from engine.lexicon.standing import Standing, Status, same
from engine.progress import SILENT, Progress
from framelink_gui.curation.frames.defining import catalogue_of
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Query, Review
from framelink_gui.curation.sentences.labelling import disputed_uses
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
    # Two laptops under one name, or two senses that were joined, give "name" and "name (2)".
    verdicts = (replace(each, annotator=who) for who, each in standing.verdicts.items())
    for decision in (*verdicts, *standing.rejections):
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


def other_conflicts(project: Project) -> list[Defined | LabelledUse]:
    """Definitions of own frames and labels of sentences, on which a merge brought disagreement."""
    definitions = (each for each in catalogue_of(project).defined if each.in_conflict)
    return [*definitions, *disputed_uses(project)]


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
