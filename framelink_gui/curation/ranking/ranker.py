"""The first pass over a project, explaining one case frame, and learning from decisions."""

import math
from collections.abc import Sequence

from engine.cores import shared_out
from engine.linking.explanation import Explanation
from engine.linking.linker import Linker
from engine.progress import SILENT, Progress
from framelink_gui.curation.lexicon.hints import flag_disagreements, follow_hints
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking import kept
from framelink_gui.curation.ranking.loading import current, follow_own_frames
from framelink_gui.curation.ranking.loading import project_linker as project_linker
from framelink_gui.curation.ranking.teaching import taught
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.search_index import update_search
from framelink_gui.store import log, properties, rankings
from framelink_gui.store.batches import batched

STORED_CANDIDATES = 5
REFIT_EVERY = 10
"""Log entries between refits."""
_FIRST_BATCH, _LARGEST_BATCH = 32, 16_384
_AT_ONCE = 1_024


def explain(
    project: Project, case_frame: str, progress: Progress = SILENT, *, may_download: bool = True
) -> Explanation:
    """Rank one case frame now, ahead of any queue, with all that the window shows about it."""
    generation, linker = current(project, progress, may_download=may_download)
    as_of = browsing.mark(project)
    review = browsing.review_of(project, case_frame)
    explanation = linker.explain(review.case_frame, progress)
    if review.ranking is None and project.read("space") == linker.space.name:
        ranking = explanation.ranking(linker.settings.lambda_, STORED_CANDIDATES)
        with project.database.writing() as connection:
            rankings.store(connection, generation, rankings.packed([ranking]), as_of)
    return explanation


def rank_project(
    project: Project, progress: Progress = SILENT, *, may_download: bool = True
) -> None:
    """Rank what is pending, most frequent verb first. Calling it again resumes after a cancel."""
    update_search(project, progress)
    follow_hints(project)
    follow_own_frames(project)
    while (totals := browsing.totals(project)).ranked < totals.total:
        generation, linker = current(project, progress, may_download=may_download)
        if project.read("space") != linker.space.name or not project.read("model"):
            refit(project, progress, may_download=may_download)
            continue
        # Those with no ranking come first, or frequent refits would starve the end of the list.
        for older_than in (project.read("oldest_comparable"), generation):
            _rank_older(project, older_than, generation, linker, progress)
    flag_disagreements(project, progress)


def _rank_older(
    project: Project, older_than: int, generation: int, linker: Linker, progress: Progress
) -> None:
    def rank_verbs(predicates: Sequence[str]) -> None:
        if project.read("generation") != generation:
            return
        totals, as_of = browsing.totals(project), browsing.mark(project)
        progress.update("Ranking", totals.ranked, totals.total)
        case_frames = browsing.case_frames_of_verbs(project, predicates)
        kept.adopt_shipped(project, linker, case_frames, as_of)
        for batch in batched(linker.rank(case_frames, STORED_CANDIDATES, progress.quiet())):
            progress.check()
            packed = rankings.packed(batch)
            with project.database.writing() as connection:
                rankings.store(connection, generation, packed, as_of)

    after, size = -1, _FIRST_BATCH
    while project.read("generation") == generation:
        with project.database.reading() as connection:
            pending = rankings.pending(connection, older_than, after, size)
        if not pending:
            return
        verbs = list(dict.fromkeys(row.predicate for row in pending))
        shares = 2 * math.ceil(len(pending) / (2 * _AT_ONCE)) if size > _FIRST_BATCH else 1
        shared_out(rank_verbs, list(batched(verbs, math.ceil(len(verbs) / shares))), progress)
        # Small batches at first put the top of the list on screen soon.
        after, size = pending[-1].key, min(8 * size, _LARGEST_BATCH)


def refit_due(project: Project, after: int = REFIT_EVERY) -> bool:
    """Whether enough has been decided since the last fit for another to be worth its time."""
    with project.database.reading() as connection:
        unseen = log.length(connection) - properties.read(connection, "fitted_through", 0)
    return project.settings.method == "assisted" and unseen >= after


def refit(project: Project, progress: Progress = SILENT, *, may_download: bool = True) -> None:
    """Fit the model on the project's case frames and decisions. Rankings become pending."""
    generation, linker = current(project, progress, may_download=may_download)
    with project.database.reading() as connection:
        fitted_through = log.length(connection)
    linker = taught(linker, project, progress)
    model = linker.model_json()
    with project.database.writing() as connection:
        if properties.read(connection, "generation") != generation:
            return  # the settings changed meanwhile
        same_space = properties.read(connection, "space") == linker.space.name
        properties.write(
            connection, model=model, space=linker.space.name, fitted_through=fitted_through
        )
        project.loaded_linker = rankings.next_generation(connection, comparable=same_space), linker
