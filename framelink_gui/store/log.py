"""The append-only decision log, and the undo stack over it."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, func, select

from engine.lexicon import own_frames
from engine.lexicon.log import REVERSALS, Entry, current_records
from framelink_gui.store.batches import among
from framelink_gui.store.checksums import insert_sealed, sound
from framelink_gui.store.schema import log, steps

_FIELDS = [field.name for field in fields(Entry)]
_JSON = ("roles", "targets", "supersedes", "data")
_encode = json.JSONEncoder(ensure_ascii=False, default=dict).encode
_LAST_FRAME = select(func.max(log.c.position)).where(log.c.topic == own_frames.KIND)
_FRAMES_MARK = select(log.c.fingerprint).where(log.c.position == _LAST_FRAME.scalar_subquery())


@dataclass(frozen=True)
class Step:
    """One action, as a run of log positions."""

    first: int
    last: int
    annotator: str
    undone: bool


def _entry(row: Row) -> Entry:
    values = dict(zip(_FIELDS, sound(row)[2:-1], strict=True))
    roles, targets, supersedes, data = json.loads(f"[{','.join(values[name] for name in _JSON)}]")
    named = None if supersedes is None else tuple(supersedes)
    values.update(roles=roles, targets=tuple(targets), supersedes=named, data=data)
    return Entry(**values)


def fingerprint(values: Sequence[Any]) -> bytes:
    """An entry's identity, from its columns between the fingerprint and the checksum.

    It is the whole content, not the id alone: an export that was edited and read back keeps its
    ids, and a merge must keep both versions whichever comes first.
    """
    return hashlib.blake2b(json.dumps(values).encode(), digest_size=16).digest()


def append(connection: Connection, entries: Iterable[Entry]) -> list[Entry]:
    """Add the entries that the log lacks, and return those."""
    added, position = [], length(connection)
    for entry in entries:
        values = [_encode(getattr(entry, n)) if n in _JSON else getattr(entry, n) for n in _FIELDS]
        if insert_sealed(connection, log, [(position + 1, fingerprint(values), *values)], "IGNORE"):
            added.append(entry)
            position += 1
    return added


def length(connection: Connection) -> int:
    """The last position, which is the number of entries since none is ever removed."""
    return connection.scalar(select(func.max(log.c.position))) or 0


def _entries(connection: Connection, *conditions: ColumnElement[bool]) -> list[Entry]:
    rows = connection.execute(select(log).where(*conditions)).all()
    return [_entry(row) for row in sorted(rows, key=lambda row: sound(row).position)]


def of_senses(connection: Connection, senses: Iterable[str]) -> list[Entry]:
    return _entries(connection, among(log.c.sense, senses))


def of_verbs(connection: Connection, verbs: Iterable[str]) -> list[Entry]:
    """The verb of a record about the whole project is empty."""
    return _entries(connection, among(log.c.verb, verbs))


def of_topic(
    connection: Connection, topic: str, subjects: Iterable[str] | None = None
) -> list[Entry]:
    """Records of one kind, and their reversals."""
    chosen = () if subjects is None else (among(log.c.subject, subjects),)
    return _entries(connection, log.c.topic == topic, *chosen)


def between(connection: Connection, first: int, last: int) -> list[Entry]:
    return _entries(connection, log.c.position.between(first, last))


def verbs_with_subjects(connection: Connection, topic: str, subjects: Iterable[str]) -> set[str]:
    chosen = select(log.c.verb).where(log.c.topic == topic, among(log.c.subject, subjects))
    return set(connection.scalars(chosen))


def verbs_naming(connection: Connection, frames: Iterable[str]) -> set[str]:
    return set(connection.scalars(select(log.c.verb).distinct().where(among(log.c.frame, frames))))


def frames_mark(connection: Connection) -> bytes | None:
    """Changes whenever the project's own frames may have."""
    return connection.scalar(_FRAMES_MARK)


def renaming(connection: Connection) -> own_frames.Renaming:
    mark, kept = frames_mark(connection), connection.info.get("renaming")
    if kept is None or kept[0] != mark:
        entries = of_topic(connection, own_frames.KIND)
        heads = [head for some in current_records(entries).values() for head in some]
        past = [entry for entry in entries if entry.kind not in REVERSALS and entry not in heads]
        kept = connection.info["renaming"] = mark, own_frames.renaming(heads, past)
    return kept[1]


def push_step(connection: Connection, annotator: str, first: int, last: int) -> None:
    """Record an action. As in any editor, what was undone before it can no longer be redone."""
    connection.execute(steps.delete().where(steps.c.annotator == annotator, steps.c.undone == 1))
    insert_sealed(connection, steps, [(first, last, annotator, 0)])


def next_step(connection: Connection, annotator: str, *, undone: bool) -> Step | None:
    """The action that undo would reverse, or with ``undone`` the one that redo would repeat."""
    order = steps.c.first if undone else steps.c.first.desc()
    mine = select(steps).where(steps.c.annotator == annotator, steps.c.undone == int(undone))
    return next(iter(_steps(connection, mine.order_by(order).limit(1))), None)


def mark_step(connection: Connection, step: Step, *, undone: bool) -> None:
    insert_sealed(
        connection, steps, [(step.first, step.last, step.annotator, int(undone))], "REPLACE"
    )


def latest_steps(connection: Connection, limit: int) -> list[Step]:
    return _steps(connection, select(steps).order_by(steps.c.first.desc()).limit(limit))


def _steps(connection: Connection, statement: Select) -> list[Step]:
    rows = map(sound, connection.execute(statement))
    return [Step(row.first, row.last, row.annotator, bool(row.undone)) for row in rows]
