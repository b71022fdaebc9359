"""Storing and fetching the live senses."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, Table, func, select

from engine.lexicon.standing import Status
from engine.senses.arrivals import revision_of
from engine.senses.sense import Sense
from framelink_gui.store import arrivals, properties, reviews, schema
from framelink_gui.store.batches import LISTED, among, listed
from framelink_gui.store.checksums import insert_sealed, sound
from framelink_gui.store.packing import pack_sense
from framelink_gui.store.reviews import DISCARDED, SERIALS, UNRANKED
from framelink_gui.store.schema import case_frames, samples

_RAREST = 30_000
_FOLLOWERS = (schema.reviews, schema.rankings, schema.participants, schema.flags, schema.derived)
_VERB = func.coalesce(case_frames.c.base, case_frames.c.predicate)
_LIVE = (
    select(schema.reviews.c.status)
    .where(schema.reviews.c.key == case_frames.c.key)
    .scalar_subquery()
    != DISCARDED
)
_IS_OF_VERBS = case_frames.c.base.in_(LISTED) | (
    case_frames.c.predicate.in_(LISTED) & case_frames.c.base.is_(None)
)
_OF_VERBS = select(case_frames).where(_IS_OF_VERBS)
_ROWS_OF_VERBS = reviews.ROWS.where(_IS_OF_VERBS)
_WITH_IDS = select(case_frames).where(case_frames.c.id.in_(LISTED))
_WITH_KEYS = select(case_frames).where(case_frames.c.key.in_(LISTED))
_WITH_PREDICATES = select(case_frames).where(case_frames.c.predicate.in_(LISTED), _LIVE)
_VERBS_BY_ID = select(case_frames.c.id, _VERB).where(case_frames.c.id.in_(LISTED))
_SAMPLES = select(samples).where(samples.c.key.in_(LISTED))


class Packed(NamedTuple):
    """A sense as it is stored."""

    id: str
    predicate: str
    base: str | None
    senses: str
    revision: str
    uses: float
    body: bytes
    sample: bytes | None

    @property
    def verb(self) -> str:
        return self.base or self.predicate


class NewRow(NamedTuple):
    sense: Packed
    terms: str
    verb_rarity: int


def packed(sense: Sense, revision: str = "") -> Packed:
    content = sense.case_frame
    names = content.id, content.predicate, content.base or None, " ".join(sense.keys)
    return Packed(*names, revision or revision_of(content), float(content.uses), *pack_sense(sense))


def rarity(uses: float) -> int:
    """A small integer that grows as frequency falls, in steps of a thousandth."""
    return max(0, _RAREST - round(1000 * math.log1p(max(uses, 0))))


def insert(connection: Connection, rows: Sequence[NewRow]) -> None:
    """Add senses, unranked. Rows come in order of ``verb_rarity``, a verb's together."""
    keys = _insert_content(connection, rows)
    _insert_reviews(connection, dict(zip(keys, (row.sense for row in rows), strict=True)))


def _insert_content(connection: Connection, rows: Sequence[NewRow]) -> list[int]:
    if not rows:
        return []
    # Serial numbers are never reused, so the search terms of a removed row can match nothing.
    first = properties.add(connection, "serial", len(rows)) - len(rows)
    keyed = {row.verb_rarity * SERIALS + first + n: row for n, row in enumerate(rows)}
    _write(connection, {key: row.sense for key, row in keyed.items()})
    index_terms(connection, {key: row.terms for key, row in keyed.items()})
    return list(keyed)


def _write(connection: Connection, senses: dict[int, Packed], on_conflict: str = "ABORT") -> None:
    insert_sealed(connection, case_frames, ((k, *s[:-1]) for k, s in senses.items()), on_conflict)
    insert_sealed(connection, samples, ((k, s.sample) for k, s in senses.items() if s.sample))


def _insert_reviews(connection: Connection, senses: dict[int, Packed]) -> None:
    if senses:
        connection.exec_driver_sql(
            'INSERT INTO review ("key", rarity, status, confidence, margin, generation) '
            f"VALUES (?, ?, 0, {UNRANKED}, {UNRANKED}, 0)",
            [(key, rarity(sense.uses)) for key, sense in senses.items()],
        )
        uses = sum(sense.uses for sense in senses.values())
        reviews.count(connection, Status.UNDECIDED, len(senses), uses)


def rewrite(connection: Connection, changed: dict[int, Packed]) -> None:
    """Store senses whose id and revision are what they were, in their places."""
    before = _stored(connection, _WITH_KEYS, changed)
    resampled = [key for key, sense in changed.items() if before[key].body != sense.body]
    _delete(connection, [samples], changed)
    _delete(connection, [schema.derived, schema.flags], resampled)
    _write(connection, changed, "REPLACE")


