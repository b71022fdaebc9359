"""Format 2: senses with keys and revisions, their sentences, edits, and checksums.

Keys are derived from id and content, so that two copies upgraded apart still merge.
"""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from alembic import op
from sqlalchemy import Connection

from engine.senses.arrivals import key_of, revision_of
from framelink_gui.store.batches import batched
from framelink_gui.store.checksums import UnsoundRow, seal
from framelink_gui.store.log import fingerprint
from framelink_gui.store.packing import unpack_case_frame

revision = "2"
down_revision = "1"

_REBUILT = ("property", "case_frame", "log", "step")
_TABLES = """
CREATE TABLE property (
    name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL)

CREATE TABLE case_frame (
    "key" INTEGER NOT NULL PRIMARY KEY, id TEXT NOT NULL, predicate TEXT NOT NULL, base TEXT,
    senses TEXT NOT NULL, revision TEXT NOT NULL, uses FLOAT NOT NULL, body BLOB NOT NULL,
    checksum INTEGER NOT NULL)

CREATE TABLE sample (
    "key" INTEGER NOT NULL PRIMARY KEY, body BLOB NOT NULL, checksum INTEGER NOT NULL)

CREATE TABLE arrival (
    number INTEGER NOT NULL PRIMARY KEY, verb TEXT NOT NULL, id TEXT NOT NULL,
    home INTEGER NOT NULL, body BLOB NOT NULL, checksum INTEGER NOT NULL)

CREATE TABLE revision (
    revision TEXT NOT NULL PRIMARY KEY, body BLOB NOT NULL, checksum INTEGER NOT NULL)

CREATE TABLE kin (verb TEXT NOT NULL, other TEXT NOT NULL, PRIMARY KEY (verb, other)) WITHOUT ROWID

CREATE TABLE flag (
    "key" INTEGER NOT NULL, flag TEXT NOT NULL, weight INTEGER NOT NULL, PRIMARY KEY ("key", flag))
    WITHOUT ROWID

CREATE TABLE derived ("key" INTEGER NOT NULL, name TEXT NOT NULL, body BLOB NOT NULL)

CREATE TABLE log (
    position INTEGER NOT NULL PRIMARY KEY, fingerprint BLOB NOT NULL, id TEXT NOT NULL,
    case_frame TEXT NOT NULL, annotator TEXT NOT NULL, time TEXT NOT NULL, batch TEXT NOT NULL,
    kind TEXT NOT NULL, origin TEXT NOT NULL, frame TEXT, roles TEXT NOT NULL, note TEXT NOT NULL,
    method TEXT, score FLOAT, targets TEXT NOT NULL, verb TEXT NOT NULL, sense TEXT NOT NULL,
    revision TEXT NOT NULL, supersedes TEXT NOT NULL, topic TEXT NOT NULL, subject TEXT NOT NULL,
    data TEXT NOT NULL, checksum INTEGER NOT NULL)

CREATE TABLE step (
    first INTEGER NOT NULL PRIMARY KEY, last INTEGER NOT NULL, annotator TEXT NOT NULL,
    undone INTEGER NOT NULL, checksum INTEGER NOT NULL)

ALTER TABLE review ADD COLUMN "match" TEXT

ALTER TABLE review ADD COLUMN since TEXT

ALTER TABLE review ADD COLUMN drifted TEXT

UPDATE review SET "match" = 'close' WHERE status = 1

UPDATE review SET since = (
    SELECT min(l.time) FROM old_log AS l JOIN old_case_frame AS c ON c.id = l.case_frame
    WHERE c."key" = review."key" AND l.kind IN ('approved', 'no-frame'))
    WHERE "key" IN (
    SELECT c."key" FROM old_log AS l JOIN old_case_frame AS c ON c.id = l.case_frame)
"""
_INDEXES = """
CREATE UNIQUE INDEX case_frame_by_id ON case_frame (id)

CREATE INDEX case_frame_by_predicate ON case_frame (predicate)

CREATE INDEX case_frame_by_base ON case_frame (base) WHERE base IS NOT NULL

CREATE UNIQUE INDEX arrival_by_verb ON arrival (verb, id)

CREATE INDEX flag_by_name ON flag (flag)

CREATE UNIQUE INDEX derived_by_key ON derived ("key", name)

CREATE UNIQUE INDEX log_by_fingerprint ON log (fingerprint)

CREATE INDEX log_by_verb ON log (verb)

CREATE INDEX log_by_sense ON log (sense)

CREATE INDEX log_by_topic ON log (topic, subject)

CREATE TRIGGER log_is_never_updated BEFORE UPDATE ON log
BEGIN SELECT RAISE(ABORT, 'the decision log is append-only'); END

CREATE TRIGGER log_is_never_deleted BEFORE DELETE ON log
BEGIN SELECT RAISE(ABORT, 'the decision log is append-only'); END

CREATE INDEX step_by_annotator ON step (annotator, undone)
"""
_OLD_FIELDS = "id case_frame annotator time batch kind origin frame roles note method score targets"


