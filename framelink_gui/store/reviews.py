"""Keeping the derived state of each case frame in step with the log and its ranking."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from engine.languages.registry import profile_for
from engine.lexicon.log import VERDICTS, Entry
from engine.lexicon.standing import FIRM, UNTOUCHED, Standing, Status, Today, standing_of
from engine.linking.results import Candidate, Ranking
from engine.senses.sense import Sense
from framelink_gui.store import log, properties, revisions
from framelink_gui.store.batches import LISTED, listed
from framelink_gui.store.checksums import sound
from framelink_gui.store.packing import Body, unpack_body, unpack_ranking
from framelink_gui.store.schema import case_frames, participants, rankings, reviews, tallies
from framelink_gui.store.search_terms import fold

# A status is stored as its position here.
STATUSES = (
    Status.UNDECIDED,
    Status.APPROVED,
    Status.NO_FRAME,
    Status.UNSURE,
    Status.CONFLICT,
    Status.CHECK_AGAIN,
    Status.DISCARDED,
)
DISCARDED = STATUSES.index(Status.DISCARDED)
UNRANKED = -1
SERIALS = 1 << 28
"""A row's key is its verb's rarity times this, plus a serial number that is never reused."""
UPDATE = reviews.update().where(reviews.c.key == bindparam("row"))

ROWS = select(
    reviews, *case_frames.c["id", "predicate", "base", "senses", "revision", "uses"]
).join_from(case_frames, reviews, reviews.c.key == case_frames.c.key)
_WITH_IDS = ROWS.where(case_frames.c.id.in_(LISTED))
_WITH_KEYS = ROWS.where(case_frames.c.key.in_(LISTED))
_WITH_PREDICATE = ROWS.where(case_frames.c.predicate == bindparam("name"))
_RANKINGS = select(case_frames.c.id, rankings.c.body).where(
    case_frames.c.id.in_(LISTED),
    rankings.c.key == case_frames.c.key,
    reviews.c.key == case_frames.c.key,
    reviews.c.generation >= bindparam("oldest"),
)
_FORGET_PEOPLE = participants.delete().where(participants.c.key.in_(LISTED))
_TALLIES = select(tallies)


def rows(connection: Connection, ids: Iterable[str], as_of: int | None = None) -> Sequence[Row]:
    """Each case frame's columns but its body, with its review columns.

    With ``as_of``, only those that have not changed since that serial number.
    """
    found = connection.execute(_WITH_IDS, listed(ids)).all()
    return found if as_of is None else [row for row in found if row.key % SERIALS < as_of]


def rows_of_verb(connection: Connection, predicate: str) -> Sequence[Row]:
    return connection.execute(_WITH_PREDICATE, {"name": predicate}).all()


def rows_at(connection: Connection, keys: Iterable[int]) -> Sequence[Row]:
    return connection.execute(_WITH_KEYS, listed(keys)).all()


def entries_of(connection: Connection, rows: Iterable[Row]) -> dict[str, list[Entry]]:
    """By id, the entries of those senses that have any, in the order of the log."""
    ids = {sense: row.id for row in rows for sense in row.senses.split()}
    found: dict[str, list[Entry]] = {}
    for entry in log.of_senses(connection, ids):
        found.setdefault(ids[entry.sense], []).append(entry)
    return found


def standings(connection: Connection, rows: Sequence[Row]) -> dict[str, Standing]:
    drifted = {row.id: (row.drifted or "").split() for row in rows}
    return _standings(connection, rows, entries_of(connection, rows), drifted)


def _standings(
    connection: Connection,
    rows: Sequence[Row],
    entries: dict[str, list[Entry]],
    drifted: dict[str, list[str]],
) -> dict[str, Standing]:
    found = dict.fromkeys((row.id for row in rows), UNTOUCHED)
    if entries:
        names = log.renaming(connection)
        for row in (row for row in rows if row.id in entries):
            changed = _earlier_revisions(row, entries[row.id])
            cases = _body(connection, row).case_frame.cases if changed else None
            today = Today(row.id, cases, drifted.get(row.id, ()), names)
            found[row.id] = standing_of(entries[row.id], today)
    return found


def _earlier_revisions(row: Row, entries: list[Entry]) -> set[str]:
    return {entry.revision for entry in entries if entry.kind in VERDICTS} - {row.revision}


def _body(connection: Connection, row: Row) -> Body:
    found = connection.execute(select(case_frames).where(case_frames.c.key == row.key)).one()
    return unpack_body(sound(found).body)


def _drifted(connection: Connection, row: Row, entries: list[Entry]) -> list[str]:
    if not (earlier := _earlier_revisions(row, entries)):
        return []
    body, judged = _body(connection, row), revisions.read(connection, earlier)
    sense = Sense(body.case_frame, (), body.dropped, forms=body.forms)
    subject = profile_for(properties.read(connection, "language")).subject
    return sorted(
        r for r in earlier if r not in judged or sense.has_drifted_from(judged[r], subject)
    )


def stored_rankings(connection: Connection, ids: Iterable[str]) -> dict[str, Ranking]:
    """Those on the scale of the project's present settings and vectors."""
    oldest = properties.read(connection, "oldest_comparable")
    found = connection.execute(_RANKINGS, {"oldest": oldest, **listed(ids)})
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
    if standing.status in (Status.APPROVED, Status.NO_FRAME, Status.CHECK_AGAIN):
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


