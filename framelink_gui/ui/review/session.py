"""The state of a review: the queue, the case frame on screen and the draft of its link.

Loads and writes are steps. One runs at a time, on a worker, and ``busy`` lasts until its result
is on screen. A decision is therefore on disk before it is shown as made.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.lexicon.edits import Add, Discard, Edit
from engine.lexicon.link import Decision, Verdict
from engine.progress import Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import history
from framelink_gui.curation.reviewing.browsing import Item, Query
from framelink_gui.ui.review.draft import VIEWS, Draft
from framelink_gui.ui.review.loading.lookahead import Ahead, Lookahead
from framelink_gui.ui.review.loading.place import Bookmark, recall_place
from framelink_gui.ui.review.loading.route import Route
from framelink_gui.ui.review.scene import Scene, SceneLoader, starting_from
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.widgets.summaries import action_summary


class Session(QObject):
    scene_changed = Signal()
    draft_changed = Signal()
    query_changed = Signal()
    written = Signal()
    """The project's log changed."""
    senses_changed = Signal()
    """A repair was made or undone."""
    settled = Signal()
    """No step is running any more."""
    interrupted = Signal(object)
    """A step failed, with its error, or was cancelled, with None."""
    said = Signal(str)

    def __init__(self, project: Project, annotator: str, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self.project, self.annotator, self.jobs = project, annotator, jobs
        query, self._first_case_frame = recall_place(project)
        self.route = Route(project, query)
        self.scene: Scene | None = None
        self.draft: Draft | None = None
        self.is_asking: Callable[[], bool] = lambda: False
        """Whether a sheet is open over the case frame."""
        self.lookahead = Lookahead(self)
        self.bookmark = Bookmark(project, jobs, lambda: (self.query, self._place), self)
        self._lambda, self._view = project.settings.lambda_, VIEWS[0]
        self.written.connect(self.lookahead.prepare)

    @property
    def query(self) -> Query:
        return self.route.query

    @property
    def busy(self) -> bool:
        return self.jobs.is_running("step")

    @property
    def _item(self) -> Item | None:
        return self.scene.item if self.scene else None

    @property
    def _place(self) -> str:
        return self.scene.item.id if self.scene else self._first_case_frame

    def step(
        self, title: str, work: Callable[[Progress], Any], then: Callable[[Any], object]
    ) -> None:
        def done(result: Any) -> None:
            try:
                then(result)
            finally:
                self.settled.emit()

        self.jobs.start(
            "step",
            work,
            done,
            title=title,
            on_error=self.interrupted.emit,
            on_cancel=lambda: self.interrupted.emit(None),
            usually_quick=True,
        )

    def edit(self, change: Callable[[Draft], Draft]) -> None:
        if self.draft is not None:
            self.draft = change(self.draft)
            self._lambda, self._view = self.draft.lambda_, self.draft.wanted_view
            self.draft_changed.emit()

    def start(self) -> None:
        self.open(self._first_case_frame)

    def open(self, case_frame: str, restored: Decision | None = None) -> None:
        """Show a case frame or, if the project has no such one, the next that needs a verdict."""
        if restored is None and self._show_ready(self.lookahead.ahead.scenes.get(case_frame)):
            return
        route, shown = self.route, self._item
        self._go(
            lambda: (
                route.item(case_frame) or (shown and route.next_undecided(shown)) or route.first()
            ),
            restored=restored,
        )

    def reload(self, *, anew: bool = False, choose: str = "") -> None:
        """Catch up with changes made elsewhere; ``anew`` after the ranking's settings changed.

        ``choose`` names a frame to mark.
        """
        case_frame = self._place
        if anew:
            self.scene = self.draft = None
            self._first_case_frame, self._lambda = case_frame, self.project.settings.lambda_
            self.lookahead.loader = SceneLoader(self.project)
        self.open(case_frame, Decision(case_frame, Verdict.REJECTED, choose) if choose else None)
        self.written.emit()

    def set_query(self, query: Query) -> None:
        previous = self.query
        if query == previous:
            return
        self.route, self.lookahead.ahead = Route(self.project, query), Ahead()
        if self.scene and query == replace(previous, text=""):
            self.open(self.scene.item.id)  # clearing a search stays on what it found
        else:
            self._go(self.route.first, quickly=True)
        self.query_changed.emit()

    def move(self, *, backward: bool) -> None:
        route, shown = self.route, self._item
        self._go(
            lambda: route.beside(shown, backward=backward),
            otherwise=self.tr("There are no more case frames this way."),
        )

    def advance(self) -> None:
        route, shown = self.route, self._item
        if not self._show_ready(self.lookahead.ahead.undecided):
            self._go(
                lambda: route.next_undecided(shown),
                otherwise=self.tr("This queue is finished. Choose another, or export your links."),
            )

    def write(self, work: Callable[[Progress], object], *, moves_on: bool = False) -> None:
        """Run a function that makes one undo step, and say what it did."""
        following, shown = self.lookahead.ahead.undecided, self.scene

        def saved(_result: object) -> None:
            if not (moves_on and shown):
                self.reload()
                return
            # A verdict bears on the verb's other senses, so one of those is loaded afresh.
            unaffected = following and following.verb != shown.verb
            self.lookahead.ahead = Ahead(following if unaffected else None)
            self.advance()
            self.written.emit()

        self._save(work, saved)

    def repair(self, edits: Sequence[Edit]) -> None:
        """Make the edits as one undo step. The senses that they give come next in the queue."""
        from framelink_gui.curation.senses import editing

        project, annotator, shown = self.project, self.annotator, self._item

        def repaired(edited: editing.Edited) -> None:
            if shown is not None:
                self.route = self.route.via(shown, [*edited.changed, *edited.added])
            self.lookahead.ahead = Ahead()
            self.senses_changed.emit()
            if isinstance(edits[-1], Discard):
                self.advance()
            elif isinstance(edits[-1], Add):
                self.open(edited.added[-1])
            else:
                self.open(edited.changed[0] if self._place in edited.removed else self._place)
            self.written.emit()

        self._save(lambda _progress: editing.edit(project, edits, annotator), repaired)

    def _save(self, work: Callable[[Progress], Any], then: Callable[[Any], object]) -> None:
        project, annotator = self.project, self.annotator

        def save(progress: Progress) -> tuple[Any, history.Action | None]:
            result = work(progress)
            return result, None if result == 0 else history.next_action(project, annotator)

        def saved(outcome: tuple[Any, history.Action | None]) -> None:
            result, action = outcome
            self.said.emit(action_summary(action) if action else self.tr("Nothing changed."))
            then(result)

        self.step(self.tr("Saving"), save, saved)

    def _go(
        self,
        find: Callable[[], Item | None],
        otherwise: str = "",
        restored: Decision | None = None,
        *,
        quickly: bool = False,
    ) -> None:
        """Show what ``find`` returns. If nothing: stay and say ``otherwise``, or else go blank."""
        loader, route, shown = self.lookahead.loader, self.route, self.scene

        def load(progress: Progress) -> tuple[Scene | None, bool]:
            found = find()
            item = found or (route.item(shown.item.id) if shown and otherwise else None)
            scene = loader.load(item, shown, progress, quickly=quickly) if item else None
            return scene, found is not None

        def arrive(result: tuple[Scene | None, bool]) -> None:
            scene, found = result
            self.show(scene, self.draft_for(scene, restored) if scene else None)
            if otherwise and not found:
                self.said.emit(otherwise)

        self.step(self.tr("Opening the case frame"), load, arrive)

    def _show_ready(self, scene: Scene | None) -> bool:
        if scene is None or not self.lookahead.is_current(scene):
            return False
        self.show(scene, self.draft_for(scene))
        return True

    def show(self, scene: Scene | None, draft: Draft | None) -> None:
        self.scene, self.draft = scene, draft
        self.route = self.route.arrived_at(self._item)
        self.lookahead.reading = None
        self.scene_changed.emit()
        self.draft_changed.emit()
        self.lookahead.note_shown()
        self.bookmark.keep_soon()

    def draft_for(self, scene: Scene, restored: Decision | None = None) -> Draft:
        standing, old = scene.review.standing, self.draft
        draft = replace(scene.draft(self._lambda), wanted_view=self._view)
        start = scene.verdict_of(self.annotator)
        if old and self.scene and old.explanation is scene.explanation:
            newly_rejected = standing.rejected_frames - old.rejected
            chosen = None if old.chosen in newly_rejected else old.chosen
            draft = replace(old, chosen=chosen, rejected=standing.rejected_frames)
            if standing.agreed == self.scene.review.standing.agreed:
                start = None
        return starting_from(restored or start, draft)
