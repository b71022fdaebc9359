"""A project's named values: its language, settings, model and bookmarks."""

import json
from typing import Any

from sqlalchemy import Connection, bindparam, select

from framelink_gui.store.checksums import insert_sealed, sound
from framelink_gui.store.schema import properties

_READ = select(properties).where(properties.c.name == bindparam("name"))


def read(connection: Connection, name: str, default: Any = None) -> Any:
    row = connection.execute(_READ, {"name": name}).first()
    value = row and json.loads(sound(row).value)
    return default if value is None else value


def write(connection: Connection, **values: Any) -> None:
    rows = ((name, json.dumps(value, ensure_ascii=False)) for name, value in values.items())
    insert_sealed(connection, properties, rows, "REPLACE")


def add(connection: Connection, name: str, amount: int) -> int:
    """Increase a counter and return its new value."""
    value = read(connection, name, 0) + amount
    write(connection, **{name: value})
    return value