def derived_state(
    connection: Connection, rows: Sequence[Row]
) -> dict[str, tuple[Standing, dict[str, Any]]]:
    """By id, each sense's standing and review columns, from primary rows alone."""
    entries = entries_of(connection, rows)
    drifted = {r.id: _drifted(connection, r, entries[r.id]) for r in rows if r.id in entries}
    found = {}
    for id, standing in _standings(connection, rows, entries, drifted).items():
        times = (entry.time for entry in entries.get(id, ()) if entry.kind in FIRM)
        found[id] = (
            standing,
            {
                "status": STATUSES.index(standing.status),
                "match": standing.match.value if standing.status == Status.APPROVED else None,
                "since": min(times, default=None),
                "drifted": " ".join(drifted.get(id, ())) or None,
            },
        )
    return found


def refresh(connection: Connection, rows: Sequence[Row]) -> None:
    """Derive these senses' state anew, in the transaction that changed their entries."""
    if not rows:
        return
    state, ranked = (
        derived_state(connection, rows),
        stored_rankings(connection, (r.id for r in rows)),
    )
    changes, people = [], []
    moved: Counter[Status] = Counter()
    moved_uses: dict[Status, float] = defaultdict(float)
    for row in rows:
        standing, columns = state[row.id]
        if row.status != columns["status"]:
            for status, sign in ((STATUSES[row.status], -1), (standing.status, 1)):
                moved[status] += sign
                moved_uses[status] += sign * row.uses
                if status == Status.DISCARDED and row.generation == properties.read(
                    connection, "generation"
                ):
                    properties.add(connection, "ranked", -sign)
        changes.append({"row": row.key, **columns, **summary(ranked.get(row.id), standing)})
        people += [
            {"key": row.key, "annotator": who, "notes": _searchable_notes(standing, who)}
            for who in standing.annotators
        ]
    connection.execute(UPDATE, changes)
    connection.execute(_FORGET_PEOPLE, listed(row.key for row in rows))
    if people:
        connection.execute(participants.insert(), people)
    for status, number in moved.items():
        count(connection, status, number, moved_uses[status])


def _searchable_notes(standing: Standing, annotator: str) -> str:
    notes = {decision.note for decision in standing.decisions if decision.annotator == annotator}
    return fold("\n".join(sorted(notes | {standing.notes.get(annotator, "")})).strip())


def count(connection: Connection, status: Status, number: int, uses: float) -> None:
    """Add to a status's tally."""
    connection.exec_driver_sql(
        "INSERT INTO tally VALUES (?, ?, ?) ON CONFLICT (status) "
        "DO UPDATE SET count = count + excluded.count, uses = uses + excluded.uses",
        (STATUSES.index(status), number, uses),
    )


def tally(connection: Connection) -> dict[Status, tuple[int, float]]:
    """For each status, its case frames and their corpus frequency."""
    found = {STATUSES[code]: (n, uses) for code, n, uses in connection.execute(_TALLIES)}
    return {status: found.get(status, (0, 0.0)) for status in STATUSES}


def annotators(connection: Connection) -> Sequence[str]:
    statement = select(participants.c.annotator).distinct().order_by(participants.c.annotator)
    return connection.scalars(statement).all()


def spoken_of(connection: Connection) -> Sequence[str]:
    """In order, the ids of the live senses that have a verdict, a rejection or a note."""
    statement = select(case_frames.c.id).where(
        case_frames.c.key.in_(select(participants.c.key)),
        reviews.c.key == case_frames.c.key,
        reviews.c.status + 0 != DISCARDED,
    )
    return sorted(connection.scalars(statement))
