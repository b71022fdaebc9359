"""Undo and redo. Both append to the log, so they survive a restart and a merge."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from engine.lexicon.edits import REPAIRS
from engine.lexicon.log import REDO, REVERSALS, UNDO, Entry, to_supersede
from engine.progress import SILENT, Progress
from engine.senses.replay import born_key
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.checking import checked_annotator
from framelink_gui.curation.reviewing.steps import Step, appending, draft_entry, refresh_verbs
from framelink_gui.curation.senses.deriving import derive_again
from framelink_gui.store import case_frames, log, reviews
from framelink_gui.store.batches import ROWS_PER_TRANSACTION, batched


@dataclass(frozen=True)
class Action:
    """One undo step."""

    first: Entry
    """Its first log entry, under its sense's id of today."""
    size: int
    annotator: str
    undone: bool
    case_frames: tuple[str, ...] = ()
    """After an undo or a redo, the ids of all the senses that it touched."""


def history(project: Project, limit: int = 200) -> list[Action]:
    """The actions made in this file, newest first."""
    with project.database.reading() as connection:
        return _actions(connection, log.latest_steps(connection, limit))


def entries_of(project: Project, case_frame: str) -> list[Entry]:
    """All that anybody ever did to one sense, in the order in which this file learnt of it."""
    with project.database.reading() as connection:
        rows = reviews.rows(connection, [case_frame])
        return reviews.entries_of(connection, rows).get(case_frame, [])


def next_action(project: Project, annotator: str, *, redo: bool = False) -> Action | None:
    """What ``undo``, or ``redo``, would act on."""
    with project.database.reading() as connection:
        step = log.next_step(connection, checked_annotator(annotator), undone=redo)
        return _actions(connection, [step])[0] if step else None


def undo(project: Project, annotator: str, progress: Progress = SILENT) -> Action | None:
    """Reverse the annotator's last action, if there is one, and return it."""
    return _turn(project, annotator, UNDO, progress)


def redo(project: Project, annotator: str, progress: Progress = SILENT) -> Action | None:
    return _turn(project, annotator, REDO, progress)


def _turn(project: Project, annotator: str, kind: str, progress: Progress) -> Action | None:
    annotator = checked_annotator(annotator)
    with appending(project) as connection:
        last = log.next_step(connection, annotator, undone=kind == REDO)
        if last is None:
            return None
        step = Step(project, connection, annotator)
        entries = log.between(connection, last.first, last.last)
        for number, batch in enumerate(batched(entries)):
            progress.update("Recording decisions", number * ROWS_PER_TRANSACTION, len(entries))
            _reverse(step, batch, kind)
        log.mark_step(connection, last, undone=kind == UNDO)
        ids = case_frames.ids_by_sense(connection, {entry.verb for entry in entries})
    keys = (key for e in entries for key in (e.sense, e.data.get("other"), born_key(e)) if e.sense)
    touched = [*(ids[k] for k in keys if k in ids), *(e.case_frame for e in entries if e.topic)]
    first = _today(entries[0], ids)
    return Action(
        first, len(entries), annotator, kind == UNDO, tuple(filter(None, dict.fromkeys(touched)))
    )


def _reverse(step: Step, entries: Sequence[Entry], kind: str) -> None:
    verbs = {entry.verb for entry in entries}
    logged = log.of_verbs(step.connection, verbs)
    earlier: dict[str, list[Entry]] = defaultdict(list)
    for entry in logged:
        if entry.kind in REVERSALS:
            earlier[entry.targets[0]].append(entry)
    step.append(
        replace(
            draft_entry(kind, entry.case_frame),
            targets=(entry.id,),
            verb=entry.verb,
            sense=entry.sense,
            supersedes=to_supersede(earlier[entry.id]),
            topic=entry.topic,
            subject=entry.subject,
        )
        for entry in entries
    )
    of_senses = {entry.verb for entry in entries if entry.sense}
    edited = of_senses & {entry.verb for entry in logged if entry.kind in REPAIRS}
    for verb in sorted(edited):
        derive_again(step.connection, step.project, verb)
    refresh_verbs(step.connection, of_senses - edited)


def _actions(connection: Connection, steps: Sequence[log.Step]) -> list[Action]:
    firsts = [log.between(connection, step.first, step.first)[0] for step in steps]
    ids = case_frames.ids_by_sense(connection, {entry.verb for entry in firsts})
    return [
        Action(_today(first, ids), step.last - step.first + 1, step.annotator, step.undone)
        for first, step in zip(firsts, steps, strict=True)
    ]


def _today(entry: Entry, ids: dict[str, str]) -> Entry:
    return replace(entry, case_frame=ids.get(entry.sense, entry.case_frame))
