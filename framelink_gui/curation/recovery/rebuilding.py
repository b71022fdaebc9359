"""Building a project anew from primary rows. Its rankings and its undo stack begin again."""

from collections.abc import Collection, Sequence
from pathlib import Path

from sqlalchemy import Connection

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import REPAIRS
from engine.progress import Progress
from engine.senses.arrivals import first_edition
from framelink_gui.curation.project import Project, drafting
from framelink_gui.curation.reviewing.steps import refresh_verbs
from framelink_gui.curation.senses.deriving import indexer
from framelink_gui.curation.teams.merging import Parcel, take_in
from framelink_gui.store import arrivals, case_frames, log, properties, revisions, schema
from framelink_gui.store.batches import VERBS_PER_TRANSACTION, batched
from framelink_gui.store.case_frames import NewRow, Packed
from framelink_gui.store.packing import unpack_case_frame
from framelink_gui.store.reviews import SERIALS
from framelink_gui.store.safety import remnant


def rebuild(path: Path, sources: Sequence[Project], progress: Progress) -> int:
    """Write the union of ``sources``, with the last one's settings. Returns the log's length."""
    last = sources[-1]
    with drafting(path, last.language, last.settings, last.sources, progress) as project:
        for source in sources:
            verbs = remnant.verbs(source.database)
            # Senses come last, when it is known which of them the arrivals have not brought.
            for take in (_take_history, _take_missing_senses):
                for done, some in enumerate(batched(["", *verbs], VERBS_PER_TRANSACTION)):
                    progress.update(
                        "Rebuilding the project", done * VERBS_PER_TRANSACTION, len(verbs)
                    )
                    take(project, source, some)
            with source.database.reading() as old, project.database.writing() as new:
                for rows in batched(old.execute(schema.word_vectors.select())):
                    remnant.put(new, schema.word_vectors, rows)
        with project.database.writing() as connection:
            properties.write(connection, space=last.read("space", ""))
            return log.length(connection)


def _take_history(project: Project, source: Project, verbs: Sequence[str]) -> None:
    with source.database.reading() as connection:
        entries = log.of_verbs(connection, verbs)
        judged = revisions.read(connection, {entry.revision for entry in entries})
        parcel = Parcel(arrivals.of_verbs(connection, verbs), entries, judged)
    take_in(project, parcel)


def _take_missing_senses(project: Project, source: Project, verbs: Sequence[str]) -> None:
    """Those of a verb that never had arrivals, or has lost the one that brought them."""
    with source.database.reading() as connection:
        senses = case_frames.stored_where(
            connection, case_frames.of_verbs(verbs), with_samples=True
        )
    terms_of = indexer(project)
    with project.database.writing() as connection:
        known = case_frames.ids_by_sense(connection, verbs).keys()
        missing = {k: each for k, each in senses.items() if known.isdisjoint(each.senses.split())}
        to_match = _with_a_past(connection, verbs, missing.values())
        plain = [
            NewRow(each, terms_of(unpack_case_frame(each.body)), key // SERIALS)
            for key, each in missing.items()
            if each.verb not in to_match
        ]
        case_frames.insert(connection, plain)
        refresh_verbs(connection, {row.sense.verb for row in plain})
    members: dict[str, list[tuple[str, CaseFrame]]] = {}
    for each in (each for each in missing.values() if each.verb in to_match):
        content = unpack_case_frame(each.body, each.sample)
        members.setdefault(each.verb, []).append((each.senses.split()[0], content))
    take_in(project, Parcel([first_edition(*each) for each in members.items()], [], {}))


def _with_a_past(connection: Connection, verbs: Sequence[str], new: Collection[Packed]) -> set[str]:
    """The verbs whose senses cannot simply be stored, as those of a first import are."""
    taken = case_frames.verbs_by_id(connection, (each.id for each in new))
    return {
        *(row.base or row.predicate for row in case_frames.rows_of_verbs(connection, verbs)),
        *(row.verb for row in arrivals.ids_of(connection, verbs)),
        *(entry.verb for entry in log.of_verbs(connection, verbs) if entry.kind in REPAIRS),
        *(each.verb for each in new if each.id in taken or " " in each.senses),
    }
