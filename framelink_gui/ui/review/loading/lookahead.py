"""Work done while the annotator reads: the next case frames, the engine, the second pass."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from engine.progress import Progress
from framelink_gui.ui.review.loading.prepared import Prepared
from framelink_gui.ui.review.loading.route import Route
from framelink_gui.ui.review.scene import Scene, SceneLoader

if TYPE_CHECKING:
    from framelink_gui.ui.review.session import Session


_GLANCE_SECONDS = 0.5


@dataclass(frozen=True)
class Ahead:
    """It holds until the project is written to, or the queue or the place changes."""

    undecided: Scene | None = None
    """Where a verdict or a skip leads."""
    below: Scene | None = None
    """The next row of the list."""

    @property
    def scenes(self) -> dict[str, Scene]:
        return {scene.item.id: scene for scene in (self.undecided, self.below) if scene}


def _look_ahead(route: Route, loader: SceneLoader, shown: Scene, progress: Progress) -> Ahead:
    wanted = [route.next_undecided(shown.item), route.beside(shown.item)]
    items = {item.id: item for item in wanted if item and item.id != shown.item.id}
    scenes = {name: loader.load(item, None, progress) for name, item in items.items()}
    return Ahead(*(scenes.get(item.id) if item else None for item in wanted))


class Lookahead(QObject):
    """What fails here is passed over: it is reported if that case frame is opened."""

    looked = Signal()
    """The next case frame is loaded."""
    reading_waits = Signal()
    """The second pass ranks the case frame on screen otherwise, and waits to be asked for."""

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._session, self.loader = session, SceneLoader(session.project)
        self.ahead = Ahead()
        self._shown_at = 0.0
        self.reading: Scene | None = None

    @property
    def is_seen(self) -> bool:
        """Whether the case frame has been on screen for long enough to be read."""
        return time.monotonic() - self._shown_at > _GLANCE_SECONDS

    def note_shown(self) -> None:
        self._shown_at = time.monotonic()
        self.prepare()

    def is_current(self, scene: Scene | None) -> bool:
        """Whether the scene was ranked with what the project has learnt by now."""
        loaded = self._session.project.loaded_linker
        explanation = scene.explanation if scene else None
        return isinstance(explanation, Prepared) and explanation.linker is (loaded and loaded[1])

    def prepare(self) -> None:
        """Get ready for the next key, forgetting what was got ready before."""
        session, scene = self._session, self._session.scene
        self.ahead, self.reading = Ahead(), None
        if scene is None or scene.problem:
            return
        if scene.provisional:
            work, done = partial(self.loader.complete, scene), partial(self._complete, scene)
            session.jobs.start("engine", work, done, unhurried=True)
        else:
            looking = partial(_look_ahead, session.route, self.loader, scene)
            ready = partial(self._ready, scene, session.route)
            session.jobs.start("ahead", looking, ready, on_error=_ignore, unhurried=True)

    def with_engine(self, command: Callable[[], object]) -> None:
        """Run ``command`` once the case frame on screen has its whole explanation."""
        scene = self._session.scene
        if scene is None or not scene.provisional:
            command()
            return

        def done(complete: Scene) -> None:
            self._complete(scene, complete)
            command()

        title = self.tr("Opening the case frame")
        self._session.step(title, partial(self.loader.complete, scene), done)

    def show_reading(self) -> None:
        session = self._session
        if self.reading and session.draft:
            draft = session.draft.by(self.reading.explanation, self.reading.framenet)
            session.show(self.reading, draft)

    def _complete(self, provisional: Scene, scene: Scene) -> None:
        session = self._session
        if provisional is session.scene and session.draft:
            carry = session.draft.steadily_by if self.is_seen else session.draft.by
            session.show(scene, carry(scene.explanation, scene.framenet))

    def _ready(self, scene: Scene, route: Route, ahead: Ahead) -> None:
        if scene is self._session.scene and route is self._session.route:
            self.ahead = ahead
            self.looked.emit()
            self._read([scene, *ahead.scenes.values()])

    def _read(self, scenes: list[Scene]) -> None:
        """One by one, so that the case frame on screen comes first."""
        unread = [scene for scene in scenes if not (scene.explanation.is_read or scene.problem)]
        if not unread:
            return

        def done(read: Scene | None) -> None:
            if read is not None and self._take(unread[0], read):
                self._read(unread[1:])

        self._session.jobs.start(
            "read", partial(self.loader.read, unread[0]), done, on_error=_ignore
        )

    def _take(self, unread: Scene, read: Scene) -> bool:
        """Say whether the reading of the others is still to be done."""
        session, draft = self._session, self._session.draft
        if unread is not session.scene or draft is None:
            if not any(unread is each for each in self.ahead.scenes.values()):
                return False
            both = (self.ahead.undecided, self.ahead.below)
            self.ahead = Ahead(*(read if each is unread else each for each in both))
            self.looked.emit()
            return True
        self.reading = read
        untouched = draft.chosen is None and not session.busy and not session.is_asking()
        if untouched and draft.by(read.explanation, read.framenet).same_link(draft):
            self.show_reading()
            return False
        self.reading_waits.emit()
        return True


def _ignore(_error: Exception) -> None:
    pass
