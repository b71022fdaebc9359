"""A checksum on every row that cannot be rebuilt, so that damage never passes for data."""

import json
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, Row, Table

from engine.errors import FrameLinkError

_encode = json.JSONEncoder(separators=(",", ":"), default=zlib.crc32).encode


class UnsoundRow(FrameLinkError):
    """The database turns it into an error that names the file."""

    def __init__(self) -> None:
        super().__init__("the project file is damaged. Restore it from a backup")


def seal(values: Sequence[Any]) -> tuple[Any, ...]:
    """A row's values, in the table's order and of the types that SQLite returns, and their sum."""
    return *values, zlib.crc32(_encode(values).encode())


def is_sound(row: Sequence[Any]) -> bool:
    """Takes all of a row's columns."""
    *values, checksum = row
    return zlib.crc32(_encode(values).encode()) == checksum


def sound(row: Row) -> Row:
    if not is_sound(row):
        raise UnsoundRow
    return row


def insert_sealed(
    connection: Connection, table: Table, rows: Iterable[Sequence[Any]], on_conflict: str = "ABORT"
) -> int:
    """Say how many were inserted."""
    sealed = [seal(row) for row in rows]
    return connection.exec_driver_sql(_insert(table, on_conflict), sealed).rowcount if sealed else 0


@cache
def _insert(table: Table, on_conflict: str) -> str:
    return f"INSERT OR {on_conflict} INTO {table.name} VALUES ({', '.join('?' * len(table.c))})"
