"""Stored rankings. Each belongs to a generation: one choice of settings, vectors and model."""

from collections.abc import Sequence

from sqlalchemy import Connection, Row, select

from engine.linking.results import Ranking
from framelink_gui.store import properties, reviews, schema
from framelink_gui.store.packing import pack_ranking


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
    return {ranking.case_frame: (ranking, pack_ranking(ranking)) for ranking in rankings}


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
    bodies, changes = [], []
    for row in rows:
        ranking, body = rankings[row.id]
        bodies.append({"key": row.key, "body": body})
        changes.append(
            {
                "row": row.key,
                "generation": generation,
                "margin": reviews.percent(ranking.lambda_margin),
                **reviews.summary(ranking, standings[row.id]),
            }
        )
    connection.execute(schema.rankings.insert().prefix_with("OR REPLACE"), bodies)
    connection.execute(reviews.UPDATE, changes)
    first = (row.generation != generation and row.status != reviews.DISCARDED for row in rows)
    properties.add(connection, "ranked", sum(first))
