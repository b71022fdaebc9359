"""Making a project, and adding case frames to one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from platformdirs import user_documents_path

from engine.errors import FrameLinkError
from engine.formats.case_frames.reading import read_case_frames
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.settings import Settings
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.sources import STARTER_FILE, Sources
from framelink_gui.curation.project import SUFFIX, Project, drafting
from framelink_gui.curation.ranking.linkers import glosses_for
from framelink_gui.curation.reviewing.browsing import keyed_case_frames
from framelink_gui.store import case_frames as stored
from framelink_gui.store import log, properties, reviews, search_terms
from framelink_gui.store.batches import batched
from framelink_gui.store.staging import staged


@dataclass
class Imported:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    kept: int = 0
    """Came with other contents, but were left as the annotators saw them."""

    def __str__(self) -> str:
        parts = {
            "updated": self.updated,
            "already there": self.unchanged,
            "left as they were because they have decisions": self.kept,
        }
        others = [f"{number:,} {what}" for what, number in parts.items() if number]
        added = f"{self.added:,} case frame{'s' * (self.added != 1)} added"
        return ", ".join([added, *others])


def create_project(
    path: Path | str,
    case_frames: Iterable[CaseFrame],
    language: str,
    settings: Settings | None = None,
    sources: Sources | None = None,
    progress: Progress = SILENT,
) -> Imported:
    """Write a new, unranked project. On failure or cancellation no file is left."""
    settings, sources = settings or Settings(), sources or Sources()
    with drafting(Path(path), language, settings, sources, progress) as project:
        imported = add_case_frames(project, case_frames, progress)
        if not imported.added:
            raise FrameLinkError("there are no case frames to make a project of")
    return imported


def starter_case_frames(progress: Progress = SILENT) -> Iterable[CaseFrame]:
    return read_case_frames(STARTER_FILE, "ja", progress=progress)


def starter_path() -> Path:
    """Where the first run keeps its project."""
    folder = user_documents_path() / "FrameLink"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"starter{SUFFIX}"


def add_case_frames(
    project: Project,
    case_frames: Iterable[CaseFrame],
    progress: Progress = SILENT,
    *,
    replaces: Callable[[bytes, bytes], bool] | None = None,
) -> Imported:
    """Add case frames, unranked. Nothing is written until all of them have been read.

    One whose id is known replaces the stored one, unless that has decisions. A merge passes its
    own rule as ``replaces(new body, old body)``.
    """
    imported, done = Imported(), 0
    with staged(case_frames, _search_terms_for(project)) as (total, rows):
        for batch in batched(rows):
            progress.update("Storing case frames", done, total)
            done += len(batch)
            with project.database.writing() as connection:
                known = stored.bodies(connection, [row.id for row in batch])
                changed = [row for row in batch if known.get(row.id, row.body) != row.body]
                decided = log.entries_of(connection, [row.id for row in changed])
                replaced = {
                    row.id
                    for row in changed
                    if (replaces(row.body, known[row.id]) if replaces else row.id not in decided)
                }
                stored.remove(connection, replaced)
                stored.insert(
                    connection, [r for r in batch if r.id in replaced or r.id not in known]
                )
                reviews.refresh(connection, replaced & decided.keys())
            imported.added += len(batch) - len(known)
            imported.updated += len(replaced)
            imported.unchanged += len(known) - len(changed)
            imported.kept += len(changed) - len(replaced)
    return imported


def update_search(project: Project, progress: Progress = SILENT) -> None:
    """Index every case frame anew if the project's dictionary, and so its glosses, changed."""
    dictionary = project.sources.dictionary
    if project.read("indexed_with") == dictionary:
        return
    terms_of = _search_terms_for(project)
    with project.database.writing() as connection:
        properties.write(connection, indexed_with=False)
        stored.forget_terms(connection)
    for batch in keyed_case_frames(project, progress):
        progress.update("Indexing for search")
        terms = {key: terms_of(case_frame) for key, case_frame in batch.items()}
        with project.database.writing() as connection:
            stored.index_terms(connection, terms)
    with project.database.writing() as connection:
        properties.write(connection, indexed_with=dictionary)


def _search_terms_for(project: Project) -> Callable[[CaseFrame], str]:
    glosses = glosses_for(project.language, project.sources)

    @lru_cache(maxsize=100_000)
    def of_verb(predicate: str, readings: tuple[str, ...]) -> str:
        return search_terms.verb_terms(predicate, readings, glosses(predicate))

    def terms(case_frame: CaseFrame) -> str:
        verb = of_verb(case_frame.predicate, tuple(project.profile.readings(case_frame)))
        return f"{verb} {search_terms.filler_terms(case_frame)}"

    return terms
