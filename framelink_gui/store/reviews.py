"""Keeping the derived state of each case frame in step with the log and its ranking."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select
from sqlalchemy.dialects.sqlite import insert

from engine.lexicon.standing import Standing, Status, standing_of
from engine.linking.results import Candidate, Ranking
from framelink_gui.store import log, properties
from framelink_gui.store.batches import among
from framelink_gui.store.packing import unpack_ranking
from framelink_gui.store.schema import case_frames, participants, rankings, reviews, tallies
from framelink_gui.store.search_terms import fold

# A status is stored as its position here.
STATUSES = (Status.UNDECIDED, Status.APPROVED, Status.NO_FRAME, Status.UNSURE, Status.CONFLICT)
UNRANKED = -1
UNTOUCHED = {"status": 0, "confidence": UNRANKED, "margin": UNRANKED, "generation": 0}
UPDATE = reviews.update().where(reviews.c.key == bindparam("row"))

_ROWS = select(reviews, case_frames.c.id, case_frames.c.predicate, case_frames.c.uses).join_from(
    case_frames, reviews, reviews.c.key == case_frames.c.key
)


def rows(connection: Connection, ids: Iterable[str]) -> Sequence[Row]:
    """The review columns of each case frame, with its ``id``, ``predicate`` and ``uses``."""
    return connection.execute(_ROWS.where(among(case_frames.c.id, ids))).all()


def rows_of_verb(connection: Connection, predicate: str) -> Sequence[Row]:
    return connection.execute(_ROWS.where(case_frames.c.predicate == predicate)).all()


def rows_at(connection: Connection, keys: Iterable[int]) -> Sequence[Row]:
    return connection.execute(_ROWS.where(among(case_frames.c.key, keys))).all()


def stored_rankings(connection: Connection, ids: Iterable[str]) -> dict[str, Ranking]:
    """Those on the scale of the project's present settings and vectors."""
    found = connection.execute(
        select(case_frames.c.id, rankings.c.body).where(
            among(case_frames.c.id, ids),
            rankings.c.key == case_frames.c.key,
            reviews.c.key == case_frames.c.key,
            reviews.c.generation >= properties.read(connection, "oldest_comparable"),
        )
    )
    return {row.id: unpack_ranking(row.id, row.body) for row in found}


def proposal(ranking: Ranking | None, standing: Standing) -> Candidate | None:
    """The best candidate that nobody has rejected."""
    rejected = standing.rejected_frames
    candidates = ranking.candidates if ranking else ()
    return next((candidate for candidate in candidates if candidate.frame not in rejected), None)


def summary(ranking: Ranking | None, standing: Standing) -> dict[str, Any]:
    """The ``frame`` and ``confidence`` columns: the approved frame, or else the proposed one."""
    proposed = proposal(ranking, standing)
    frame = proposed.frame if proposed else None
    if standing.status in (Status.APPROVED, Status.NO_FRAME):
        frame = standing.frame
    if ranking is None:
        return {"frame": frame, "confidence": UNRANKED}
    confidence = 0.0
    for position, candidate in enumerate(ranking.candidates):
        if candidate.frame == frame:
            confidence = (candidate.probability or 0) if position else ranking.confidence
            break
    return {"frame": frame, "confidence": percent(confidence)}


def percent(fraction: float) -> int:
    """Rounded down, from the four decimals that a stored ranking keeps."""
    return round(fraction * 10_000) // 100


def refresh(connection: Connection, ids: Iterable[str]) -> None:
    """Derive these case frames' state anew, in the transaction that changed their entries."""
    ids = list(ids)
    entries, ranked = log.entries_of(connection, ids), stored_rankings(connection, ids)
    changes, people = [], []
    moved: Counter[Status] = Counter()
    moved_uses: dict[Status, float] = defaultdict(float)
    for row in rows(connection, ids):
        standing = standing_of(entries[row.id])
        for status, sign in ((STATUSES[row.status], -1), (standing.status, 1)):
            moved[status] += sign
            moved_uses[status] += sign * row.uses
        code = STATUSES.index(standing.status)
        changes.append({"row": row.key, "status": code, **summary(ranked.get(row.id), standing)})
        people += [
            {"key": row.key, "annotator": who, "notes": _searchable_notes(standing, who)}
            for who in standing.annotators
        ]
    if not changes:
        return
    connection.execute(UPDATE, changes)
    keys = [change["row"] for change in changes]
    connection.execute(participants.delete().where(among(participants.c.key, keys)))
    if people:
        connection.execute(participants.insert(), people)
    for status, number in moved.items():
        count(connection, status, number, moved_uses[status])


def _searchable_notes(standing: Standing, annotator: str) -> str:
    notes = {decision.note for decision in standing.decisions if decision.annotator == annotator}
    return fold("\n".join(sorted(notes | {standing.notes.get(annotator, "")})).strip())


def count(connection: Connection, status: Status, number: int, uses: float) -> None:
    """Add to a status's tally."""
    statement = insert(tallies).values(status=STATUSES.index(status), count=number, uses=uses)
    totals = {"count": tallies.c.count + number, "uses": tallies.c.uses + uses}
    connection.execute(statement.on_conflict_do_update(index_elements=["status"], set_=totals))


def tally(connection: Connection) -> dict[Status, tuple[int, float]]:
    """For each status, its case frames and their corpus frequency."""
    found = {STATUSES[code]: (n, uses) for code, n, uses in connection.execute(select(tallies))}
    return {status: found.get(status, (0, 0.0)) for status in STATUSES}


def annotators(connection: Connection) -> Sequence[str]:
    statement = select(participants.c.annotator).distinct().order_by(participants.c.annotator)
    return connection.scalars(statement).all()
