"""Writing to the log: one action is one transaction and one undo step, on disk on return."""

import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime

from sqlalchemy import Connection

from engine.lexicon.log import Entry
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.checking import checked_annotator, log_time
from framelink_gui.store import arrivals, case_frames, log, reviews
from framelink_gui.store.batches import VERBS_PER_TRANSACTION, batched


class Step:
    """The entries of one action, as they are made."""

    def __init__(self, project: Project, connection: Connection, annotator: str) -> None:
        self.project, self.connection, self.annotator = project, connection, annotator
        self._batch = uuid.uuid4().hex

    def stamped(self, entry: Entry) -> Entry:
        """With the provenance that it lacks."""
        return replace(
            entry,
            id=entry.id or uuid.uuid4().hex,
            annotator=entry.annotator or self.annotator,
            time=entry.time or log_time(datetime.now(UTC)),
            batch=entry.batch or self._batch,
        )

    def append(self, entries: Iterable[Entry]) -> list[Entry]:
        return log.append(self.connection, map(self.stamped, entries))


def draft_entry(kind: str, case_frame: str = "") -> Entry:
    return Entry("", case_frame, "", "", "", kind)


@contextmanager
def stepping(project: Project, annotator: str) -> Iterator[Step]:
    annotator = checked_annotator(annotator)
    with appending(project) as connection:
        before = log.length(connection)
        yield Step(project, connection, annotator)
        if (after := log.length(connection)) > before:
            log.push_step(connection, annotator, before + 1, after)


@contextmanager
def appending(project: Project) -> Iterator[Connection]:
    """A transaction that may add entries. Verdicts follow any change to the own frames."""
    with project.database.writing() as connection:
        mark, names = log.frames_mark(connection), log.renaming(connection)
        yield connection
        if changed := mark != log.frames_mark(connection):
            touched = names.touched | log.renaming(connection).touched
            for verbs in batched(log.verbs_naming(connection, touched), VERBS_PER_TRANSACTION):
                refresh_verbs(connection, verbs)
    if changed:
        project.forget_own_frames()


def refresh_verbs(connection: Connection, verbs: Iterable[str]) -> None:
    rows = case_frames.rows_of_verbs(connection, arrivals.with_kin(connection, verbs))
    reviews.refresh(connection, rows)
