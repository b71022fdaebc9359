"""The second pass: reading each sense, ranking it again, and looking for senses that are mixed."""

from collections.abc import Iterable, Sequence

from engine.lexicon.case_frame import CaseFrame, Example
from engine.linking.linker import Linker
from engine.linking.readings import STAGE
from engine.linking.splitting.finding import find_divisions
from engine.progress import SILENT, Progress
from framelink_gui.curation.lexicon.hints import flag_disagreements
from framelink_gui.curation.library.sources import frame_text
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking import kept
from framelink_gui.curation.ranking.loading import current
from framelink_gui.curation.ranking.ranker import STORED_CANDIDATES
from framelink_gui.curation.reviewing import browsing, derived
from framelink_gui.store import findings, properties, rankings
from framelink_gui.store.batches import batched

NEAREST_EXAMPLES = 3
_LISTED_AT_ONCE, _REFINED_AT_ONCE = 1_024, 32


def refine(project: Project, ids: Iterable[str], progress: Progress = SILENT) -> list[str]:
    """Read these senses ahead of the queue; say which were ranked anew. Never downloads."""
    as_of = browsing.mark(project)
    case_frames = [review.case_frame for review in browsing.reviews_of(project, ids)]
    return _read(project, case_frames, as_of, progress)


def refine_project(project: Project, progress: Progress = SILENT) -> None:
    """The undecided first, by frequency. Calling it again resumes after a cancel."""
    while ids := derived.lacking(project, _name(project, progress), _LISTED_AT_ONCE):
        done, total = refined_count(project)
        for batch in batched(ids, _REFINED_AT_ONCE):
            progress.update(STAGE, done, total)
            as_of = browsing.mark(project)
            case_frames = [review.case_frame for review in browsing.reviews_of(project, batch)]
            _read(project, case_frames, as_of, progress.quiet())
            _divide(project, case_frames, as_of, progress.quiet())
            done += len(batch)
    flag_disagreements(project, progress)


def refined_count(project: Project) -> tuple[int, int]:
    """How many senses have had the second pass, and how many there are."""
    name, total = _name(project, SILENT), browsing.totals(project).total
    with project.database.reading() as connection:
        return min(findings.count(connection, name), total), total


def nearest_examples(
    project: Project, case_frame: str, frame: str, progress: Progress = SILENT
) -> list[Example]:
    """FrameNet's own sentences that are nearest to a sense; none without texts or a reader."""
    linker = current(project, progress, may_download=False)[1]
    text, reader = frame_text(project.sources, frame), linker.reader
    if not (text and text.examples and reader and linker.source):
        return []
    sense = browsing.review_of(project, case_frame).case_frame
    [reading] = linker.source.of([sense], linker.profile, progress)
    nearest = reader.nearest(reading, text.examples, progress) if reading else []
    return [example for example, _ in nearest[:NEAREST_EXAMPLES]]


def _name(project: Project, progress: Progress) -> str:
    return kept.divisions_name(_linker(project, progress))


def _linker(project: Project, progress: Progress) -> Linker:
    return current(project, progress, may_download=False)[1]


def _read(
    project: Project, case_frames: Sequence[CaseFrame], as_of: int, progress: Progress
) -> list[str]:
    linker = _linker(project, progress)
    if not (linker.source and linker.reader and (unread := kept.unread(project, case_frames))):
        return []
    read = list(zip(unread, linker.source.of(unread, linker.profile, progress), strict=True))
    while True:
        generation, linker = current(project, progress, may_download=False)
        ranked = linker.read(unread, progress).rank(unread, STORED_CANDIDATES, progress)
        packed = rankings.packed(ranked)
        # In one transaction, or a refit between the two would keep a ranking that has not read.
        with project.database.writing() as connection:
            if properties.read(connection, "generation") == generation:
                kept.keep_readings(connection, project.language, read, as_of)
                if properties.read(connection, "space") == linker.space.name:
                    rankings.store(connection, generation, packed, as_of, again=True)
                return list(packed)


def _divide(
    project: Project, case_frames: Sequence[CaseFrame], as_of: int, progress: Progress
) -> None:
    linker = _linker(project, progress)
    divisions = kept.shipped_divisions(linker, case_frames)
    rest = [each for each in case_frames if each.id not in divisions]
    divisions.update(
        zip((each.id for each in rest), find_divisions(linker, rest, progress), strict=True)
    )
    kept.keep_divisions(project, linker, divisions, as_of)
