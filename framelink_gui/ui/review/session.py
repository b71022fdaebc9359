"""The state of a review: the queue, the case frame on screen and the draft of its link.

Loads and writes are steps. One runs at a time, on a worker, and ``busy`` lasts until its result
is on screen. A decision is therefore on disk before it is shown as made.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from engine.errors import FrameLinkError
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.standing import NOTE
from engine.progress import Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing, deciding, history
from framelink_gui.curation.reviewing.browsing import Item, Position, Query
from framelink_gui.ui.review.draft import VIEWS, Draft
from framelink_gui.ui.review.lookahead import Ahead, is_current, look_ahead
from framelink_gui.ui.review.place import recall_place, remember_place
from framelink_gui.ui.review.scene import Scene, SceneLoader, first_item, starting_from
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.widgets.wording import action_summary

_REMEMBER_AFTER_MS = 2000


class Session(QObject):
    scene_changed = Signal()
    draft_changed = Signal()
    query_changed = Signal()
    written = Signal()
    """The project's decisions changed."""
    settled = Signal()
    """No step is running any more."""
    interrupted = Signal(object)
    """A step failed, with its error, or was cancelled, with None."""
    said = Signal(str)

    def __init__(self, project: Project, annotator: str, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self.project, self.annotator, self.jobs = project, annotator, jobs
        self.query, self._first_case_frame = recall_place(project)
        self.scene: Scene | None = None
        self.draft: Draft | None = None
        self._loader = SceneLoader(project)
        self._lambda, self._view = project.settings.lambda_, VIEWS[0]
        self._bookmark = QTimer(self, singleShot=True, interval=_REMEMBER_AFTER_MS)
        self._bookmark.timeout.connect(self._remember_soon)
        self._ahead = Ahead()
        self.written.connect(self.prepare)

    @property
    def busy(self) -> bool:
        return self.jobs.is_running("step")

    @property
    def _position(self) -> Position | None:
        return self.scene.item.position if self.scene else None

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
        """Show a case frame, or the start of the queue if the project has no such one."""
        if restored is None and self._show_ready(self._ahead.scene_of(case_frame)):
            return
        project, query = self.project, self.query
        self._go(
            lambda: (
                browsing.items(project, [case_frame], query).get(case_frame)
                or first_item(project, query)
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
            self._first_case_frame = case_frame
            self._loader, self._lambda = SceneLoader(self.project), self.project.settings.lambda_
        self.open(case_frame, Decision(case_frame, Verdict.REJECTED, choose) if choose else None)
        self.written.emit()

    def set_query(self, query: Query) -> None:
        previous, self.query = self.query, query
        if query == previous:
            return
        self._ahead = Ahead()
        if self.scene and query == replace(previous, text=""):
            self.open(self.scene.item.id)  # clearing a search stays on what it found
        else:
            project = self.project
            self._go(lambda: first_item(project, query))
        self.query_changed.emit()

    def move(self, *, backward: bool) -> None:
        project, query, start = self.project, self.query, self._position
        self._go(
            lambda: next(iter(browsing.page(project, query, start, 1, backward=backward)), None),
            otherwise=self.tr("There are no more case frames this way."),
        )

    def advance(self) -> None:
        if self._show_ready(self._ahead.undecided):
            return
        project, query, start = self.project, self.query, self._position
        self._go(
            lambda: browsing.next_undecided(project, query, start),
            otherwise=self.tr("This queue is finished. Choose another, or export your links."),
        )

    def decision(self, verdict: Verdict) -> Decision | None:
        """The verdict on what is on screen; None if it needs a frame and there is none."""
        if self.scene is None:
            return None
        bare, draft = Decision(self.scene.item.id, verdict), self.draft
        if verdict == Verdict.NO_FRAME or draft is None or draft.candidate is None:
            return bare if verdict in (Verdict.NO_FRAME, Verdict.UNSURE) else None
        return replace(
            bare,
            frame=draft.frame,
            roles={} if verdict == Verdict.REJECTED else draft.roles,
            method=self.project.settings.method,
            score=draft.score,
        )

    def decide(self, verdict: Verdict) -> None:
        if decision := self.decision(verdict):
            self.record([decision])
        elif self.scene:
            self.said.emit(self.tr("Choose a frame first."))

    def record(self, decisions: Sequence[Decision]) -> None:
        """Save one verdict on one or more case frames, and move on unless it is a rejection."""
        project, annotator = self.project, self.annotator
        own = [each for each in decisions if self.scene and each.case_frame == self.scene.item.id]
        moves_on = bool(own) and own[0].verdict != Verdict.REJECTED
        self.write(
            lambda _progress: deciding.decide(project, decisions, annotator), moves_on=moves_on
        )

    def set_note(self, note: str) -> None:
        if self.scene and note != self.scene.review.standing.notes.get(self.annotator, ""):
            project, case_frame, annotator = self.project, self.scene.item.id, self.annotator
            self.write(lambda _progress: deciding.set_note(project, case_frame, note, annotator))

    def write(self, work: Callable[[Progress], object], *, moves_on: bool = False) -> None:
        """Run a function that makes one undo step, and say what it did."""
        project, annotator = self.project, self.annotator
        following, shown = self._ahead.undecided, self.scene
        # A verdict bears on the verb's other senses, so one of those is loaded afresh.
        if not (shown and following) or following.item.predicate == shown.item.predicate:
            following = None

        def save(progress: Progress) -> history.Action | None:
            return None if work(progress) == 0 else history.next_action(project, annotator)

        def saved(action: history.Action | None) -> None:
            self.said.emit(action_summary(action) if action else self.tr("Nothing changed."))
            if moves_on:
                self._ahead = Ahead(following)
                self.advance()
                self.written.emit()
            else:
                self.reload()

        self.step(self.tr("Saving"), save, saved)

    def turn_back(self, *, redo: bool) -> None:
        """Undo or redo, and show the case frame that it concerns."""
        project, annotator, turn = (
            self.project,
            self.annotator,
            history.redo if redo else history.undo,
        )

        def turned(action: history.Action | None) -> None:
            if action is None:
                self.said.emit(self.tr("Nothing to redo.") if redo else self.tr("Nothing to undo."))
                return
            message = self.tr("Redone. {action}") if redo else self.tr("Undone. {action}")
            self.said.emit(message.format(action=action_summary(action)))
            # What was undone comes back as the draft, so that one slip is quick to mend.
            first, self._ahead = action.first, Ahead()
            self.open(first.case_frame, None if redo or first.kind == NOTE else first.decision())
            self.written.emit()

        self.step(self.tr("Saving"), lambda progress: turn(project, annotator, progress), turned)

    def close(self) -> None:
        self._bookmark.stop()
        with suppress(FrameLinkError):  # a full disk must not keep the window open
            remember_place(self.project, self.query, self._place)

    def _remember_soon(self) -> None:
        project, query, case_frame = self.project, self.query, self._place
        # A disk that cannot take the bookmark is reported by the next decision.
        self.jobs.start(
            "place", lambda _: remember_place(project, query, case_frame), on_error=lambda _: None
        )

    def _go(
        self, find: Callable[[], Item | None], otherwise: str = "", restored: Decision | None = None
    ) -> None:
        """Show what ``find`` returns. If nothing: stay and say ``otherwise``, or else go blank."""
        loader, shown = self._loader, self.scene

        def load(progress: Progress) -> tuple[Scene | None, bool]:
            found = find()
            item = found or (shown.item if shown and otherwise else None)
            return loader.load(item, shown, progress) if item else None, found is not None

        def show(result: tuple[Scene | None, bool]) -> None:
            self._show(result[0], restored)
            if otherwise and not result[1]:
                self.said.emit(otherwise)

        self.step(self.tr("Opening the case frame"), load, show)

    def _show_ready(self, scene: Scene | None) -> bool:
        if ready := is_current(scene, self.project):
            self._show(scene, None)
        return ready

    def _show(self, scene: Scene | None, restored: Decision | None) -> None:
        self._set(scene, self._draft_for(scene, restored) if scene else None)
        self._bookmark.start()

    def _set(self, scene: Scene | None, draft: Draft | None) -> None:
        self.scene, self.draft = scene, draft
        self.scene_changed.emit()
        self.draft_changed.emit()
        self.prepare()

    def prepare(self) -> None:
        """Get ready for the next key, forgetting what was got ready before."""
        scene, loader, project, query = self.scene, self._loader, self.project, self.query
        self._ahead = Ahead()
        if scene is None or scene.problem:
            return

        def ready(ahead: Ahead) -> None:
            if scene is self.scene and query == self.query:
                self._ahead = ahead

        if scene.provisional:
            work, done = partial(loader.complete, scene), partial(self._complete, scene)
            self.jobs.start("engine", work, done, unhurried=True)
        else:
            # Whatever fails here is reported if that case frame is opened.
            looking = partial(look_ahead, project, loader, query, scene)
            self.jobs.start("ahead", looking, ready, on_error=lambda _: None, unhurried=True)

    def with_engine(self, command: Callable[[], object]) -> None:
        """Run ``command`` once the case frame on screen has its whole explanation."""
        scene = self.scene
        if scene is None or not scene.provisional:
            command()
            return

        def done(complete: Scene) -> None:
            self._complete(scene, complete)
            command()

        self.step(self.tr("Opening the case frame"), partial(self._loader.complete, scene), done)

    def _complete(self, provisional: Scene, scene: Scene) -> None:
        if provisional is self.scene and self.draft:
            self._set(scene, scene.draft(self._lambda).keeping(self.draft))

    def _draft_for(self, scene: Scene, restored: Decision | None) -> Draft:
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
