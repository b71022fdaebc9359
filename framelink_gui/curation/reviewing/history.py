"""Undo and redo. Both append to the log, so they survive a restart and a merge."""

from dataclasses import dataclass

from sqlalchemy import Connection

from engine.lexicon.standing import REDO, UNDO, Entry
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.checking import checked_annotator
from framelink_gui.curation.reviewing.deciding import append
from framelink_gui.store import log


@dataclass(frozen=True)
class Action:
    """One undo step."""

    first: Entry
    """Its first log entry, which names the case frame, kind, frame, origin and time."""
    size: int
    annotator: str
    undone: bool


def history(project: Project, limit: int = 200) -> list[Action]:
    """The actions made in this file, newest first."""
    with project.database.reading() as connection:
        return [_action(connection, step) for step in log.latest_steps(connection, limit)]


def entries_of(project: Project, case_frame: str) -> list[Entry]:
    """All that anybody ever did to one case frame, oldest first."""
    with project.database.reading() as connection:
        entries = log.entries_of(connection, [case_frame])[case_frame]
    return sorted(entries, key=lambda entry: entry.time)


def next_action(project: Project, annotator: str, *, redo: bool = False) -> Action | None:
    """What ``undo``, or ``redo``, would act on."""
    with project.database.reading() as connection:
        step = log.next_step(connection, checked_annotator(annotator), undone=redo)
        return _action(connection, step) if step else None


def undo(project: Project, annotator: str, progress: Progress = SILENT) -> Action | None:
    """Reverse the annotator's last action, if there is one, and return it."""
    return _turn(project, annotator, UNDO, progress)


def redo(project: Project, annotator: str, progress: Progress = SILENT) -> Action | None:
    return _turn(project, annotator, REDO, progress)


def _turn(project: Project, annotator: str, kind: str, progress: Progress) -> Action | None:
    annotator = checked_annotator(annotator)
    with project.database.writing() as connection:
        step = log.next_step(connection, annotator, undone=kind == REDO)
        if step is None:
            return None
        entries = log.between(connection, step.first, step.last)
        reversals = [Entry("", e.case_frame, "", "", "", kind, targets=(e.id,)) for e in entries]
        append(connection, reversals, annotator, progress)
        log.mark_step(connection, step, undone=kind == UNDO)
    return Action(entries[0], len(entries), annotator, kind == UNDO)


def _action(connection: Connection, step: log.Step) -> Action:
    (first,) = log.between(connection, step.first, step.first)
    return Action(first, step.last - step.first + 1, step.annotator, step.undone)
