"""Reading a project: pages of the list, one case frame's state, and totals."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.standing import Standing, Status, standing_of
from engine.linking.results import Candidate, Ranking
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.store import case_frames as stored
from framelink_gui.store import listing, log, properties, reviews
from framelink_gui.store.batches import ROWS_PER_TRANSACTION, VERBS_PER_TRANSACTION, batched
from framelink_gui.store.listing import Item, Position, Query, Queue
from framelink_gui.store.packing import unpack_case_frame

__all__ = ["Item", "Position", "Query", "Queue"]

EVERYTHING = Query()


@dataclass(frozen=True)
class Review:
    """All that the project holds about one case frame."""

    case_frame: CaseFrame
    standing: Standing
    ranking: Ranking | None
    """The stored best few; None until ranked."""

    @property
    def proposal(self) -> Candidate | None:
        return reviews.proposal(self.ranking, self.standing)


@dataclass(frozen=True)
class Totals:
    counts: dict[Status, int]
    uses: dict[Status, float]
    """Corpus frequency."""
    ranked: int
    """With the present settings and model."""

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def decided(self) -> int:
        return self.counts[Status.APPROVED] + self.counts[Status.NO_FRAME]


def totals(project: Project) -> Totals:
    with project.database.reading() as connection:
        tally, ranked = reviews.tally(connection), properties.read(connection, "ranked")
    return Totals(
        {s: n for s, (n, _) in tally.items()}, {s: u for s, (_, u) in tally.items()}, ranked
    )


def annotators(project: Project) -> list[str]:
    with project.database.reading() as connection:
        return list(reviews.annotators(connection))


def page(
    project: Project,
    query: Query = EVERYTHING,
    start: Position | None = None,
    limit: int = 100,
    *,
    backward: bool = False,
) -> list[Item]:
    """The items just after ``start``, or just before it, in list order."""
    with project.database.reading() as connection:
        return listing.page(connection, query, start, limit, backward=backward)


def pages(project: Project, query: Query, progress: Progress = SILENT) -> Iterator[list[Item]]:
    start = None
    while found := page(project, query, start, ROWS_PER_TRANSACTION):
        progress.check()
        yield found
        start = found[-1].position


def items(project: Project, ids: Iterable[str], query: Query = EVERYTHING) -> dict[str, Item]:
    """The list rows of these case frames, placed in the query's order whether they match or not."""
    with project.database.reading() as connection:
        return {row.id: listing.item_of(row, query) for row in reviews.rows(connection, ids)}


def verb_links(project: Project, predicate: str) -> dict[str, list[str]]:
    """By frame, the verb's case frames that are approved for it."""
    links: dict[str, list[str]] = {}
    with project.database.reading() as connection:
        for row in reviews.rows_of_verb(connection, predicate):
            if reviews.STATUSES[row.status] == Status.APPROVED:
                links.setdefault(row.frame, []).append(row.id)
    return links


def next_undecided(project: Project, query: Query, start: Position | None) -> Item | None:
    """The next item that still needs a verdict, wrapping round at the end of the queue."""
    if query.queue not in (Queue.UNSURE, Queue.CONFLICT) and Status.UNDECIDED in query.statuses:
        query = replace(query, statuses=frozenset({Status.UNDECIDED}))
    return next(iter(page(project, query, start, 1) or page(project, query, None, 1)), None)


def reviews_of(project: Project, ids: Iterable[str]) -> list[Review]:
    """In the order asked; unknown ids are left out."""
    ids = list(ids)
    with project.database.reading() as connection:
        bodies = stored.bodies(connection, ids)
        entries, ranked = log.entries_of(connection, ids), reviews.stored_rankings(connection, ids)
    return [
        Review(unpack_case_frame(bodies[id]), standing_of(entries[id]), ranked.get(id))
        for id in ids
        if id in bodies
    ]


def review_of(project: Project, case_frame: str) -> Review:
    for review in reviews_of(project, [case_frame]):
        return review
    raise FrameLinkError(f"the project has no case frame {case_frame!r}")


def case_frames_of_verbs(project: Project, predicates: Iterable[str]) -> list[CaseFrame]:
    """Each verb's case frames side by side, its most frequent first."""
    case_frames: list[CaseFrame] = []
    for verbs in batched(dict.fromkeys(predicates), VERBS_PER_TRANSACTION):
        with project.database.reading() as connection:
            bodies = stored.bodies_of_verbs(connection, verbs)
        case_frames += map(unpack_case_frame, bodies)
    return case_frames


def all_case_frames(project: Project, progress: Progress = SILENT) -> Iterator[CaseFrame]:
    """Verb by verb, most frequent verb first."""
    for batch in keyed_case_frames(project, progress):
        yield from batch.values()


def keyed_case_frames(project: Project, progress: Progress) -> Iterator[dict[int, CaseFrame]]:
    key = -1
    while True:
        progress.check()
        with project.database.reading() as connection:
            rows = stored.after(connection, key, ROWS_PER_TRANSACTION)
        if not rows:
            return
        yield {row.key: unpack_case_frame(row.body) for row in rows}
        key = rows[-1].key


def verb_sizes(project: Project, progress: Progress = SILENT) -> dict[str, int]:
    """How many case frames each predicate has."""
    sizes: dict[str, int] = {}
    while True:
        progress.check()
        with project.database.reading() as connection:
            found = stored.verb_sizes(connection, next(reversed(sizes), ""), ROWS_PER_TRANSACTION)
        if not found:
            return sizes
        sizes |= found


def logged_ids(project: Project, progress: Progress = SILENT) -> Iterator[list[str]]:
    """In batches, the case frames that anybody has said anything about."""
    last = ""
    while True:
        progress.check()
        with project.database.reading() as connection:
            ids = list(log.case_frames_after(connection, last, ROWS_PER_TRANSACTION))
        if not ids:
            return
        yield ids
        last = ids[-1]


def reviewed(project: Project, progress: Progress = SILENT) -> Iterator[Review]:
    """Every case frame that has a verdict, a rejection or a note, in id order."""
    for ids in logged_ids(project, progress):
        yield from (review for review in reviews_of(project, ids) if review.standing.annotators)
