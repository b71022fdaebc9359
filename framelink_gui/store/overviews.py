"""Counts over the whole project, each read a slice at a time so that no decision waits long."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, Row, func, select

from engine.lexicon.link import Origin
from engine.lexicon.standing import Status
from framelink_gui.store.batches import among
from framelink_gui.store.case_frames import ids_by_sense
from framelink_gui.store.reviews import STATUSES
from framelink_gui.store.schema import case_frames, log, participants, reviews


def frame_counts(connection: Connection, frames: Iterable[str]) -> list[tuple[str, Status, int]]:
    """How many case frames of each status have these frames approved, or else proposed."""
    pair = (reviews.c.frame, reviews.c.status)
    statement = select(*pair, func.count()).where(among(reviews.c.frame, frames)).group_by(*pair)
    return [(frame, STATUSES[code], n) for frame, code, n in connection.execute(statement)]


def decided_after(connection: Connection, status: Status, key: int, limit: int) -> Sequence[Row]:
    """The next ``key``, ``frame`` and ``uses`` of a status, and the ``time`` first decided."""
    statement = select(
        reviews.c.key, reviews.c.frame, case_frames.c.uses, reviews.c.since.label("time")
    ).where(
        reviews.c.status == STATUSES.index(status),
        reviews.c.key > key,
        case_frames.c.key == reviews.c.key,
    )
    return connection.execute(statement.order_by(reviews.c.key).limit(limit)).all()


def voices_after(connection: Connection, key: int, limit: int) -> Sequence[Row]:
    """The next ``key`` that anybody has spoken on, with the number of ``people`` who have."""
    column = participants.c.key
    statement = select(column, func.count().label("people")).where(column > key).group_by(column)
    return connection.execute(statement.order_by(column).limit(limit)).all()


def workload(connection: Connection, annotator: str) -> int:
    """The case frames on which an annotator has a verdict, a rejection or a note."""
    return connection.scalar(select(func.count()).where(participants.c.annotator == annotator)) or 0


def adjudicated_between(connection: Connection, first: int, last: int) -> Sequence[str]:
    """The case frames ruled on within these log positions, newest first."""
    statement = select(log.c.verb, log.c.sense).where(
        log.c.position.between(first, last), log.c.origin == Origin.ADJUDICATION
    )
    ruled = connection.execute(statement.order_by(log.c.position.desc())).all()
    ids = ids_by_sense(connection, {row.verb for row in ruled})
    return [ids[row.sense] for row in ruled if row.sense in ids]
