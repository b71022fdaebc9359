"""The append-only decision log, and the undo stack over it."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import Connection, Row, Select, func, select

from engine.lexicon.standing import Entry
from framelink_gui.store.batches import among
from framelink_gui.store.schema import log, steps

_FIELDS = [field.name for field in fields(Entry)]
_ENTRIES = select(*(log.c[name] for name in _FIELDS))


@dataclass(frozen=True)
class Step:
    """One action, as a run of log positions."""

    first: int
    last: int
    annotator: str
    undone: bool


def _entry(row: Row) -> Entry:
    return Entry(**{**row._mapping, "targets": tuple(row.targets)})


def _row(entry: Entry) -> dict[str, Any]:
    values = {name: getattr(entry, name) for name in _FIELDS} | {"roles": dict(entry.roles)}
    # Identity is the whole content, not the id alone: an export that was edited and read back
    # keeps its ids, and a merge must keep both versions whichever comes first.
    content = json.dumps(values, sort_keys=True).encode()
    return values | {"fingerprint": hashlib.blake2b(content, digest_size=16).digest()}


def append(connection: Connection, entries: Sequence[Entry]) -> int:
    """Add the entries that the log lacks, and return how many those were."""
    if not entries:
        return 0
    statement = log.insert().prefix_with("OR IGNORE")
    return connection.execute(statement, [_row(entry) for entry in entries]).rowcount


def length(connection: Connection) -> int:
    """The last position, which is the number of entries since none is ever removed."""
    return connection.scalar(select(func.max(log.c.position))) or 0


def entries_of(connection: Connection, case_frames: Iterable[str]) -> dict[str, list[Entry]]:
    """Entries by case frame; one that has none gives an empty list."""
    found: dict[str, list[Entry]] = defaultdict(list)
    # A fixed order, so that entries which share a time and an id fold alike in every copy.
    statement = _ENTRIES.where(among(log.c.case_frame, case_frames))
    for row in connection.execute(statement.order_by(log.c.case_frame, log.c.fingerprint)):
        found[row.case_frame].append(_entry(row))
    return found


def between(connection: Connection, first: int, last: int) -> list[Entry]:
    statement = _ENTRIES.where(log.c.position.between(first, last)).order_by(log.c.position)
    return [_entry(row) for row in connection.execute(statement)]


def case_frames_after(connection: Connection, case_frame: str, limit: int) -> Sequence[str]:
    """The next ids, in id order, of case frames that have entries."""
    statement = select(log.c.case_frame).distinct().where(log.c.case_frame > case_frame)
    return connection.scalars(statement.order_by(log.c.case_frame).limit(limit)).all()


def push_step(connection: Connection, annotator: str, first: int, last: int) -> None:
    """Record an action. As in any editor, what was undone before it can no longer be redone."""
    connection.execute(steps.delete().where(steps.c.annotator == annotator, steps.c.undone))
    values = {"first": first, "last": last, "annotator": annotator, "undone": False}
    connection.execute(steps.insert(), values)


def next_step(connection: Connection, annotator: str, *, undone: bool) -> Step | None:
    """The action that undo would reverse, or with ``undone`` the one that redo would repeat."""
    order = steps.c.first if undone else steps.c.first.desc()
    mine = select(steps).where(steps.c.annotator == annotator, steps.c.undone == undone)
    return next(iter(_steps(connection, mine.order_by(order).limit(1))), None)


def mark_step(connection: Connection, step: Step, *, undone: bool) -> None:
    connection.execute(steps.update().where(steps.c.first == step.first).values(undone=undone))


def latest_steps(connection: Connection, limit: int) -> list[Step]:
    return _steps(connection, select(steps).order_by(steps.c.first.desc()).limit(limit))


def _steps(connection: Connection, statement: Select) -> list[Step]:
    return [Step(*row) for row in connection.execute(statement)]
