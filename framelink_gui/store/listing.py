"""Pages of the case-frame list: a queue's order, filters and search, without counting or skipping.

Every page is merged from a few short index scans, so its cost does not grow with the project.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Select,
    bindparam,
    exists,
    func,
    literal,
    select,
    union,
)

from engine.lexicon.link import Match
from engine.lexicon.standing import Status
from framelink_gui.store import reviews
from framelink_gui.store.batches import among
from framelink_gui.store.schema import case_frames, flags, participants, search
from framelink_gui.store.schema import reviews as review
from framelink_gui.store.search_terms import fold, match_expression

SENSITIVE_MARGIN = 25
"""A case frame is sensitive to λ if a move of this many hundredths changes its first frame."""

Position = tuple[int, int]
"""A place in a queue: the value that it sorts by, and the case frame's key."""


class Queue(StrEnum):
    FREQUENT = "frequent"
    BY_VERB = "by-verb"
    CONFIDENT = "confident"
    UNCERTAIN = "uncertain"
    SENSITIVE = "sensitive"
    UNSURE = "unsure"
    CONFLICT = "conflict"
    CHECK_AGAIN = "check-again"
    MIXED = "mixed"
    SENTENCES = "sentences"
    LEXICON = "lexicon"
    DISCARDED = "discarded"


@dataclass(frozen=True)
class Query:
    queue: Queue = Queue.FREQUENT
    text: str = ""
    statuses: frozenset[Status] = frozenset(Status)
    frame: str | None = None
    """The approved frame, or else the proposed one."""
    annotator: str | None = None
    min_confidence: float = 0.0
    max_confidence: float = 1.0
    match: Match | None = None


@dataclass(frozen=True, slots=True)
class Item:
    """A row of the list."""

    id: str
    predicate: str
    uses: float
    status: Status
    frame: str | None
    """The approved frame, or else the proposed one."""
    confidence: float | None
    """In ``frame``; None until ranked."""
    position: Position


_ORDERS = {
    Queue.FREQUENT: ("rarity", 1),
    Queue.CONFIDENT: ("confidence", -1),
    Queue.UNCERTAIN: ("confidence", 1),
    Queue.SENSITIVE: ("margin", 1),
}
STATUS_QUEUES = {
    queue: Status(queue.value)
    for queue in (Queue.UNSURE, Queue.CONFLICT, Queue.CHECK_AGAIN, Queue.DISCARDED)
}
FLAG_QUEUES = (Queue.MIXED, Queue.SENTENCES, Queue.LEXICON)
_NOTED_OR_NAMED = union(
    select(participants.c.key).where(func.instr(participants.c.notes, bindparam("folded")) > 0),
    select(case_frames.c.key).where(case_frames.c.id == bindparam("text")),
)


def _order(query: Query) -> tuple[str, int] | None:
    """The column and sign that the queue sorts by before the key."""
    # The search index is in key order: the most frequent verb's matches come first.
    if query.queue == Queue.FREQUENT and query.text.strip():
        return None
    return _ORDERS.get(Queue.FREQUENT if query.queue in FLAG_QUEUES else query.queue)


def _statuses(query: Query) -> frozenset[Status]:
    if query.queue in STATUS_QUEUES:
        return query.statuses & {STATUS_QUEUES[query.queue]}
    asked_for = query.statuses == {Status.DISCARDED}
    return query.statuses if asked_for else query.statuses - {Status.DISCARDED}


def item_of(row: Row, query: Query) -> Item:
    order = _order(query)
    position = (order[1] * getattr(row, order[0]) if order else 0, row.key)
    confidence = None if row.confidence == reviews.UNRANKED else row.confidence / 100
    status = reviews.STATUSES[row.status]
    return Item(row.id, row.predicate, row.uses, status, row.frame, confidence, position)


