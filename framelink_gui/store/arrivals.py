"""The editions and attachments of each verb, and which verbs are derived together."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, Row, func, select

from engine.senses.arrivals import Arrival
from framelink_gui.store.batches import LISTED, listed
from framelink_gui.store.checksums import insert_sealed, sound
from framelink_gui.store.packing import pack_arrival, unpack_arrival
from framelink_gui.store.schema import arrivals, kin

_OF_VERBS = select(arrivals).where(arrivals.c.verb.in_(LISTED))
_IDS = select(arrivals.c.verb, arrivals.c.id).where(arrivals.c.verb.in_(LISTED))
_KIN = select(kin.c.other).where(kin.c.verb.in_(LISTED))


def of_verbs(connection: Connection, verbs: Iterable[str]) -> list[Arrival]:
    rows = map(sound, connection.execute(_OF_VERBS, listed(verbs)))
    return [unpack_arrival(row.verb, row.body, bool(row.home)) for row in rows]


def ids_of(connection: Connection, verbs: Iterable[str]) -> Sequence[Row]:
    """The ``verb`` and ``id`` of each arrival."""
    return connection.execute(_IDS, listed(verbs)).all()


def verbs(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(arrivals.c.verb).distinct()).all()


def add(connection: Connection, new: Sequence[Arrival]) -> None:
    """One that the project has already stays as it is."""
    last = connection.scalar(select(func.max(arrivals.c.number))) or 0
    rows = (
        (number, arrival.verb, arrival.id, int(arrival.is_home), pack_arrival(arrival))
        for number, arrival in enumerate(new, last + 1)
    )
    insert_sealed(connection, arrivals, rows, "IGNORE")
    relate(connection, [(arrival.verb, other) for arrival in new for other in arrival.kin])


def relate(connection: Connection, pairs: Iterable[tuple[str, str]]) -> None:
    both_ways = [(a, b) for pair in pairs for a, b in (pair, pair[::-1]) if a != b]
    if both_ways:
        connection.exec_driver_sql("INSERT OR IGNORE INTO kin VALUES (?, ?)", both_ways)


def with_kin(connection: Connection, verbs: Iterable[str]) -> set[str]:
    found: set[str] = set()
    reached = set(verbs)
    while reached := reached - found:
        found |= reached
        reached = set(connection.scalars(_KIN, listed(reached)))
    return found
