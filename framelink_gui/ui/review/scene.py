"""What a worker loads to put one case frame on screen. No Qt."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property

from engine.errors import FrameLinkError
from engine.lexicon.framenet import FrameNet
from engine.lexicon.standing import Status
from engine.linking.explanation import Explanation
from engine.linking.linker import Linker
from engine.linking.results import Ranking
from engine.progress import Progress
from framelink_gui.curation.project import Project, recall, remember
from framelink_gui.curation.ranking import ranker
from framelink_gui.curation.ranking.linkers import glosses_for
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Item, Query, Queue, Review
from framelink_gui.ui.review.draft import ranking_at
from framelink_gui.ui.review.stored import StoredExplanation


@dataclass(frozen=True)
class Scene:
    item: Item
    review: Review
    framenet: FrameNet
    glosses: tuple[str, ...]
    verb_links: Mapping[str, list[str]]
    """By frame, the verb's case frames that are approved for it."""
    explanation: Explanation | StoredExplanation
    problem: FrameLinkError | None
    """Why there is only the stored ranking, such as an encoder that is not installed."""

    @property
    def approved_frame(self) -> str | None:
        standing = self.review.standing
        return standing.frame if standing.status == Status.APPROVED else None


class SceneLoader:
    """Keeps the explanation of the case frame that is likely to come next."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._ahead: tuple[str, Linker, Explanation] | None = None

    @cached_property
    def _glosses(self) -> Callable[[str], tuple[str, ...]]:
        return glosses_for(self._project.language, self._project.sources)

    def load(self, item: Item, shown: Scene | None, progress: Progress) -> Scene:
        """The case frame on screen keeps its explanation, whatever was learnt meanwhile."""
        review = browsing.review_of(self._project, item.id)
        glosses: tuple[str, ...] = ()
        explanation: Explanation | StoredExplanation
        framenet, problem = self._project.framenet, None
        try:
            glosses = self._glosses(item.predicate)
            kept = (
                shown.explanation
                if shown and shown.review.case_frame == review.case_frame
                else None
            )
            explanation = (
                kept if isinstance(kept, Explanation) else self._explain(item.id, progress)[2]
            )
        except FrameLinkError as error:
            cases = tuple(self._project.profile.aligned_cases(review.case_frame))
            explanation = StoredExplanation(cases, review.ranking or Ranking(item.id, ()), framenet)
            problem = error
        links = browsing.verb_links(self._project, item.predicate)
        return Scene(item, review, framenet, glosses, links, explanation, problem)

    def look_ahead(self, query: Query, item: Item, progress: Progress) -> None:
        if following := browsing.next_undecided(self._project, query, item.position):
            self._ahead = self._explain(following.id, progress)

    def _explain(self, case_frame: str, progress: Progress) -> tuple[str, Linker, Explanation]:
        linker = ranker.project_linker(self._project, progress, may_download=False)
        ahead = self._ahead
        if ahead and ahead[0] == case_frame and ahead[1] is linker:
            return ahead
        explanation = ranker.explain(self._project, case_frame, progress, may_download=False)
        ranking_at(explanation, linker.settings.lambda_)  # spares the window's thread
        return case_frame, linker, explanation


def first_item(project: Project, query: Query) -> Item | None:
    """Where work on a queue starts: at a search's first match, else at the first undecided."""
    undecided = None if query.text else browsing.next_undecided(project, query, None)
    return undecided or next(iter(browsing.page(project, query, None, 1)), None)


def remember_place(project: Project, query: Query, case_frame: str) -> None:
    saved = asdict(query) | {"statuses": sorted(query.statuses)}
    place = {"query": saved, "case_frame": case_frame}
    if place != recall(project, "place"):
        remember(project, "place", place)


def recall_place(project: Project) -> tuple[Query, str]:
    place = recall(project, "place")
    if place is None:
        return Query(), ""
    saved = place["query"]
    typed = {"queue": Queue(saved["queue"]), "statuses": frozenset(map(Status, saved["statuses"]))}
    return Query(**saved | typed), place["case_frame"]
