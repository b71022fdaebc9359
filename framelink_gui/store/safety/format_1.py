"""Telling the sound rows of a damaged file of format 1, which has no checksums."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from sqlalchemy import MetaData, Table

from framelink_gui.store import migrate
from framelink_gui.store.checksums import UnsoundRow
from framelink_gui.store.database import Database, connect
from framelink_gui.store.migrations.versions.format_2 import _old_fingerprint
from framelink_gui.store.packing import unpack_case_frame


def empty(path: Path) -> Database:
    """A scratch database. ``path`` is the project's, for messages."""
    database = Database(path, connect(None))
    migrate.to_format(database, "1")
    return database


def checks(database: Database) -> dict[Table, Callable[[Sequence], bool]]:
    """To be used in their order, since an entry is no use without its case frame."""
    with database.reading() as connection:
        properties, case_frames, log = (
            Table(name, MetaData(), autoload_with=connection)
            for name in ("property", "case_frame", "log")
        )
    ids = set()

    def property_is_sound(row: Sequence) -> bool:
        try:
            json.loads(str(row[1]))
        except ValueError:
            return False
        return row[0] is not None

    def case_frame_is_sound(row: Sequence) -> bool:
        _key, id, predicate, uses, body = row
        try:
            content = unpack_case_frame(body)
        except (UnsoundRow, TypeError):
            return False
        if is_sound := (content.id, content.predicate) == (id, predicate) and uses is not None:
            ids.add(id)
        return is_sound

    def entry_is_sound(row: Sequence) -> bool:
        entry = dict(zip(log.c.keys()[2:], row[2:], strict=True))
        return entry["case_frame"] in ids and row[1] == _old_fingerprint(entry)

    return {properties: property_is_sound, case_frames: case_frame_is_sound, log: entry_is_sound}
