"""Reading a project: pages of the list, one case frame's state, and totals."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sqlalchemy import Connection, Row

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.standing import Standing, Status
from engine.linking.results import Candidate, Ranking
from engine.priority import giving_way
from engine.progress import SILENT, Progress
from engine.senses.counts import Cases
from framelink_gui.curation.project import Project
from framelink_gui.store import arrivals, findings, listing, properties, reviews, revisions
from framelink_gui.store import case_frames as stored
from framelink_gui.store.batches import ROWS_PER_TRANSACTION, VERBS_PER_TRANSACTION, batched
from framelink_gui.store.listing import FLAG_QUEUES, STATUS_QUEUES, Item, Position, Query, Queue
from framelink_gui.store.packing import unpack_body, unpack_case_frame, unpack_sentences

__all__ = ["FLAG_QUEUES", "STATUS_QUEUES", "Item", "Position", "Query", "Queue"]

EVERYTHING = Query()


class Sentences(NamedTuple):
    uses: tuple[Example, ...]
    misparsed: tuple[Example, ...]


@dataclass(frozen=True)
class Review:
    """All that the project holds about one sense."""

    case_frame: CaseFrame
    """With its first few sentences."""
    standing: Standing
    ranking: Ranking | None
    """The stored best few; None until ranked."""
    sense: str = ""
    """Its permanent key."""
    revision: str = ""
    sentences: int = 0
    dropped: Cases = field(default_factory=dict)
    flags: Mapping[str, float] = field(default_factory=dict)
    judged: CaseFrame | None = None
    """What its verdict was made on, while that waits to be checked again."""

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
        """Without the discarded."""
        return sum(n for status, n in self.counts.items() if status != Status.DISCARDED)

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
    if query.queue not in (*STATUS_QUEUES, Queue.SENTENCES) and Status.UNDECIDED in query.statuses:
        query = replace(query, statuses=frozenset({Status.UNDECIDED}))
    return next(iter(page(project, query, start, 1) or page(project, query, None, 1)), None)


def reviews_of(project: Project, ids: Iterable[str]) -> list[Review]:
    """In the order asked; unknown ids are left out."""
    ids = list(ids)
    with project.database.reading() as connection:
        found = _reviews(connection, list(reviews.rows(connection, ids)))
    return [found[id] for id in ids if id in found]


def _reviews(connection: Connection, rows: list[Row]) -> dict[str, Review]:
    ids = [row.id for row in rows]
    senses, ranked = stored.with_ids(connection, ids), reviews.stored_rankings(connection, ids)
    standings = reviews.standings(connection, rows)
    flags = findings.flags_of(connection, (row.key for row in rows))
    found = {}
    for row in rows:
        body, standing, judged = unpack_body(senses[row.id].body), standings[row.id], None
        if standing.status == Status.CHECK_AGAIN:
            seen = revisions.read(connection, [standing.agreed[0].revision]).values()
            judged = next((replace(content, id=row.id) for content in seen), None)
        found[row.id] = Review(
            body.case_frame,
            standing,
            ranked.get(row.id),
            senses[row.id].senses.split()[0],
            senses[row.id].revision,
            body.sentences,
            body.dropped,
            flags.get(row.key, {}),
            judged,
        )
    return found


def review_of(project: Project, case_frame: str) -> Review:
    for review in reviews_of(project, [case_frame]):
        return review
    raise FrameLinkError(f"the project has no case frame {case_frame!r}")


def senses_of_verb(project: Project, verb: str) -> list[Review]:
    """Renamed and discarded ones too, and those of spellings joined to it; most frequent first."""
    with project.database.reading() as connection:
        rows = stored.rows_of_verbs(connection, arrivals.with_kin(connection, [verb]))
        found = _reviews(connection, sorted(rows, key=lambda row: -row.uses))
    return list(found.values())


def sentences_of(project: Project, case_frame: str) -> Sentences:
    with project.database.reading() as connection:
        sense = stored.with_ids(connection, [case_frame], with_samples=True).get(case_frame)
    if sense is None:
        raise FrameLinkError(f"the project has no case frame {case_frame!r}")
    return Sentences(*unpack_sentences(sense.body, sense.sample))


def case_frames_of_verbs(project: Project, predicates: Iterable[str]) -> list[CaseFrame]:
    """Each predicate's live senses side by side, its most frequent first."""
    case_frames: list[CaseFrame] = []
    for some in batched(dict.fromkeys(predicates), VERBS_PER_TRANSACTION):
        with project.database.reading() as connection:
            senses = stored.live_with_predicates(connection, some)
        case_frames += (unpack_case_frame(sense.body) for sense in giving_way(senses))
    return case_frames


def all_case_frames(
    project: Project, progress: Progress = SILENT, *, with_sentences: bool = False
) -> Iterator[CaseFrame]:
    """The live senses, verb by verb, most frequent verb first."""
    key = -1
    while True:
        progress.check()
        with project.database.reading() as connection:
            senses = stored.after(
                connection, key, ROWS_PER_TRANSACTION, live=True, with_samples=with_sentences
            )
        if not senses:
            return
        yield from (
            unpack_case_frame(sense.body, sense.sample) for sense in giving_way(senses.values())
        )
        key = max(senses)


def verb_sizes(project: Project, progress: Progress = SILENT) -> dict[str, int]:
    """How many live senses each verb has, under whatever name; the most frequent verb first."""
    sizes: Counter[str] = Counter()
    key = -1
    while True:
        progress.check()
        with project.database.reading() as connection:
            rows = stored.verbs_after(connection, key, 8 * ROWS_PER_TRANSACTION)
        if not rows:
            return dict(sizes)
        for row in rows:
            sizes[row.verb] += row.live
        key = rows[-1].key


def verbs(project: Project, progress: Progress = SILENT) -> list[str]:
    """Every name that ``senses_of_verb`` answers to."""
    with project.database.reading() as connection:
        repaired = arrivals.verbs(connection)
    return list(dict.fromkeys([*verb_sizes(project, progress), *repaired]))


def mark(project: Project) -> int:
    """Take one before reading senses, and pass it as ``as_of`` with what you work out from them."""
    return project.read("serial", 0)


def reviewed(project: Project, progress: Progress = SILENT) -> Iterator[Review]:
    """Every live sense that has a verdict, a rejection or a note, in id order."""
    with project.database.reading() as connection:
        ids = reviews.spoken_of(connection)
    for batch in batched(ids):
        progress.check()
        yield from reviews_of(project, batch)
