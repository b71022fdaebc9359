"""Ranking a project, explaining one case frame, and learning from the decisions made."""

from itertools import islice

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.link import Decision, Origin
from engine.lexicon.standing import Status
from engine.linking.assisted.learning import FITTED_CASE_FRAMES
from engine.linking.explanation import Explanation
from engine.linking.linker import Linker
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.ranking.parallel_roles import parallel_pairs
from framelink_gui.curation.ranking.spaces import project_space
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.importing import update_search
from framelink_gui.store import log, properties, rankings
from framelink_gui.store.batches import batched

STORED_CANDIDATES = 5
REFIT_EVERY = 10
"""Log entries between refits."""
_FITTED_VERDICTS = 3000
_FIRST_BATCH, _LARGEST_BATCH = 32, 2000


def project_linker(
    project: Project, progress: Progress = SILENT, *, may_download: bool = True
) -> Linker:
    """The linker with the project's settings and model. Slow the first time."""
    return _current(project, progress, may_download)[1]


def _current(project: Project, progress: Progress, may_download: bool) -> tuple[int, Linker]:
    with project.linker_lock:
        loaded = project.loaded_linker
        if loaded is None or loaded[0] != project.read("generation"):
            loaded = project.loaded_linker = _load(project, progress, may_download)
        return loaded


def _load(project: Project, progress: Progress, may_download: bool) -> tuple[int, Linker]:
    generation, model = project.read("generation"), project.read("model")
    space = project_space(project, may_download=may_download)
    linker = open_linker(project.language, project.settings, project.sources, progress, space=space)
    return generation, linker.with_model(model) if model else linker


def explain(
    project: Project, case_frame: str, progress: Progress = SILENT, *, may_download: bool = True
) -> Explanation:
    """Rank one case frame now, ahead of any queue, with all that the window shows about it."""
    generation, linker = _current(project, progress, may_download)
    review = browsing.review_of(project, case_frame)
    explanation = linker.explain(review.case_frame, progress)
    if review.ranking is None and project.read("space") == linker.space.name:
        ranking = explanation.ranking(linker.settings.lambda_, STORED_CANDIDATES)
        with project.database.writing() as connection:
            rankings.store(connection, generation, rankings.packed([ranking]))
    return explanation


def rank_project(
    project: Project, progress: Progress = SILENT, *, may_download: bool = True
) -> None:
    """Rank what is pending, most frequent verb first. Calling it again resumes after a cancel."""
    update_search(project, progress)
    while (totals := browsing.totals(project)).ranked < totals.total:
        generation, linker = _current(project, progress, may_download)
        if project.read("space") != linker.space.name or not project.read("model"):
            refit(project, progress, may_download=may_download)
            continue
        # Those with no ranking come first, or frequent refits would starve the end of the list.
        for older_than in (project.read("oldest_comparable"), generation):
            _rank_older(project, older_than, generation, linker, progress)


def _rank_older(
    project: Project, older_than: int, generation: int, linker: Linker, progress: Progress
) -> None:
    after, size = -1, _FIRST_BATCH
    while project.read("generation") == generation:
        totals = browsing.totals(project)
        progress.update("Ranking", totals.ranked, totals.total)
        with project.database.reading() as connection:
            pending = rankings.pending(connection, older_than, after, size)
        if not pending:
            return
        case_frames = browsing.case_frames_of_verbs(project, (row.predicate for row in pending))
        for batch in batched(linker.rank(case_frames, STORED_CANDIDATES, progress.quiet())):
            progress.check()
            packed = rankings.packed(batch)
            with project.database.writing() as connection:
                rankings.store(connection, generation, packed)
        # Small batches at first put the top of the list on screen soon.
        after, size = pending[-1].key, min(2 * size, _LARGEST_BATCH)


def refit_due(project: Project, after: int = REFIT_EVERY) -> bool:
    """Whether enough has been decided since the last fit for another to be worth its time."""
    with project.database.reading() as connection:
        unseen = log.length(connection) - properties.read(connection, "fitted_through", 0)
    return project.settings.method == "assisted" and unseen >= after


def refit(project: Project, progress: Progress = SILENT, *, may_download: bool = True) -> None:
    """Fit the model on the project's case frames and decisions. Rankings become pending."""
    generation, linker = _current(project, progress, may_download)
    with project.database.reading() as connection:
        fitted_through = log.length(connection)
    if linker.settings.method == "assisted":
        parallel = parallel_pairs(project.sources, project.language, progress)
        linker = linker.fit(*_training_data(project, progress), parallel, progress)
    model = linker.model_json()
    with project.database.writing() as connection:
        if properties.read(connection, "generation") != generation:
            return  # the settings changed meanwhile
        same_space = properties.read(connection, "space") == linker.space.name
        properties.write(
            connection, model=model, space=linker.space.name, fitted_through=fitted_through
        )
        project.loaded_linker = rankings.next_generation(connection, comparable=same_space), linker


def _training_data(project: Project, progress: Progress) -> tuple[list[CaseFrame], list[Decision]]:
    decisions: list[Decision] = []
    case_frames: dict[str, CaseFrame] = {}
    for review in browsing.reviewed(project, progress):
        standing = review.standing
        # A bulk verdict repeats the ranker's own opinion, so it has nothing to teach it.
        voices = [v for v in standing.agreed if v.origin != Origin.BULK][:1]
        own = [*voices, *(r for r in standing.rejections if r.origin != Origin.BULK)]
        if own and standing.status != Status.CONFLICT:
            decisions += own
            case_frames[review.case_frame.id] = review.case_frame
        if len(decisions) >= _FITTED_VERDICTS:
            break
    frequent = islice(browsing.all_case_frames(project, progress), FITTED_CASE_FRAMES)
    return list((case_frames | {each.id: each for each in frequent}).values()), decisions
