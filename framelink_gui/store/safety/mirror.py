"""A second copy of an open project's work, for when its file is overwritten in place.

It holds the log, and the senses and sentences of each verb that the log names. Of a project of
modest size it holds every verb.
"""

from collections.abc import Iterable
from contextlib import suppress

from sqlalchemy import ColumnElement, Connection, Table, func, select

from engine.errors import InputError
from engine.progress import Progress
from framelink_gui.store import arrivals, case_frames, properties, schema
from framelink_gui.store.batches import among
from framelink_gui.store.database import Database
from framelink_gui.store.reviews import SERIALS
from framelink_gui.store.safety.remnant import empty_remnant, put

MOST_SENSES_HELD_WHOLE = 20_000
_ENTRIES_AT_ONCE = 200
_VERBS_AT_ONCE = 20


class Mirror:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.remnant = empty_remnant(database.path)
        self.is_complete = False
        self._position = self._arrival = self._serial = 0
        self._held: set[str] = set()
        self._wanted: set[str] = set()

    def fill(self, progress: Progress) -> None:
        """Copy what is there, in short transactions. From then on, follow each commit."""
        while not self.is_complete:
            progress.check()
            with self._database.reading() as connection:
                if not self._advance(connection):
                    self.is_complete, self._database.after_commit = True, self._follow

    def close(self) -> None:
        self._database.after_commit = None
        self.remnant.close()

    def _follow(self, source: Connection) -> None:
        with suppress(InputError):  # the change is saved; the next commit tries its copy again
            while self._advance(source):
                pass

    def _advance(self, source: Connection) -> bool:
        """Copy a batch, and say whether there was anything to copy."""
        log = schema.log.c
        later = select(schema.log).where(log.position > self._position).order_by(log.position)
        entries = source.execute(later.limit(_ENTRIES_AT_ONCE)).all()
        self._wanted |= {entry.verb for entry in entries} - self._held
        self._want_imported(source)
        if not entries and not self._wanted:
            return False
        verbs = {verb for verb, _ in zip(self._wanted, range(_VERBS_AT_ONCE), strict=False)}
        judged = among(schema.revisions.c.revision, {entry.revision for entry in entries})
        with self.remnant.writing() as target:
            put(target, schema.log, entries)
            _copy(source, target, schema.revisions, judged)
            if verbs:
                _copy_verbs(source, target, arrivals.with_kin(source, verbs))
        self._position = entries[-1].position if entries else self._position
        self._held |= verbs
        self._wanted -= verbs
        return True

    def _want_imported(self, source: Connection) -> None:
        arrival, sense = schema.arrivals.c, schema.case_frames.c
        serial = properties.read(source, "serial", 0)
        last = source.scalar(select(func.max(arrival.number))) or 0
        is_modest = serial <= MOST_SENSES_HELD_WHOLE
        if last > self._arrival and (is_modest or self._held):
            arrived = set(
                source.scalars(select(arrival.verb).where(arrival.number > self._arrival))
            )
            self._wanted |= arrived if is_modest else arrived & self._held
        if serial > self._serial and is_modest:
            verb = func.coalesce(sense.base, sense.predicate)
            self._wanted.update(
                source.scalars(select(verb).where(sense.key % SERIALS >= self._serial))
            )
        self._arrival, self._serial = last, serial


def _copy_verbs(source: Connection, target: Connection, verbs: Iterable[str]) -> None:
    """A verb's arrivals say all about it. Until it has any, its rows never change."""
    arrival = schema.arrivals.c
    listed = select(arrival.number, arrival.verb).where(among(arrival.verb, verbs))
    theirs, ours = (dict(each.execute(listed).all()) for each in (source, target))
    _copy(source, target, schema.arrivals, among(arrival.number, theirs.keys() - ours.keys()))
    target.execute(schema.case_frames.delete().where(case_frames.of_verbs(set(theirs.values()))))
    untouched = case_frames.of_verbs(set(verbs) - set(theirs.values()))
    _copy(source, target, schema.case_frames, untouched)
    keys = select(schema.case_frames.c.key).where(untouched)
    _copy(source, target, schema.samples, schema.samples.c.key.in_(keys))


def _copy(source: Connection, target: Connection, table: Table, which: ColumnElement[bool]) -> None:
    put(target, table, source.execute(select(table).where(which)))
