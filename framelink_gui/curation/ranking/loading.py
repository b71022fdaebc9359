"""A project's linker, kept up with its settings, model, hints and own frames."""

from functools import partial
from weakref import WeakKeyDictionary

from engine.lexicon.case_frame import digest
from engine.lexicon.standing import Status
from engine.linking.linker import Linker
from engine.linking.own.proposing import OwnLink
from engine.progress import SILENT, Progress
from framelink_gui.curation.lexicon.hints import hinted_frames
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.kept import readings_of
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.ranking.spaces import project_space
from framelink_gui.curation.reviewing import browsing
from framelink_gui.store import log, properties, rankings

_LINKS_OF_A_FRAME = 50
_RANKED_WITH = "own_links"

_log_lengths: WeakKeyDictionary[Project, int] = WeakKeyDictionary()
"""When each project's own frames were last looked at."""


def project_linker(
    project: Project, progress: Progress = SILENT, *, may_download: bool = True
) -> Linker:
    """The linker with the project's settings and model. Slow the first time."""
    return current(project, progress, may_download=may_download)[1]


def current(project: Project, progress: Progress, *, may_download: bool) -> tuple[int, Linker]:
    """With the generation that its rankings belong to."""
    with project.linker_lock:
        loaded = project.loaded_linker
        if loaded is None or loaded[0] != project.read("generation"):
            loaded = _load(project, progress, may_download)
            _log_lengths.pop(project, None)
        if (linker := _with_own_frames(project, loaded[1])) is not loaded[1]:
            loaded = loaded[0], linker
        project.loaded_linker = loaded
        return loaded


def follow_own_frames(project: Project) -> None:
    """Rankings become pending if the links of own frames have changed."""
    links = [(link.case_frame, link.frame, link.roles) for link in _own_links(project)]
    version = digest(repr(links)) if links else ""
    if version != project.read(_RANKED_WITH, ""):
        with project.database.writing() as connection:
            properties.write(connection, **{_RANKED_WITH: version})
            rankings.next_generation(connection, comparable=True)


def _load(project: Project, progress: Progress, may_download: bool) -> tuple[int, Linker]:
    generation, model = project.read("generation"), project.read("model")
    space = project_space(project, may_download=may_download)
    linker = open_linker(project.language, project.settings, project.sources, progress, space=space)
    if linker.source is not None:
        linker = linker.with_readings(partial(readings_of, project))
    linker = linker.with_hints(hinted_frames(project))
    return generation, linker.with_model(model) if model else linker


def _with_own_frames(project: Project, linker: Linker) -> Linker:
    framenet, known = project.framenet, linker.own_framenet
    if framenet is project.shipped_framenet:
        return linker if known is None else linker.with_own_frames(None)
    with project.database.reading() as connection:
        length = log.length(connection)
    if framenet is known and length == _log_lengths.get(project):
        return linker
    links = _own_links(project)
    _log_lengths[project] = length
    is_current = framenet is known and links == linker.own_links
    return linker if is_current else linker.with_own_frames(framenet, links)


def _own_links(project: Project) -> list[OwnLink]:
    """Each own frame's most frequent senses."""
    if project.framenet is project.shipped_framenet:
        return []
    approved = frozenset({Status.APPROVED})
    ids = [
        item.id
        for frame in project.framenet.frames
        if frame.own
        for item in browsing.page(
            project, browsing.Query(statuses=approved, frame=frame.name), None, _LINKS_OF_A_FRAME
        )
    ]
    return [
        OwnLink(review.case_frame, verdict.frame, verdict.roles)
        for review in browsing.reviews_of(project, ids)
        for verdict in review.standing.agreed[:1]
        if verdict.frame
    ]
