"""The LUs that earlier lexicons know and the project has no sense for."""

from collections import defaultdict
from dataclasses import dataclass

from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.lexicon.hints import live_hints, senses_of_verbs
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.browsing import Review


@dataclass(frozen=True)
class MissingUnit:
    lemma: str
    frame: str
    sources: tuple[str, ...]
    senses: int
    """Of its verb. None of them is approved for the frame."""
    proposed: bool
    """Whether the frame is proposed for one that awaits a verdict."""
    likeliest: str
    """The id of the sense to look at; empty if the project lacks the verb."""


def missing_units(project: Project, progress: Progress = SILENT) -> list[MissingUnit]:
    """First those that no sense is even proposed for, then by lemma."""
    hints, senses = live_hints(project), defaultdict(list)
    for verb, review in senses_of_verbs(project, hints, progress):
        senses[verb].append(review)
    missing = []
    for verb, held in hints.items():
        linked = {r.standing.frame for r in senses[verb] if r.standing.status == Status.APPROVED}
        for frame, lemma in {h.frame: h.lemma for h in held if h.frame not in linked}.items():
            sources = tuple(sorted({hint.source for hint in held if hint.frame == frame}))
            places = {review.case_frame.id: _place(frame, review) for review in senses[verb]}
            likeliest = min(places, key=places.__getitem__, default="")
            missing.append(
                MissingUnit(lemma, frame, sources, len(places), 0 in places.values(), likeliest)
            )
    return sorted(missing, key=lambda unit: (unit.proposed, unit.lemma, unit.frame))


def _place(frame: str, review: Review) -> float:
    """Where the frame stands in the ranking of a sense that awaits a verdict."""
    is_open = review.standing.status not in (Status.APPROVED, Status.NO_FRAME)
    ranked = [each.frame for each in review.ranking.candidates] if review.ranking else []
    ranked = [name for name in ranked if name not in review.standing.rejected_frames]
    return ranked.index(frame) if is_open and frame in ranked else float("inf")
