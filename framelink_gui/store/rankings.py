"""Stored rankings. Each belongs to a generation: one choice of settings, vectors and model."""

import json
from collections.abc import Sequence

from sqlalchemy import Connection, LargeBinary, Row, bindparam, func, select

from engine.linking.results import Ranking
from engine.priority import giving_way
from framelink_gui.store import properties, reviews, schema
from framelink_gui.store.packing import pack_ranking

# A batch is written by one statement a table, since Python gives up the GIL for each statement.
_EACH = func.json_each(bindparam("rows")).table_valued("value")
_KEY, _START, _SIZE, _FRAME, _CONFIDENCE, _MARGIN = (
    func.json_extract(_EACH.c.value, f"$[{place}]") for place in range(6)
)
_BODY = func.substr(bindparam("bodies", type_=LargeBinary), _START, _SIZE)
_STORE_BODIES = (
    schema.rankings.insert()
    .prefix_with("OR REPLACE")
    .from_select(["key", "body"], select(_KEY, _BODY))
)
_STORE_SUMMARIES = (
    schema.reviews.update()
    .where(schema.reviews.c.key == _KEY)
    .values(frame=_FRAME, confidence=_CONFIDENCE, margin=_MARGIN, generation=bindparam("current"))
)


def next_generation(connection: Connection, *, comparable: bool) -> int:
    """Mark every ranking as out of date.

    After a refit the old ones are ``comparable`` and stay in use until replaced. After a change
    of settings or vectors they are on another scale, and are no longer handed out.
    """
    generation = properties.add(connection, "generation", 1)
    properties.write(connection, ranked=0)
    if not comparable:
        properties.write(connection, oldest_comparable=generation)
    return generation


def pending(connection: Connection, older_than: int, after: int, limit: int) -> Sequence[Row]:
    """``key`` and ``predicate`` of the next case frames whose ranking is older, or missing."""
    review, case_frame = schema.reviews.c, schema.case_frames.c
    predicate = select(case_frame.predicate).where(case_frame.key == review.key).scalar_subquery()
    statement = select(review.key, predicate.label("predicate"))
    stale = statement.where(review.key > after, review.generation < older_than)
    stale = stale.where(review.status + 0 != reviews.DISCARDED)
    return connection.execute(stale.order_by(review.key).limit(limit)).all()


def packed(rankings: Sequence[Ranking]) -> dict[str, tuple[Ranking, bytes]]:
    """Prepare for ``store``, outside its transaction."""
    return {
        ranking.case_frame: (ranking, pack_ranking(ranking)) for ranking in giving_way(rankings)
    }


def store(
    connection: Connection,
    generation: int,
    rankings: dict[str, tuple[Ranking, bytes]],
    as_of: int | None = None,
    *,
    again: bool = False,
) -> None:
    """Keep rankings, unless a newer generation has begun since they were computed.

    Senses that have changed since the mark ``as_of`` are passed over, and without ``again`` so
    are those ranked in this generation already.
    """
    if generation != properties.read(connection, "generation"):
        return
    rows = reviews.rows(connection, rankings, as_of)
    rows = [row for row in rows if again or row.generation != generation]
    if not rows:
        return
    standings = reviews.standings(connection, rows)
    bodies, changes = bytearray(), []
    for row in rows:
        ranking, body = rankings[row.id]
        summary = reviews.summary(ranking, standings[row.id])
        shown = summary["frame"], summary["confidence"], reviews.percent(ranking.lambda_margin)
        changes.append((row.key, len(bodies) + 1, len(body), *shown))
        bodies += body
    listed = {"rows": json.dumps(changes)}
    connection.execute(_STORE_BODIES, listed | {"bodies": bytes(bodies)})
    connection.execute(_STORE_SUMMARIES, listed | {"current": generation})
    first = (row.generation != generation and row.status != reviews.DISCARDED for row in rows)
    properties.add(connection, "ranked", sum(first))
