"""The no-frame verdicts, grouped by similarity as candidates for language-specific frames."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from engine.arrays import Floats, unit_rows
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.standing import Status
from engine.linking.cases import tabulate_cases
from engine.progress import SILENT, Progress
from engine.vectors.space import VectorSpace
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.dictionaries import glosses_for
from framelink_gui.curation.ranking.ranker import project_linker
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Query, Review
from framelink_gui.store.batches import batched

MOST_GAPS = 1000
"""Only the most frequent are grouped: the work grows with the square of their number."""
USUAL_SIMILARITY = 0.74
_VERB_SHARE = 0.85


@dataclass(frozen=True)
class Gaps:
    reviews: list[Review]
    """Most frequent first."""
    total: int
    glosses: dict[str, tuple[str, ...]]
    tree: Floats | None
    """SciPy's linkage of ``reviews``; None for fewer than two."""

    def groups(self, similarity: float) -> list[list[Review]]:
        """Groups whose members are on average this alike, those with the most verbs first."""
        if self.tree is None:
            return [[review] for review in self.reviews]
        groups: dict[int, list[Review]] = defaultdict(list)
        labels = fcluster(self.tree, 1 - similarity, "distance")
        for label, review in zip(labels, self.reviews, strict=True):
            groups[label].append(review)
        return sorted(groups.values(), key=lambda group: (-len(verbs_of(group)), -len(group)))


def verbs_of(group: list[Review]) -> list[str]:
    return list(dict.fromkeys(review.case_frame.predicate for review in group))


def nearest_frame(group: list[Review]) -> str:
    """The frame that the group's rankings favour most, as a parent for a new one."""
    votes: dict[str, float] = defaultdict(float)
    for review in group:
        for rank, candidate in enumerate(review.ranking.candidates if review.ranking else (), 1):
            votes[candidate.frame] += 1 / rank
    return max(votes, key=votes.__getitem__, default="")


def find_gaps(project: Project, progress: Progress = SILENT) -> Gaps:
    items = browsing.page(project, Query(statuses=frozenset({Status.NO_FRAME})), None, MOST_GAPS)
    reviews: list[Review] = []
    for some in batched(items):
        progress.check()
        reviews += browsing.reviews_of(project, [item.id for item in some])
    tree = None
    if len(reviews) > 1:
        space = project_linker(project, progress, may_download=False).space
        case_frames = [review.case_frame for review in reviews]
        alike = similarities(case_frames, project.profile, space, progress)
        tree = linkage(squareform(np.maximum(1 - alike, 0), checks=False), "average")
    glosses = glosses_for(project.language, project.sources)
    total = browsing.totals(project).counts[Status.NO_FRAME]
    return Gaps(reviews, total, {verb: glosses(verb) for verb in verbs_of(reviews)}, tree)


def similarities(
    case_frames: list[CaseFrame], profile: Profile, space: VectorSpace, progress: Progress = SILENT
) -> Floats:
    """(n, n): a weighted mean of the cosines between the verbs and between their mean fillers."""
    verbs = space.embed([case_frame.predicate for case_frame in case_frames], progress)
    cases = tabulate_cases(case_frames, profile, space, progress)
    fillers = np.zeros_like(verbs)
    np.add.at(fillers, cases.owners, cases.vectors * cases.weights[:, None])
    fillers = unit_rows(fillers)
    return _VERB_SHARE * verbs @ verbs.T + (1 - _VERB_SHARE) * fillers @ fillers.T
