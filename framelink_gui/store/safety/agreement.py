"""Whether the derived tables, which have no checksums, say what the primary ones imply."""

import math
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, select

from framelink_gui.store import reviews
from framelink_gui.store.batches import among, batched
from framelink_gui.store.database import Database
from framelink_gui.store.schema import participants

_NOTHING_SAID = 'status = 0 AND "match" IS NULL AND since IS NULL AND drifted IS NULL'
_DISAGREEMENTS = (
    "SELECT 1 WHERE (SELECT count(*) FROM review) != (SELECT count(*) FROM case_frame)",
    'SELECT 1 FROM ranking WHERE "key" NOT IN (SELECT "key" FROM review WHERE generation > 0)',
    "SELECT other, verb FROM kin EXCEPT SELECT verb, other FROM kin",
    "SELECT status, count(*) FROM review GROUP BY status EXCEPT SELECT status, count FROM tally",
    "SELECT 1 WHERE (SELECT total(count) FROM tally) != (SELECT count(*) FROM review)",
)
_TOUCHED = (
    f'SELECT "key" FROM review WHERE NOT ({_NOTHING_SAID}) UNION SELECT "key" FROM participant'
)
_USES = "SELECT (SELECT total(uses) FROM tally), (SELECT total(uses) FROM case_frame)"


def checks(database: Database) -> Iterator[bool]:
    """A transaction each."""
    for query in _DISAGREEMENTS:
        with database.inspecting() as connection:
            found = connection.exec_driver_sql(query).first()
        yield found is None
    with database.inspecting() as connection:
        tallied, summed = connection.exec_driver_sql(_USES).one()
        keys = connection.exec_driver_sql(_TOUCHED).scalars().all()
    yield math.isclose(tallied, summed, rel_tol=1e-6, abs_tol=0.5)
    for some in batched(keys):
        with database.inspecting() as connection:
            agrees = _standings_agree(connection, some)
        yield agrees


def restore(connection: Connection) -> None:
    """After an upgrade, since an earlier release may have read the same log otherwise."""
    for keys in batched(connection.exec_driver_sql(_TOUCHED).scalars().all()):
        reviews.refresh(connection, reviews.rows_at(connection, keys))


def _standings_agree(connection: Connection, keys: Sequence[int]) -> bool:
    rows = reviews.rows_at(connection, keys)
    state = reviews.derived_state(connection, rows)
    named = select(participants.c.key, participants.c.annotator).where(
        among(participants.c.key, keys)
    )
    people = {(row.key, who) for row in rows for who in state[row.id][0].annotators}
    return set(map(tuple, connection.execute(named))) == people and all(
        state[row.id][1].items() <= row._mapping.items() for row in rows
    )
