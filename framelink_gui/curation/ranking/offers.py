"""The split that is offered for a sense that looks mixed."""

from dataclasses import dataclass

from engine.lexicon.edits import Split
from engine.linking.splitting.finding import find_divisions
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking import kept
from framelink_gui.curation.ranking.ranker import project_linker
from framelink_gui.curation.reviewing import browsing


@dataclass(frozen=True, slots=True)
class Group:
    fillers: tuple[str, ...]
    """Most frequent first."""
    frame: str
    """The first frame that it would get as a sense."""
    count: float


@dataclass(frozen=True, slots=True)
class Offer:
    case: str
    groups: tuple[Group, ...]
    """The first stays, and keeps the id."""
    edits: tuple[Split, ...]
    weight: float
    """0 to 1: how mixed the sense looks."""


def offer_split(project: Project, case_frame: str, progress: Progress = SILENT) -> Offer | None:
    """Quick once the second pass has been there. Writes nothing, and never downloads."""
    linker = project_linker(project, progress, may_download=False)
    whole = browsing.review_of(project, case_frame).case_frame
    known = kept.shipped_divisions(linker, [whole]) | kept.divisions_of(project, linker, [whole.id])
    division = known[whole.id] if known else find_divisions(linker, [whole], progress)[0]
    if division is None:
        return None
    case, parts = division.case, division.parts(whole)
    rankings = linker.read(parts, progress).rank(parts, 1, progress)
    counts = whole.cases[case]
    gone = {word for fillers in division.leaving for word in fillers}
    groups = (
        Group(
            tuple(sorted(fillers, key=lambda word: -counts[word])),
            ranking.candidates[0].frame,
            sum(counts[word] for word in fillers),
        )
        for fillers, ranking in zip(
            [[word for word in counts if word not in gone], *division.leaving],
            rankings,
            strict=True,
        )
    )
    edits = tuple(Split(whole.id, case, fillers) for fillers in division.leaving)
    return Offer(case, tuple(groups), edits, division.weight)