def upgrade() -> None:
    connection = op.get_bind()
    ask = connection.exec_driver_sql
    for table in _REBUILT:
        ask(f"ALTER TABLE {table} RENAME TO old_{table}")
    for statement in _TABLES.split("\n\n"):
        ask(statement)
    _fill(connection, "property", map(tuple, ask("SELECT name, value FROM old_property")))
    _fill(connection, "step", map(tuple, ask("SELECT * FROM old_step")))
    _fill(connection, "case_frame", _case_frames(connection))
    _fill(connection, "log", _entries(connection))
    judged = (
        "SELECT revision, min(body) FROM case_frame WHERE senses IN (SELECT sense FROM log) "
        "GROUP BY revision"
    )
    _fill(connection, "revision", map(tuple, ask(judged)))
    for table in _REBUILT:
        ask(f"DROP TABLE old_{table}")
    for statement in _INDEXES.split("\n\n"):
        ask(statement)


def _fill(connection: Connection, table: str, rows: Iterator[tuple[Any, ...]]) -> None:
    for batch in batched(map(seal, rows), 2000):
        marks = ", ".join("?" * len(batch[0]))
        connection.exec_driver_sql(f"INSERT INTO {table} VALUES ({marks})", batch)


def _case_frames(connection: Connection) -> Iterator[tuple[Any, ...]]:
    for key, id, predicate, uses, body in connection.exec_driver_sql(
        "SELECT * FROM old_case_frame"
    ):
        content = unpack_case_frame(body)
        if (content.id, content.predicate) != (id, predicate):
            raise UnsoundRow
        seen = revision_of(content)
        yield key, id, predicate, None, key_of(id, seen), seen, uses, body


def _entries(connection: Connection) -> Iterator[tuple[Any, ...]]:
    names = _OLD_FIELDS.split()
    rows = connection.exec_driver_sql(
        f"SELECT position, fingerprint, {', '.join(f'l.{name}' for name in names)}, "
        "c.predicate, c.senses, c.revision FROM old_log AS l "
        "LEFT JOIN old_case_frame AS o ON o.id = l.case_frame "
        'LEFT JOIN case_frame AS c ON c."key" = o."key" ORDER BY position'
    )
    for position, old_fingerprint, *columns, verb, sense, seen in rows:
        if sense is None or old_fingerprint != _old_fingerprint(
            dict(zip(names, columns, strict=True))
        ):
            raise UnsoundRow
        values = [*columns, verb, sense, seen, "null", "", "", "{}"]
        yield position, fingerprint(values), *values


def _old_fingerprint(entry: dict[str, Any]) -> bytes | None:
    """Format 1 had no checksums, but this tells a damaged entry just as well."""
    try:
        entry |= {name: json.loads(entry[name]) for name in ("roles", "targets")}
        return hashlib.blake2b(json.dumps(entry, sort_keys=True).encode(), digest_size=16).digest()
    except (TypeError, ValueError):
        return None
