"""What has been worked out about a sense and goes when it changes: flags, and cached results."""

import zlib
from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy import Connection, bindparam, exists, func, select

from framelink_gui.store import reviews, schema
from framelink_gui.store.batches import LISTED, among, listed
from framelink_gui.store.packing import inflated
from framelink_gui.store.schema import case_frames, derived, flags

_FLAGS = select(flags).where(flags.c.key.in_(LISTED))
_KEPT = select(case_frames.c.id, derived.c.body).where(
    case_frames.c.id.in_(LISTED),
    derived.c.key == case_frames.c.key,
    derived.c.name == bindparam("wanted"),
)


def set_flags(
    connection: Connection, flag: str, weights: Mapping[str, float], as_of: int | None
) -> None:
    keyed = {row.key: weights[row.id] for row in reviews.rows(connection, weights, as_of)}
    connection.execute(flags.delete().where(among(flags.c.key, keyed), flags.c.flag + "" == flag))
    raised = [
        {"key": key, "flag": flag, "weight": max(1, reviews.percent(weight))}
        for key, weight in keyed.items()
        if weight > 0
    ]
    if raised:
        connection.execute(flags.insert(), raised)


def clear_flag(connection: Connection, flag: str) -> None:
    connection.execute(flags.delete().where(flags.c.flag == flag))


def flags_of(connection: Connection, keys: Iterable[int]) -> dict[int, dict[str, float]]:
    found: dict[int, dict[str, float]] = {}
    for key, flag, weight in connection.execute(_FLAGS, listed(keys)):
        found.setdefault(key, {})[flag] = weight / 100
    return found


def keep(connection: Connection, name: str, bodies: Mapping[str, bytes], as_of: int | None) -> None:
    rows = reviews.rows(connection, bodies, as_of)
    if values := [
        {"key": row.key, "name": name, "body": zlib.compress(bodies[row.id], 1)} for row in rows
    ]:
        connection.execute(derived.insert().prefix_with("OR REPLACE"), values)


def kept(connection: Connection, name: str, ids: Iterable[str]) -> dict[str, bytes]:
    rows = connection.execute(_KEPT, {"wanted": name, **listed(ids)})
    return {id: inflated(body) for id, body in rows}


def count(connection: Connection, name: str) -> int:
    return connection.scalar(select(func.count()).where(derived.c.name == name)) or 0


def copy(source: Connection, target: Connection, ids: Sequence[str]) -> None:
    """To another project that has the same senses."""
    keys = {row.id: row.key for row in reviews.rows(target, ids)}
    moved = {row.key: keys[row.id] for row in reviews.rows(source, keys)}
    for table in (flags, derived):
        rows = source.execute(select(table).where(among(table.c.key, moved)))
        if values := [{**row._mapping, "key": moved[row.key]} for row in rows]:
            target.execute(table.insert(), values)


def lacking(connection: Connection, name: str, limit: int) -> Sequence[str]:
    """Live senses with nothing kept under this name: the undecided first, then by frequency."""
    review = schema.reviews.c
    has = exists().where(derived.c.key == review.key, derived.c.name == name)
    id = select(case_frames.c.id).where(case_frames.c.key == review.key).scalar_subquery()
    statement = (
        select(id).select_from(schema.reviews).where(review.status < reviews.DISCARDED, ~has)
    )
    return connection.scalars(statement.order_by(review.status, review.rarity).limit(limit)).all()
