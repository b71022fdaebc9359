"""The append-only decision log, and the undo stack over it."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import Connection, Row, Select, bindparam, func, select

from engine.lexicon import own_frames
from engine.lexicon.log import REVERSALS, Entry, current_records
from framelink_gui.store.batches import LISTED, among, listed
from framelink_gui.store.checksums import insert_sealed, sound
from framelink_gui.store.schema import log, steps

_FIELDS = [field.name for field in fields(Entry)]
_JSON = ("roles", "targets", "supersedes", "data")
_encode = json.JSONEncoder(ensure_ascii=False, default=dict).encode
_LAST_FRAME = select(func.max(log.c.position)).where(log.c.topic == own_frames.KIND)
_FRAMES_MARK = select(log.c.fingerprint).where(log.c.position == _LAST_FRAME.scalar_subquery())
_LENGTH = select(func.max(log.c.position))
_OF_SENSES = select(log).where(log.c.sense.in_(LISTED))
_OF_VERBS = select(log).where(log.c.verb.in_(LISTED))
_OF_TOPIC = select(log).where(log.c.topic == bindparam("topic"))
_OF_SUBJECTS = _OF_TOPIC.where(log.c.subject.in_(LISTED))
_BETWEEN = select(log).where(log.c.position.between(bindparam("first"), bindparam("last")))
_MINE = steps.c.annotator == bindparam("who")
_FORGET_UNDONE = steps.delete().where(_MINE, steps.c.undone == 1)
_TO_UNDO = select(steps).where(_MINE, steps.c.undone == 0).order_by(steps.c.first.desc()).limit(1)
_TO_REDO = select(steps).where(_MINE, steps.c.undone == 1).order_by(steps.c.first).limit(1)


@dataclass(frozen=True)
class Step:
    """One action, as a run of log positions."""

    first: int
    last: int
    annotator: str
    undone: bool


def _entry(row: Row) -> Entry:
    values = dict(zip(_FIELDS, row[2:-1], strict=True))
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
    return connection.scalar(_LENGTH) or 0


def _entries(connection: Connection, statement: Select, **parameters: Any) -> list[Entry]:
    rows = map(sound, connection.execute(statement, parameters))
    return [_entry(row) for row in sorted(rows, key=lambda row: row.position)]


def of_senses(connection: Connection, senses: Iterable[str]) -> list[Entry]:
    return _entries(connection, _OF_SENSES, **listed(senses))


def of_verbs(connection: Connection, verbs: Iterable[str]) -> list[Entry]:
    """The verb of a record about the whole project is empty."""
    return _entries(connection, _OF_VERBS, **listed(verbs))


def of_topic(
    connection: Connection, topic: str, subjects: Iterable[str] | None = None
) -> list[Entry]:
    """Records of one kind, and their reversals."""
    if subjects is None:
        return _entries(connection, _OF_TOPIC, topic=topic)
    return _entries(connection, _OF_SUBJECTS, topic=topic, **listed(subjects))


def between(connection: Connection, first: int, last: int) -> list[Entry]:
    return _entries(connection, _BETWEEN, first=first, last=last)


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
    connection.execute(_FORGET_UNDONE, {"who": annotator})
    insert_sealed(connection, steps, [(first, last, annotator, 0)])


def next_step(connection: Connection, annotator: str, *, undone: bool) -> Step | None:
    """The action that undo would reverse, or with ``undone`` the one that redo would repeat."""
    return next(iter(_steps(connection, _TO_REDO if undone else _TO_UNDO, who=annotator)), None)


def mark_step(connection: Connection, step: Step, *, undone: bool) -> None:
    insert_sealed(
        connection, steps, [(step.first, step.last, step.annotator, int(undone))], "REPLACE"
    )


def latest_steps(connection: Connection, limit: int) -> list[Step]:
    return _steps(connection, select(steps).order_by(steps.c.first.desc()).limit(limit))


def _steps(connection: Connection, statement: Select, **parameters: Any) -> list[Step]:
    rows = map(sound, connection.execute(statement, parameters))
    return [Step(row.first, row.last, row.annotator, bool(row.undone)) for row in rows]
