"""A checksum of the schema's text, where one wrong letter changes answers unseen by SQLite."""

import zlib

from sqlalchemy import Connection

from framelink_gui.store import properties


def record(connection: Connection) -> None:
    properties.write(connection, layout=_checksums(connection))


def is_sound(connection: Connection) -> bool:
    return properties.read(connection, "layout", {}).items() <= _checksums(connection).items()


def _checksums(connection: Connection) -> dict[str, int]:
    rows = connection.exec_driver_sql("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL")
    return {name: zlib.crc32(sql.encode()) for name, sql in rows}
