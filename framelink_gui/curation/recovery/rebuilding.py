"""Building a project anew from primary rows. Its rankings and its undo stack begin again."""

from collections.abc import Sequence
from pathlib import Path

from engine.progress import Progress
from framelink_gui.curation.project import Project, drafting
from framelink_gui.curation.teams.merging import parcels, take_in
from framelink_gui.store import log, properties
from framelink_gui.store.safety import remnant


def rebuild(path: Path, sources: Sequence[Project], progress: Progress) -> int:
    """Write the union of ``sources``, with the last one's settings. Returns the log's length."""
    last = sources[-1]
    with drafting(path, last.language, last.settings, last.sources, progress) as project:
        for source in sources:
            verbs, done = remnant.verbs(source.database), set()
            for parcel in parcels(source, verbs):
                take_in(project, parcel)
                done.update(arrival.verb for arrival in parcel.arrivals)
                progress.update("Rebuilding the project", len(done), len(verbs))
        with project.database.writing() as connection:
            properties.write(connection, space=last.read("space", ""))
            return log.length(connection)
