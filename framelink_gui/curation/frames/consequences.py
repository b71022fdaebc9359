"""What a change of definitions would do to the links and sentences that use them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.lexicon.link import Roles, Verdict, aligned
from engine.lexicon.own_frames import Definition, Renaming, renaming
from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.frames.catalogue import Catalogue
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Query, Review
from framelink_gui.curation.sentences.labelling import checked_uses

_UNSETTLED = frozenset({Status.CONFLICT, Status.CHECK_AGAIN})


@dataclass(frozen=True)
class Effect:
    """On one use of a frame: a link, or a sentence's labels."""

    frame: str | None
    """Its name afterwards; None if it is retired."""
    elements: dict[str, str | None]
    """The FEs that change, each with its name afterwards; None if it is gone."""

    @property
    def is_loss(self) -> bool:
        return self.frame is None or None in self.elements.values()


@dataclass(frozen=True)
class Consequences:
    links: dict[str, Effect]
    """By case frame, those that lose something first, then the most frequent."""
    sentences: int
    """Checked ones that lose their frame or an FE."""
    heirs: list[str]
    """Own frames that inherit from the changed one."""

    @property
    def losing(self) -> list[str]:
        return [case_frame for case_frame, effect in self.links.items() if effect.is_loss]


def consequences(
    project: Project,
    catalogue: Catalogue,
    frame: str,
    versions: Sequence[Definition],
    progress: Progress = SILENT,
) -> Consequences:
    """Of logging ``versions``, for all that uses the frame now called ``frame``."""
    if frame not in project.framenet:
        return Consequences({}, 0, [])
    after = renaming(catalogue.after(versions).entries, catalogue.entries)
    is_own = project.framenet[frame].own
    links: dict[str, Effect] = {}
    for review in _perhaps_linked(project, frame, progress):
        standing = review.standing
        said = standing.agreed or standing.verdicts.values()
        approvals = [v for v in said if v.verdict == Verdict.APPROVED and v.frame == frame]
        used = {name: name for each in approvals for name in aligned(each.roles).values()}
        effect = _effect(after, frame, used)
        if approvals and (is_own or effect.elements):
            links[review.case_frame.id] = effect
    ordered = dict(sorted(links.items(), key=lambda item: not item[1].is_loss))
    labels = (use.labels for use in checked_uses(project) if use.frame == frame)
    named = ({name: name for name in (*dict(each.spans), *each.absent)} for each in labels)
    sentences = sum(_effect(after, frame, used).is_loss for used in named)
    return Consequences(ordered, sentences, catalogue.heirs(frame) if is_own else [])


def _effect(after: Renaming, frame: str, used: Roles) -> Effect:
    if (found := after.apply(frame, used)) is None:
        return Effect(None, {})
    name, now = found
    return Effect(name, {old: now.get(old) for old in used if now.get(old) != old})


def _perhaps_linked(project: Project, frame: str, progress: Progress) -> Iterator[Review]:
    """The list knows the frame of an approved case frame, but not those of a disputed one."""
    for query in (
        Query(statuses=frozenset({Status.APPROVED}), frame=frame),
        Query(statuses=_UNSETTLED),
    ):
        for items in browsing.pages(project, query, progress):
            yield from browsing.reviews_of(project, [item.id for item in items])
