"""Verdicts and notes. Each function is one transaction and one undo step, on disk on return."""

import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import Connection

from engine.errors import FrameLinkError, InputError
from engine.formats.decisions.reading import read_decisions
from engine.lexicon.link import Decision, Origin, Verdict
from engine.lexicon.standing import NOTE, Entry, same, standing_of
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.checking import (
    checked,
    checked_annotator,
    checked_note,
    log_time,
)
from framelink_gui.store import log, reviews
from framelink_gui.store.batches import batched


@dataclass(frozen=True)
class Applied:
    recorded: int
    known: int
    """Exported decisions that the project's log holds already."""


def decide(
    project: Project,
    decisions: Iterable[Decision],
    annotator: str,
    origin: Origin = Origin.SINGLE,
    progress: Progress = SILENT,
) -> int:
    """Record all of the decisions or none, and return how many were new to the log."""
    entries = []
    for batch in batched(decisions):
        progress.check()
        found = browsing.reviews_of(project, {decision.case_frame for decision in batch})
        case_frames = {review.case_frame.id: review.case_frame for review in found}
        for decision in batch:
            case_frame = case_frames.get(decision.case_frame)
            entries.append(_entry(checked(decision, case_frame, project.framenet), origin))
    return _record(project, entries, annotator, progress)


def set_note(project: Project, case_frame: str, note: str, annotator: str) -> None:
    """Keep the annotator's note on a case frame, with or without a verdict."""
    note, notes = checked_note(note), browsing.review_of(project, case_frame).standing.notes
    if note != notes.get(checked_annotator(annotator), ""):
        _record(project, [Entry("", case_frame, "", "", "", NOTE, note=note)], annotator)


def adjudicate(project: Project, decision: Decision, annotator: str) -> None:
    """Settle a case frame over every verdict that stands on it now. Those verdicts are kept."""
    if decision.verdict not in (Verdict.APPROVED, Verdict.NO_FRAME):
        raise FrameLinkError("a conflict is settled by approving a frame, or by no frame")
    review = browsing.review_of(project, decision.case_frame)
    # The decision may be one annotator's own, so its provenance is dropped.
    ruling = Decision(decision.case_frame, decision.verdict, decision.frame, decision.roles)
    ruling = checked(replace(ruling, note=decision.note), review.case_frame, project.framenet)
    settles = tuple(sorted(standing.id for standing in review.standing.decisions))
    _record(project, [replace(_entry(ruling, Origin.ADJUDICATION), targets=settles)], annotator)


def decide_from_file(
    project: Project, path: Path | str, annotator: str, progress: Progress = SILENT
) -> Applied:
    """Record a decisions file or an export, all of it or none.

    A record that names its own annotator and time keeps them.
    """
    entries: list[Entry] = []
    known = 0
    for batch in batched(read_decisions(Path(path), progress.quiet())):
        progress.update("Checking decisions", len(entries) + known)
        ids = {decision.case_frame for _, decision in batch}
        found = {review.case_frame.id: review for review in browsing.reviews_of(project, ids)}
        with project.database.reading() as connection:
            logged = log.entries_of(connection, ids)
        for line, decision in batch:
            review = found.get(decision.case_frame)
            try:
                decision = checked(
                    decision, review.case_frame if review else None, project.framenet
                )
                fresh = _unless_logged(decision, logged[decision.case_frame])
                entries += [_entry(fresh, Origin.IMPORT)] if fresh else []
            except FrameLinkError as error:
                raise InputError(path, str(error), line) from error
            known += fresh is None
    return Applied(_record(project, entries, annotator, progress), known)


def _unless_logged(decision: Decision, entries: list[Entry]) -> Decision | None:
    """None if the log has this decision. One edited after its export becomes the importer's."""
    versions = [entry.decision() for entry in entries if decision.id and entry.id == decision.id]
    if not versions:
        return decision
    notes = {version.note for version in versions}
    notes.add(standing_of(entries).notes.get(versions[0].annotator, ""))
    if decision.note in notes and any(same(decision, version) for version in versions):
        return None
    return replace(decision, id="", annotator="", time="", batch="", origin=None)


def _entry(decision: Decision, origin: Origin) -> Entry:
    try:
        time = decision.time and log_time(datetime.fromisoformat(decision.time))
    except (ValueError, OverflowError):
        raise FrameLinkError(f"{decision.time!r} is not an ISO 8601 time") from None
    return Entry(
        decision.id,
        decision.case_frame,
        decision.annotator and checked_annotator(decision.annotator),
        time,
        decision.batch,
        decision.verdict,
        decision.origin or origin,
        decision.frame,
        decision.roles,
        decision.note,
        decision.method,
        None if decision.score is None else float(decision.score),
    )


def _record(
    project: Project, entries: Sequence[Entry], annotator: str, progress: Progress = SILENT
) -> int:
    annotator = checked_annotator(annotator)
    with project.database.writing() as connection:
        before = log.length(connection)
        added = append(connection, entries, annotator, progress)
        if added:
            log.push_step(connection, annotator, before + 1, before + added)
    return added


def append(
    connection: Connection, entries: Sequence[Entry], annotator: str, progress: Progress
) -> int:
    """Log entries as one batch, filling in the provenance that they lack."""
    batch_id, added = uuid.uuid4().hex, 0
    for batch in batched(entries):
        progress.update("Recording decisions", added, len(entries))
        ids = {entry.case_frame for entry in batch}
        latest = {
            case_frame: max(entry.time for entry in logged)
            for case_frame, logged in log.entries_of(connection, ids).items()
        }
        stamped = []
        for entry in batch:
            time = entry.time or _time_after(latest.get(entry.case_frame))
            latest[entry.case_frame] = max(time, latest.get(entry.case_frame, ""))
            stamped.append(
                replace(
                    entry,
                    id=entry.id or uuid.uuid4().hex,
                    annotator=entry.annotator or annotator,
                    time=time,
                    batch=entry.batch or batch_id,
                )
            )
        added += log.append(connection, stamped)
        reviews.refresh(connection, ids)
    return added


def _time_after(latest: str | None) -> str:
    """Now, or just after ``latest`` if a clock was wrong: a new entry must sort after the old."""
    now = datetime.now(UTC)
    if latest is None:
        return log_time(now)
    return log_time(max(now, datetime.fromisoformat(latest) + timedelta(microseconds=1)))
