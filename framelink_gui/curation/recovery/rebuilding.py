"""Building a project anew from primary rows. Its rankings and its undo stack begin again."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.lexicon.case_frame import CaseFrame
from engine.progress import Progress
from engine.senses.arrivals import first_edition
from framelink_gui.curation.project import Project, drafting
from framelink_gui.curation.teams.merging import Parcel, parcels, take_in
from framelink_gui.store import arrivals, case_frames, log, properties
from framelink_gui.store.batches import VERBS_PER_TRANSACTION, batched
from framelink_gui.store.packing import unpack_case_frame
from framelink_gui.store.safety import remnant

_STAGE = "Rebuilding the project"


def rebuild(path: Path, sources: Sequence[Project], progress: Progress) -> int:
    """Write the union of ``sources``, with the last one's settings. Returns the log's length."""
    last = sources[-1]
    with drafting(path, last.language, last.settings, last.sources, progress) as project:
        for source in sources:
            verbs = remnant.verbs(source.database)
            _take_history(project, source, verbs, progress)
            for done, some in enumerate(batched(verbs, VERBS_PER_TRANSACTION)):
                progress.update(_STAGE, done * VERBS_PER_TRANSACTION, len(verbs))
                _take_missing_senses(project, source, some)
        with project.database.writing() as connection:
            properties.write(connection, space=last.read("space", ""))
            return log.length(connection)


def _take_history(
    project: Project, source: Project, verbs: Sequence[str], progress: Progress
) -> None:
    """The log and the stored arrivals, from which the senses of their verbs follow."""
    for parcel in parcels(source, verbs):
        progress.update(_STAGE)
        with source.database.reading() as connection:
            named = {arrival.verb for arrival in parcel.arrivals}
            stored = {row.id for row in arrivals.ids_of(connection, named)}
        take_in(project, replace(parcel, arrivals=[a for a in parcel.arrivals if a.id in stored]))


def _take_missing_senses(project: Project, source: Project, verbs: Sequence[str]) -> None:
    """Those of a verb that never had arrivals, or has lost the one that brought them."""
    with source.database.reading() as connection:
        chosen = case_frames.of_verbs(verbs)
        senses = case_frames.stored_where(connection, chosen, with_samples=True).values()
    with project.database.reading() as connection:
        known = case_frames.ids_by_sense(connection, verbs).keys()
    missing: dict[str, list[tuple[str, CaseFrame]]] = {}
    for sense in senses:
        if known.isdisjoint(keys := sense.senses.split()):
            content = unpack_case_frame(sense.body, sense.sample)
            missing.setdefault(sense.verb, []).append((keys[0], content))
    take_in(project, Parcel([first_edition(*each) for each in missing.items()], [], {}))
