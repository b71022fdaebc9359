"""A project's named values: its language, settings, model and bookmarks."""

from typing import Any

from sqlalchemy import Connection, bindparam, select

from framelink_gui.store.schema import properties

_READ = select(properties.c.value).where(properties.c.name == bindparam("name"))
_WRITE = properties.insert().prefix_with("OR REPLACE")


def read(connection: Connection, name: str, default: Any = None) -> Any:
    value = connection.scalar(_READ, {"name": name})
    return default if value is None else value


def write(connection: Connection, **values: Any) -> None:
    connection.execute(_WRITE, [{"name": name, "value": value} for name, value in values.items()])


def add(connection: Connection, name: str, amount: int) -> int:
    """Increase a counter and return its new value."""
    value = read(connection, name, 0) + amount
    write(connection, **{name: value})
    return value
