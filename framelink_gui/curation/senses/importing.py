"""Making a project, and adding case frames to one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_documents_path

from engine.errors import FrameLinkError
from engine.formats.case_frames.reading import read_case_frames
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.settings import Settings
from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from engine.senses.editions import Outcome
from framelink_gui.curation.library.sources import STARTER_FILE, Sources
from framelink_gui.curation.project import SUFFIX, Project, drafting
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.deriving import indexer
from framelink_gui.curation.senses.receiving import earlier_spellings, receive
from framelink_gui.store.batches import ROWS_PER_TRANSACTION
from framelink_gui.store.case_frames import NewRow
from framelink_gui.store.staging import staged

_ROWS_OF_A_DRAFT = 2_500
"""In one transaction: no decision waits for a project that is still being made."""


@dataclass
class Imported:
    added: int = 0
    updated: int = 0
    """Matched no sense, and replaced the untouched one with their id."""
    unchanged: int = 0
    kept: int = 0
    """Were lesser attested forms of senses that have been worked on, which stay as they are."""
    matched: int = 0
    """Renewed the sense that they are by content."""
    check_again: int = 0
    """In the whole project afterwards."""

    def __str__(self) -> str:
        parts = {
            "matched to senses by content": self.matched,
            "updated": self.updated,
            "already there": self.unchanged,
            "left as they were because they have decisions": self.kept,
            "waiting in Check again": self.check_again,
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
        imported = add_case_frames(project, case_frames, progress, _ROWS_OF_A_DRAFT)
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
    rows_at_once: int = ROWS_PER_TRANSACTION,
) -> Imported:
    """Match case frames to each verb's senses, and add the rest, unranked.

    Nothing is written until all of them have been read.
    """
    outcomes: Counter[Outcome] = Counter()
    with staged(case_frames, indexer(project)) as (sizes, verbs):
        spellings = earlier_spellings(project, sizes, progress)
        total = sum(sizes.values())
        for batch in _batches(verbs, rows_at_once):
            progress.update("Storing case frames", outcomes.total(), total)
            with project.database.writing() as connection:
                outcomes += receive(connection, project, batch, spellings)
    return Imported(
        outcomes[Outcome.NEW],
        outcomes[Outcome.REPLACED],
        outcomes[Outcome.UNCHANGED],
        outcomes[Outcome.KEPT],
        outcomes[Outcome.MATCHED],
        browsing.totals(project).counts[Status.CHECK_AGAIN],
    )


def _batches(verbs: Iterable[list[NewRow]], rows_at_once: int) -> Iterator[dict[str, list[NewRow]]]:
    batch: dict[str, list[NewRow]] = {}
    size = 0
    for rows in verbs:
        batch[rows[0].sense.verb] = rows
        if (size := size + len(rows)) >= rows_at_once:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch
