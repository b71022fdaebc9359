"""Storing and fetching case frames."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Row, func, select

from engine.lexicon.standing import Status
from framelink_gui.store import properties, reviews, schema
from framelink_gui.store.batches import among
from framelink_gui.store.schema import case_frames

_SERIAL_BITS = 28
_RAREST = 30_000


class NewRow(NamedTuple):
    id: str
    predicate: str
    uses: float
    body: bytes
    terms: str
    verb_rarity: int


def rarity(uses: float) -> int:
    """A small integer that grows as frequency falls, in steps of a thousandth."""
    return max(0, _RAREST - round(1000 * math.log1p(max(uses, 0))))


def insert(connection: Connection, rows: Sequence[NewRow]) -> None:
    """Add case frames, unranked. Rows come in order of ``verb_rarity``, a verb's together."""
    if not rows:
        return
    # Serial numbers are never reused, so the search terms of a removed row can match nothing.
    first = properties.add(connection, "serial", len(rows)) - len(rows)
    keyed = [((row.verb_rarity << _SERIAL_BITS) + first + n, row) for n, row in enumerate(rows)]
    connection.execute(
        case_frames.insert(),
        [
            {"key": key, "id": r.id, "predicate": r.predicate, "uses": r.uses, "body": r.body}
            for key, r in keyed
        ],
    )
    connection.execute(
        schema.reviews.insert(),
        [{"key": key, "rarity": rarity(row.uses), **reviews.UNTOUCHED} for key, row in keyed],
    )
    index_terms(connection, {key: row.terms for key, row in keyed})
    reviews.count(connection, Status.UNDECIDED, len(rows), sum(row.uses for row in rows))


def index_terms(connection: Connection, terms: dict[int, str]) -> None:
    connection.execute(schema.search.insert(), [{"rowid": k, "terms": t} for k, t in terms.items()])


def forget_terms(connection: Connection) -> None:
    connection.execute(schema.search.insert().values(search="delete-all"))


def remove(connection: Connection, ids: Iterable[str]) -> None:
    """Drop case frames that are about to be replaced. Their log entries stay."""
    generation = properties.read(connection, "generation")
    for row in reviews.rows(connection, ids):
        reviews.count(connection, reviews.STATUSES[row.status], -1, -row.uses)
        if row.generation == generation:
            properties.add(connection, "ranked", -1)
        for table in (case_frames, schema.reviews, schema.rankings, schema.participants):
            connection.execute(table.delete().where(table.c.key == row.key))


def bodies(connection: Connection, ids: Iterable[str]) -> dict[str, bytes]:
    statement = select(case_frames.c.id, case_frames.c.body).where(among(case_frames.c.id, ids))
    return dict(connection.execute(statement).all())


def bodies_of_verbs(connection: Connection, predicates: Iterable[str]) -> Sequence[bytes]:
    verb = case_frames.c.predicate
    statement = select(case_frames.c.body).where(among(verb, predicates))
    order = (verb, case_frames.c.uses.desc(), case_frames.c.key)
    return connection.scalars(statement.order_by(*order)).all()


def after(connection: Connection, key: int, limit: int) -> Sequence[Row]:
    """The next rows in key order, each with ``key`` and ``body``."""
    statement = select(case_frames.c.key, case_frames.c.body).where(case_frames.c.key > key)
    return connection.execute(statement.order_by(case_frames.c.key).limit(limit)).all()


def verb_sizes(connection: Connection, after: str, limit: int) -> dict[str, int]:
    """The next predicates in alphabetical order, with how many case frames each has."""
    verb = case_frames.c.predicate
    statement = select(verb, func.count()).where(verb > after).group_by(verb).order_by(verb)
    return dict(connection.execute(statement.limit(limit)).all())
