"""Merging other project files: the union of arrivals and log entries, verb by verb."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from sqlalchemy import Connection

from engine.errors import InputError
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import REPAIRS
from engine.lexicon.log import Entry
from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from engine.senses.arrivals import Arrival
from framelink_gui.curation import safekeeping
from framelink_gui.curation.project import Project, open_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.steps import appending, refresh_verbs
from framelink_gui.curation.senses.deriving import Changes, OpenVerb, arrivals_of
from framelink_gui.store import arrivals, log, revisions
from framelink_gui.store.batches import batched

_VERBS_PER_TRANSACTION = 20


@dataclass(frozen=True)
class Merged:
    case_frames: int
    """New senses."""
    entries: int
    """New verdicts, edits, notes, other records and reversals."""
    conflicts: int
    """In the whole project afterwards, as is ``check_again``."""
    matched: int = 0
    """Senses that were matched by content, or changed by an edit."""
    check_again: int = 0


@dataclass(frozen=True)
class Parcel:
    """All that a project holds on some verbs, to be put into another."""

    arrivals: list[Arrival]
    entries: list[Entry]
    judged: dict[str, CaseFrame]


def merge_projects(
    project: Project, others: Sequence[Path | str], progress: Progress = SILENT
) -> Merged:
    """Add the senses and log entries of other project files, which stay unchanged.

    The result is the same in any order and however often it is done, so a merge that was
    interrupted is finished by repeating it.
    """
    added: set[str] = set()
    changed: set[str] = set()
    with ExitStack() as stack:
        sources = [stack.enter_context(open_project(path, read_only=True)) for path in others]
        for other in sources:
            _check_mergeable(other, project)
        for each in (project, *sources):
            safekeeping.verify(each, progress)
        before = _length(project)
        for other in sources:
            verbs = browsing.verbs(other, progress)
            for done, parcel in enumerate(parcels(other, verbs)):
                progress.update(
                    f"Merging {other.path.name}", done * _VERBS_PER_TRANSACTION, len(verbs)
                )
                foreign = [replace(arrival, is_home=False) for arrival in parcel.arrivals]
                for changes in take_in(project, replace(parcel, arrivals=foreign)):
                    added.update(changes.added)
                    changed.update(changes.changed)
    counts = browsing.totals(project).counts
    return Merged(
        len(added),
        _length(project) - before,
        counts[Status.CONFLICT],
        len(changed - added),
        counts[Status.CHECK_AGAIN],
    )


def _length(project: Project) -> int:
    with project.database.reading() as connection:
        return log.length(connection)


def _check_mergeable(other: Project, project: Project) -> None:
    if other.language != project.language:
        raise InputError(other.path, f"its language is {other.language}, not {project.language}")
    if other.release != project.release:
        raise InputError(other.path, f"it links to FrameNet {other.release}, not {project.release}")


def parcels(project: Project, verbs: Collection[str]) -> Iterator[Parcel]:
    """First the records about the whole project, such as the own frames that verdicts name."""
    sent: set[str] = set()
    for some in [[""], *batched(verbs, _VERBS_PER_TRANSACTION)]:
        with project.database.reading() as connection:
            chosen = arrivals.with_kin(connection, some) - sent
            stored, first = arrivals_of(connection, chosen)
            entries = log.of_verbs(connection, chosen)
            judged = revisions.read(connection, {entry.revision for entry in entries})
        sent |= chosen
        yield Parcel([*stored, *first], entries, judged)


def take_in(project: Project, parcel: Parcel) -> list[Changes]:
    with appending(project) as connection:
        revisions.keep(connection, parcel.judged)
        entries = log.append(connection, parcel.entries)
        edits = [entry for entry in entries if entry.kind in REPAIRS]
        arrivals.relate(connection, ((e.verb, e.data.get("other_verb", e.verb)) for e in edits))
        new = _unknown(connection, parcel.arrivals)
        arrivals.relate(connection, ((each.verb, other) for each in new for other in each.kin))
        spoken_of = {entry.verb for entry in entries}
        repaired = {row.verb for row in arrivals.ids_of(connection, spoken_of)}
        pending = {each.verb for each in new} | {edit.verb for edit in edits} | repaired
        changes, derived = [], set()
        for verb in sorted(pending):
            if verb not in derived:
                opened = OpenVerb(connection, project, verb)
                opened.add(each for each in new if each.verb in opened.verbs)
                changes.append(opened.save())
                derived |= opened.verbs
        refresh_verbs(connection, spoken_of - derived)
    return changes


def _unknown(connection: Connection, offered: Sequence[Arrival]) -> list[Arrival]:
    verbs = {arrival.verb for arrival in offered}
    stored = arrivals.ids_of(connection, verbs)
    _, first = arrivals_of(connection, verbs - {row.verb for row in stored})
    known = {row.id for row in stored} | {arrival.id for arrival in first}
    return [arrival for arrival in offered if arrival.id not in known]
