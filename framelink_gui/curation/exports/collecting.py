"""From a project's decisions to the links and sentences that it publishes."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from engine.formats.exports.writing import APPROVED_ONLY
from engine.lexicon.labels import Basis, LabelledUse
from engine.lexicon.link import Decision, Link, Verdict, aligned
from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import EVERYTHING, Query, Queue, Review
from framelink_gui.curation.sentences.labelling import all_labelled_uses, uses_of


@dataclass
class Collected:
    links: list[Link] = field(default_factory=list)
    """The most frequent case frame first."""
    left_out: Counter[Status] = field(default_factory=Counter)
    """Senses, by why they are withheld."""
    uses: dict[str, list[LabelledUse]] = field(default_factory=dict)
    statuses: dict[str, str] = field(default_factory=dict)
    disputed: int = 0
    """Uses that people have labelled differently."""


def collect(
    project: Project,
    verdicts: Collection[Verdict] = APPROVED_ONLY,
    query: Query = EVERYTHING,
    progress: Progress = SILENT,
    *,
    examples: bool = False,
    corpus: bool = False,
    checked_only: bool = False,
) -> Collected:
    """``examples`` adds the links' sentences; ``corpus`` also those checked in other senses."""
    matching = None
    if query != EVERYTHING:
        matching = {item.id for items in browsing.pages(project, query, progress) for item in items}
    found = Collected()
    discarded = browsing.pages(project, replace(query, queue=Queue.DISCARDED), progress)
    found.left_out[Status.DISCARDED] = sum(map(len, discarded))

    def is_chosen(review: Review) -> bool:
        return matching is None or review.case_frame.id in matching

    def keep(review: Review, uses: list[LabelledUse]) -> None:
        found.disputed += sum(use.basis is Basis.CONFLICT for use in uses)
        kept = [use for use in uses if use.frame and query.frame in (None, use.frame)]
        if kept := [use for use in kept if use.checked or not checked_only]:
            found.uses[review.case_frame.id] = kept
            found.statuses[review.case_frame.id] = review.standing.status

    for review in filter(is_chosen, browsing.reviewed(project, progress)):
        progress.update("Collecting links", len(found.links))
        if review.standing.status in (Status.CONFLICT, Status.CHECK_AGAIN):
            found.left_out[review.standing.status] += 1
            continue
        found.links += [
            link
            for link in _links_of(review)
            if link.verdict in verdicts
            and (not query.annotator or any(d.annotator == query.annotator for d in link.decisions))
        ]
        if examples and not corpus and review.standing.status == Status.APPROVED:
            keep(review, uses_of(project, review))
    found.links.sort(key=lambda link: -link.case_frame.uses)
    if corpus:
        for review, uses in all_labelled_uses(project, progress):
            progress.update("Collecting sentences", len(found.uses))
            if is_chosen(review):
                keep(review, uses)
    return found


def _links_of(review: Review) -> Iterator[Link]:
    standing = review.standing
    unsure = [v for v in standing.verdicts.values() if v.verdict == Verdict.UNSURE]
    alike: dict[object, list[Decision]] = {}
    for decision in {d.id: d for d in (*standing.agreed, *unsure, *standing.rejections)}.values():
        claim = (decision.verdict, decision.frame, frozenset(aligned(decision.roles).items()))
        alike.setdefault(claim, []).append(decision)
    for decisions in alike.values():
        verdict, frame, roles = decisions[0].verdict, decisions[0].frame, decisions[0].roles
        yield Link(review.case_frame, verdict, frame, roles, tuple(decisions), review.sense)