def page(
    connection: Connection, query: Query, start: Position | None, limit: int, *, backward: bool
) -> list[Item]:
    """Up to ``limit`` items just after ``start``, or just before it, in list order."""
    positions: set[Position] = set()
    for scan in _scans(connection, query, start, backward):
        positions.update((value, key) for value, key in connection.execute(scan.limit(limit)))
    keys = [key for _, key in sorted(positions, reverse=backward)[:limit]]
    items = [item_of(row, query) for row in reviews.rows_at(connection, keys)]
    return sorted(items, key=lambda item: item.position)


def _scans(
    connection: Connection, query: Query, start: Position | None, backward: bool
) -> Iterator[Select]:
    tally = reviews.tally(connection)
    codes = [reviews.STATUSES.index(status) for status in _statuses(query) if tally[status][0]]
    filters, order, text = _filters(query), _order(query), query.text.strip()
    if query.queue in FLAG_QUEUES:
        flagged = select(flags.c.key).where(flags.c.flag == query.queue)
        if not connection.scalar(select(flagged.exists())):
            return
        filters.append(flagged.where(flags.c.key == review.c.key).exists())
    if not text:
        for code in codes:
            yield from _ordered([review.c.status == code, *filters], order, start, backward)
        return
    # "+ 0" keeps SQLite from scanning a status index when the matches are far fewer.
    filters.append((review.c.status + 0).in_(codes))
    named = connection.scalars(_NOTED_OR_NAMED, {"text": text, "folded": fold(text)}).all()
    matches = [among(review.c.key, named)] if named else []
    if expression := match_expression(text):
        found = search.c.search.op("MATCH")(expression)
        if order:
            matches.append(review.c.key.in_(select(search.c.rowid).where(found)))
        else:
            passes = exists().where(review.c.key == search.c.rowid, *filters)
            yield _by_key(search.c.rowid, [found, passes], start, backward)
    for match in matches:
        yield from _ordered([match, *filters], order, start, backward)


def _filters(query: Query) -> list[ColumnElement[bool]]:
    filters: list[ColumnElement[bool]] = []
    if query.frame:
        filters.append(review.c.frame == query.frame)
    if query.match:
        filters.append(review.c.match == query.match)
    if query.annotator:
        theirs = select(participants.c.key).where(participants.c.annotator == query.annotator)
        filters.append(review.c.key.in_(theirs))
    by_confidence = query.queue in (Queue.CONFIDENT, Queue.UNCERTAIN)
    if by_confidence or (query.min_confidence, query.max_confidence) != (0, 1):
        lowest = math.ceil(round(query.min_confidence * 100, 6))
        confidence = review.c.confidence if by_confidence else review.c.confidence + 0
        filters.append(confidence.between(lowest, reviews.percent(query.max_confidence)))
    if query.queue == Queue.SENSITIVE:
        filters.append(review.c.margin.between(0, SENSITIVE_MARGIN))
    return filters


def _by_key(
    key: ColumnElement[Any],
    filters: list[ColumnElement[bool]],
    start: Position | None,
    backward: bool,
    value: int = 0,
) -> Select:
    scan = select(literal(value), key).where(*filters).order_by(key.desc() if backward else key)
    if start is None:
        return scan
    return scan.where(key < start[1] if backward else key > start[1])


def _ordered(
    filters: list[ColumnElement[bool]],
    order: tuple[str, int] | None,
    start: Position | None,
    backward: bool,
) -> Iterator[Select]:
    if order is None:
        yield _by_key(review.c.key, filters, start, backward)
        return
    column, sign = review.c[order[0]], order[1]
    ascending = (sign > 0) != backward
    scan = select(column * sign, review.c.key).where(*filters)
    scan = scan.order_by(
        column if ascending else column.desc(), review.c.key.desc() if backward else review.c.key
    )
    if start is None:
        yield scan
        return
    # Two scans, the rest of the tie and all beyond it: SQLite cannot seek on the pair at once.
    value = start[0] * sign
    yield _by_key(review.c.key, [column == value, *filters], start, backward, start[0])
    yield scan.where(column > value if ascending else column < value)
