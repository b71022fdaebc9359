"""A project's sentences with their frames and FEs, and who vouches for them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from engine.lexicon.case_frame import Example
from engine.lexicon.labels import (
    Basis,
    LabelledUse,
    Labels,
    Opinion,
    as_people_said,
    following,
    unlabelled_use,
)
from engine.lexicon.log import Entry
from engine.lexicon.own_frames import Renaming
from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing, records
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.sentences.recording import LABEL, STAR
from framelink_gui.store import log

OPEN = (Status.UNDECIDED, Status.UNSURE)
"""The statuses under which a frame may be proposed."""


def labelled_uses(project: Project, case_frame: str, proposals: bool = False) -> list[LabelledUse]:
    """With ``proposals``, the uses of an undecided sense are labelled too."""
    return uses_of(project, browsing.review_of(project, case_frame), proposals)


def uses_of_unit(project: Project, frame: str, case_frames: Iterable[str]) -> list[LabelledUse]:
    """A lexical unit's: with those of the predicate's other senses that were given its frame."""
    own = browsing.reviews_of(project, case_frames)
    predicates = {review.case_frame.predicate for review in own}
    return [
        use
        for verb in dict.fromkeys(review.case_frame.verb for review in own)
        for review in browsing.senses_of_verb(project, verb)
        if review.case_frame.predicate in predicates and review.standing.status != Status.DISCARDED
        for use in uses_of(project, review)
        if use.frame == frame
    ]


def uses_of(project: Project, review: Review, proposals: bool = False) -> list[LabelledUse]:
    if not review.sentences:
        return []
    examples = browsing.sentences_of(project, review.case_frame.id).uses
    return [by_link(use, review, proposals) for use in as_recorded(project, review, examples)]


def all_labelled_uses(
    project: Project, progress: Progress = SILENT, proposals: bool = False
) -> Iterator[tuple[Review, list[LabelledUse]]]:
    """Each live sense that has sentences, the most frequent first."""
    for page in browsing.pages(project, browsing.EVERYTHING, progress):
        for review in browsing.reviews_of(project, [item.id for item in page]):
            progress.check()
            if uses := uses_of(project, review, proposals):
                yield review, uses


def checked_uses(project: Project) -> list[LabelledUse]:
    return [use for use in _uses_in(project, records.current(project, LABEL)) if use.checked]


def disputed_uses(project: Project) -> list[LabelledUse]:
    rivalled = records.rivalled(project, LABEL)
    return [use for use in _uses_in(project, rivalled) if use.basis == Basis.CONFLICT]


def as_recorded(project: Project, review: Review, examples: Sequence[Example]) -> list[LabelledUse]:
    """The uses with what people have said of each, and nothing from their sense's link."""
    return with_records(project, (unlabelled_use(each, review.case_frame) for each in examples))


def with_records(project: Project, unlabelled: Iterable[LabelledUse]) -> list[LabelledUse]:
    uses = list(unlabelled)
    ids = [use.example.id for use in uses]
    said, stars = records.current(project, LABEL, ids), records.current(project, STAR, ids)
    with project.database.reading() as connection:
        names = log.renaming(connection)
    for at, id in enumerate(ids):
        if id in said:
            uses[at] = as_people_said(uses[at], _opinions(said[id], names))
        if any(entry.data["starred"] for entry in stars.get(id, ())):
            uses[at] = replace(uses[at], starred=True)
    return uses


def _opinions(entries: Iterable[Entry], names: Renaming) -> list[Opinion]:
    """An entry without data takes a label back, and one lapses if its frame is retired."""
    return [
        Opinion(entry.annotator, entry.time, labels)
        for entry in entries
        if entry.data and (labels := Labels.from_data(entry.data).renamed(names))
    ]


def by_link(use: LabelledUse, review: Review, proposals: bool = False) -> LabelledUse:
    standing = review.standing
    if standing.status == Status.APPROVED and standing.frame:
        return following(use, standing.frame, standing.roles, Basis.APPROVED)
    if proposals and standing.status in OPEN and (first := review.proposal):
        return following(use, first.frame, first.roles, Basis.PROPOSED, first.probability)
    return use


def _uses_in(project: Project, said: Mapping[str, list[Entry]]) -> Iterator[LabelledUse]:
    """Each from the sense that holds it now, which after a repair is not the one it was in."""
    for review in browsing.reviews_of(
        project, sorted(set(records.holders(project, LABEL, said).values()))
    ):
        if review.standing.status != Status.DISCARDED:
            examples = browsing.sentences_of(project, review.case_frame.id).uses
            yield from as_recorded(project, review, [e for e in examples if e.id in said])
