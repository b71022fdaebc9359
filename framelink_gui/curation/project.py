"""An open project, and its settings."""

import getpass
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from engine.errors import FrameLinkError
from engine.languages.registry import profile_for
from engine.lexicon import own_frames
from engine.lexicon.framenet import FrameNet
from engine.lexicon.log import current_records
from engine.lexicon.settings import Settings
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.sources import Sources, check_sources, load_framenet
from framelink_gui.store import files, log, properties, rankings
from framelink_gui.store.database import Database
from framelink_gui.store.failures import DamagedProject

if TYPE_CHECKING:
    from engine.linking.linker import Linker

__all__ = ["DamagedProject", "Project", "open_project"]

SUFFIX = ".framelink"


class Project:
    """Pass it to the functions of this package, from any thread. Close it when done."""

    def __init__(self, database: Database) -> None:
        self.database, self._resources = database, ExitStack()
        self.path = database.path
        with database.reading() as connection:
            self.language: str = properties.read(connection, "language")
            self.release: str = properties.read(connection, "release")
            self.settings = Settings(**properties.read(connection, "settings"))
            self.sources = Sources(**properties.read(connection, "sources"))
        self.profile = profile_for(self.language)
        self.loaded_linker: tuple[int, Linker] | None = None
        self.linker_lock = threading.Lock()

    @cached_property
    def shipped_framenet(self) -> FrameNet:
        return load_framenet(self.sources)

    @cached_property
    def framenet(self) -> FrameNet:
        """With the project's own frames. Ask for it outside a transaction."""
        with self.database.reading() as connection:
            standing = current_records(log.of_topic(connection, own_frames.KIND))
        definitions = (entry for entries in standing.values() for entry in entries)
        return own_frames.with_own_frames(self.shipped_framenet, definitions)

    def forget_own_frames(self) -> None:
        vars(self).pop("framenet", None)

    def read(self, name: str, default: Any = None) -> Any:
        with self.database.reading() as connection:
            return properties.read(connection, name, default)

    def on_close(self, callback: Callable[[], object]) -> None:
        self._resources.callback(callback)

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        # The file's own context sees the error, and can tell whether damage caused it.
        self._resources.__exit__(*error)


def open_project(path: Path | str, *, read_only: bool = False) -> Project:
    """Open a project, migrating it if it is older. One writer at a time; any number of readers."""
    with ExitStack() as stack:
        project = Project(stack.enter_context(files.opening(Path(path), read_only=read_only)))
        project._resources = stack.pop_all()
        return project


@contextmanager
def drafting(
    path: Path, language: str, settings: Settings, sources: Sources, progress: Progress
) -> Iterator[Project]:
    """An empty project to fill. It appears at ``path`` only if the block succeeds."""
    language = profile_for(language).language
    with files.creating(path) as database:
        release = _checked_framenet(sources, progress).release
        with database.writing() as connection:
            properties.write(
                connection,
                language=language,
                release=release,
                settings=asdict(settings),
                sources=asdict(sources),
                indexed_with=sources.dictionary,
            )
            rankings.next_generation(connection, comparable=False)
        yield Project(database)


def configure(
    project: Project,
    settings: Settings | None = None,
    sources: Sources | None = None,
    progress: Progress = SILENT,
) -> None:
    """Change how the project is ranked. Rankings become pending; decisions are untouched."""
    settings, sources = settings or project.settings, sources or project.sources
    if (settings, sources) == (project.settings, project.sources):
        return
    framenet = project.shipped_framenet
    if sources != project.sources:
        framenet = _checked_framenet(sources, progress)
    if framenet.release != project.release:
        raise FrameLinkError(
            f"this project links to FrameNet {project.release}. "
            f"Make a new project for FrameNet {framenet.release}"
        )
    with project.database.writing() as connection:
        properties.write(connection, settings=asdict(settings), sources=asdict(sources), model="")
        rankings.next_generation(connection, comparable=False)
    project.settings, project.sources, project.shipped_framenet = settings, sources, framenet
    project.forget_own_frames()
    project.loaded_linker = None


def _checked_framenet(sources: Sources, progress: Progress) -> FrameNet:
    for warning in check_sources(sources, progress):
        progress.note(warning)
    return load_framenet(sources, progress)


def remember(project: Project, name: str, value: Any) -> None:
    """Keep a JSON value with the project, such as the place to return to."""
    with project.database.writing() as connection:
        properties.write(connection, **{f"view:{name}": value})


def recall(project: Project, name: str, default: Any = None) -> Any:
    return project.read(f"view:{name}", default)


def default_annotator() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "annotator"
