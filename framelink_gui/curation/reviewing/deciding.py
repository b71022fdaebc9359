"""Verdicts and notes. Each function is one transaction and one undo step, on disk on return."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from sqlalchemy import Row

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import REPAIRS, Repair
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Decision, Match, Origin, Verdict
from engine.lexicon.log import NOTE, VERDICTS, Entry, to_supersede
from engine.lexicon.standing import FIRM, same
from engine.progress import SILENT, Progress
from engine.senses.arrivals import revision_of
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.checking import (
    checked,
    checked_annotator,
    checked_note,
    log_time,
)
from framelink_gui.curation.reviewing.steps import Step, draft_entry, stepping
from framelink_gui.store import case_frames, log, reviews, revisions
from framelink_gui.store.batches import batched
from framelink_gui.store.packing import unpack_case_frame


class Docket:
    """Some senses, open for decisions within a step."""

    def __init__(self, step: Step, framenet: FrameNet, ids: Iterable[str]) -> None:
        self._step, self._framenet = step, framenet
        self._rows = {row.id: row for row in reviews.rows(step.connection, set(ids))}
        self._senses = case_frames.with_ids(step.connection, self._rows)
        self._entries = reviews.entries_of(step.connection, self._rows.values())
        self._judged: dict[str, CaseFrame] = {}

    def add(self, decision: Decision, origin: Origin, seen: CaseFrame | None = None) -> bool:
        """Say whether it was new to the log. ``seen`` is what an export says was judged."""
        sense = self._senses.get(decision.case_frame)
        today = unpack_case_frame(sense.body) if sense else None
        offered = replace(today, cases={**seen.cases, **today.cases}) if today and seen else today
        decision = checked(decision, offered, self._framenet)
        assert today is not None  # an unknown id fails the check
        row = self._rows[decision.case_frame]
        if decision.id and (versions := self._versions(row, decision.id)):
            if self._is_among(decision, versions, row):
                return False
            # An export that was edited: the change is the importer's own.
            decision = replace(decision, id="", annotator="", time="", batch="", origin=None)
        content = seen if seen and decision.revision != row.revision else today
        revision = row.revision if content is today else revision_of(content)
        self._judged[revision] = content
        entry = self._step.stamped(_entry(decision, origin, row, revision))
        # One that has an id was made elsewhere, in ignorance of what is here.
        is_foreign = decision.id and (decision.supersedes is not None or "T" in decision.time)
        known = decision.supersedes if is_foreign else _known_to(entry, self._of(row), row)
        if entry.origin == Origin.ADJUDICATION and not decision.id:
            settles = {each.id for each in self._of(row) if each.kind in VERDICTS}
            entry = replace(entry, targets=tuple(sorted(settles)))
        self._of(row).extend(self._step.append([replace(entry, supersedes=known)]))
        return True

    def _of(self, row: Row) -> list[Entry]:
        return self._entries.setdefault(row.id, [])

    def _versions(self, row: Row, id: str) -> list[Decision]:
        """An old export may know the sense by an id that another of the verb has now."""
        entries = self._of(row)
        if not any(entry.id == id for entry in entries):
            entries = log.of_verbs(self._step.connection, [_verb(row)])
        return [entry.decision() for entry in entries if entry.id == id and entry.kind in VERDICTS]

    def _is_among(self, decision: Decision, versions: list[Decision], row: Row) -> bool:
        """An export gives a verdict as it reads today, and with its annotator's latest note."""
        standing = reviews.standings(self._step.connection, [row])[row.id]
        versions = [*versions, *(each for each in standing.decisions if each.id == decision.id)]
        notes = {standing.notes.get(versions[0].annotator, ""), *(each.note for each in versions)}
        return decision.note in notes and any(same(decision, each) for each in versions)

    def close(self) -> None:
        revisions.keep(self._step.connection, self._judged)
        reviews.refresh(self._step.connection, list(self._rows.values()))


def _verb(row: Row) -> str:
    return row.base or row.predicate


def _entry(decision: Decision, origin: Origin, row: Row, revision: str) -> Entry:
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
        verb=_verb(row),
        sense=row.senses.split()[0],
        revision=revision,
        data={} if decision.match == Match.CLOSE else {"match": decision.match},
    )


def _known_to(entry: Entry, earlier: Sequence[Entry], row: Row) -> tuple[str, ...]:
    """What an entry made here and now supersedes."""
    rulings = [each for each in earlier if each.origin == Origin.ADJUDICATION]
    if entry.origin == Origin.ADJUDICATION:
        return to_supersede([*rulings, *(each for each in earlier if each.kind in REPAIRS)])
    said = (each for each in earlier if each.kind in (*VERDICTS, NOTE) and each not in rulings)
    known = set(to_supersede(each for each in said if each.annotator == entry.annotator))
    if entry.kind in FIRM:
        known.update(each.id for each in earlier if each.kind == Repair.DISCARD)
    if entry.kind in (*FIRM, Verdict.REJECTED) and entry.revision == row.revision:
        drifted = (row.drifted or "").split()
        known.update(e.id for e in earlier if e.kind in FIRM and e.revision in drifted)
    return tuple(sorted(known))


def decide(
    project: Project,
    decisions: Iterable[Decision],
    annotator: str,
    origin: Origin = Origin.SINGLE,
    progress: Progress = SILENT,
) -> int:
    """Record all of the decisions or none, and return how many were new to the log."""
    decisions, framenet, added = list(decisions), project.framenet, 0
    with stepping(project, annotator) as step:
        for batch in batched(decisions):
            progress.update("Recording decisions", added, len(decisions))
            docket = Docket(step, framenet, (decision.case_frame for decision in batch))
            added += sum(docket.add(decision, origin) for decision in batch)
            docket.close()
    return added


def set_note(project: Project, case_frame: str, note: str, annotator: str) -> None:
    """Keep the annotator's note on a case frame, with or without a verdict."""
    note = checked_note(note)
    with stepping(project, annotator) as step:
        if not (rows := reviews.rows(step.connection, [case_frame])):
            raise FrameLinkError(f"the project has no case frame {case_frame!r}")
        if note == reviews.standings(step.connection, rows)[case_frame].notes.get(
            step.annotator, ""
        ):
            return
        entry = step.stamped(
            replace(
                draft_entry(NOTE, case_frame),
                note=note,
                verb=_verb(rows[0]),
                sense=rows[0].senses.split()[0],
            )
        )
        earlier = reviews.entries_of(step.connection, rows).get(case_frame, [])
        step.append([replace(entry, supersedes=_known_to(entry, earlier, rows[0]))])
        reviews.refresh(step.connection, rows)


def adjudicate(project: Project, decision: Decision, annotator: str) -> None:
    """Settle a case frame over every verdict that stands on it now. Those verdicts are kept."""
    if decision.verdict not in FIRM:
        raise FrameLinkError("a conflict is settled by approving a frame, or by no frame")
    # The decision may be one annotator's own, so its provenance is dropped.
    ruling = Decision(decision.case_frame, decision.verdict, decision.frame, decision.roles)
    ruling = replace(ruling, note=decision.note, match=decision.match)
    decide(project, [ruling], annotator, Origin.ADJUDICATION)