def replace_all(connection: Connection, old: Sequence[Row], new: Sequence[NewRow]) -> None:
    """Give some verbs new rows, side by side. A sense that has not changed keeps its ranking."""
    before = _stored(connection, _WITH_KEYS, (row.key for row in old))
    places = {(sense.id, sense.body): key for key, sense in before.items()}
    _delete(connection, [case_frames, samples], before)
    fresh, moves = {}, {}
    for key, (sense, _, _) in zip(_insert_content(connection, new), new, strict=True):
        if (sense.id, sense.body) in places:
            moves[places[sense.id, sense.body]] = key
        else:
            fresh[key] = sense
    gone = [row for row in old if row.key not in moves]
    generation = properties.read(connection, "generation")
    for code in {row.status for row in gone}:
        uses = [row.uses for row in gone if row.status == code]
        reviews.count(connection, reviews.STATUSES[code], -len(uses), -sum(uses))
    if ranked := sum(row.generation == generation and row.status != DISCARDED for row in gone):
        properties.add(connection, "ranked", -ranked)
    _delete(connection, _FOLLOWERS, [row.key for row in gone])
    for table in _FOLLOWERS if moves else ():
        statement = f'UPDATE {table.name} SET "key" = ?2 WHERE "key" = ?1'
        connection.exec_driver_sql(statement, list(moves.items()))
    _insert_reviews(connection, fresh)


def _delete(connection: Connection, tables: Iterable[Table], keys: Iterable[int]) -> None:
    if listed := [(key,) for key in keys]:
        for table in tables:
            connection.exec_driver_sql(f'DELETE FROM {table.name} WHERE "key" = ?', listed)


def index_terms(connection: Connection, terms: dict[int, str]) -> None:
    connection.exec_driver_sql(
        "INSERT INTO search (rowid, terms) VALUES (?, ?)", list(terms.items())
    )


def forget_terms(connection: Connection) -> None:
    connection.execute(schema.search.insert().values(search="delete-all"))


def of_verbs(verbs: Iterable[str]) -> ColumnElement[bool]:
    """The senses of these verbs, whatever they have been renamed to."""
    verbs = list(verbs)
    plain = among(case_frames.c.predicate, verbs) & case_frames.c.base.is_(None)
    return plain | among(case_frames.c.base, verbs)


def stored_where(
    connection: Connection, condition: ColumnElement[bool], *, with_samples: bool = False
) -> dict[int, Packed]:
    return _stored(connection, select(case_frames).where(condition), (), with_samples=with_samples)


def senses_of_verbs(connection: Connection, verbs: Iterable[str]) -> list[Packed]:
    """With their samples."""
    return list(_stored(connection, _OF_VERBS, verbs, with_samples=True).values())


def rows_of_verbs(connection: Connection, verbs: Iterable[str]) -> Sequence[Row]:
    """As ``reviews.rows``, in key order."""
    found = connection.execute(_ROWS_OF_VERBS, listed(verbs))
    return sorted(found, key=lambda row: row.key)


def ids_by_sense(connection: Connection, verbs: Iterable[str]) -> dict[str, str]:
    """Today's id for each key that an entry on these verbs may name."""
    rows = rows_of_verbs(connection, arrivals.with_kin(connection, verbs))
    return {sense: row.id for row in rows for sense in row.senses.split()}


def _stored(
    connection: Connection,
    statement: Select,
    values: Iterable[str | int],
    *,
    with_samples: bool = False,
) -> dict[int, Packed]:
    rows = [sound(row) for row in connection.execute(statement, listed(values))]
    return _packed(connection, sorted(rows, key=lambda row: row.key), with_samples)


def _packed(connection: Connection, rows: Sequence[Row], with_samples: bool) -> dict[int, Packed]:
    found = {}
    if with_samples:
        stored = connection.execute(_SAMPLES, listed(row.key for row in rows))
        found = {row.key: sound(row).body for row in stored}
    return {row.key: Packed._make((*row[1:-1], found.get(row.key))) for row in rows}


def with_ids(
    connection: Connection, ids: Iterable[str], *, with_samples: bool = False
) -> dict[str, Packed]:
    found = _stored(connection, _WITH_IDS, ids, with_samples=with_samples)
    return {sense.id: sense for sense in found.values()}


def live_with_predicates(connection: Connection, predicates: Iterable[str]) -> list[Packed]:
    found = _stored(connection, _WITH_PREDICATES, predicates)
    return sorted(found.values(), key=lambda sense: (sense.predicate, -sense.uses))


def after(
    connection: Connection, key: int, limit: int, *, live: bool, with_samples: bool = False
) -> dict[int, Packed]:
    """The next senses in key order."""
    statement = select(case_frames).where(case_frames.c.key > key, *([_LIVE] if live else []))
    rows = connection.execute(statement.order_by(case_frames.c.key).limit(limit))
    return _packed(connection, list(map(sound, rows)), with_samples)


def verbs_by_id(connection: Connection, ids: Iterable[str]) -> dict[str, str]:
    return dict(connection.execute(_VERBS_BY_ID, listed(ids)).all())


def verbs_after(connection: Connection, key: int, limit: int) -> Sequence[Row]:
    """The ``key`` and ``verb`` of the next senses, and whether each is ``live``."""
    columns = case_frames.c.key, _VERB.label("verb"), _LIVE.label("live")
    statement = select(*columns).where(case_frames.c.key > key).order_by(case_frames.c.key)
    return connection.execute(statement.limit(limit)).all()
