"""A scratch database of primary rows alone, from which a project can be built anew."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from sqlalchemy import Connection, Table

from framelink_gui.store import schema
from framelink_gui.store.database import Database, connect

PRIMARY_TABLES = [table for table in schema.metadata.tables.values() if table.info.get("primary")]

_VERBS = """
SELECT verb FROM (
    SELECT coalesce(base, predicate) AS verb, "key" AS place FROM case_frame
    UNION ALL SELECT verb, NULL FROM arrival UNION ALL SELECT verb, NULL FROM log
) WHERE verb != '' GROUP BY verb ORDER BY min(place)
"""


def empty_remnant(path: Path) -> Database:
    """``path`` is the project's, for messages."""
    driver = connect(None)
    remnant = Database(path, driver)
    driver.execute("PRAGMA cache_size=-8192")  # the rest spills to a temporary file
    with remnant.writing() as connection:
        schema.metadata.create_all(connection)
    return remnant


def put(connection: Connection, table: Table, rows: Iterable[Sequence]) -> None:
    """Rows as they were stored, with their checksums."""
    if listed := list(map(tuple, rows)):
        marks = ", ".join("?" * len(table.c))
        connection.exec_driver_sql(f"INSERT OR REPLACE INTO {table.name} VALUES ({marks})", listed)


def verbs(remnant: Database) -> Sequence[str]:
    with remnant.reading() as connection:
        return connection.exec_driver_sql(_VERBS).scalars().all()
