"""An open project in the window: its tabs, its status line and its jobs."""

import gc
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QHBoxLayout,
    QProgressBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from engine.errors import Cancelled
from engine.lexicon.framenet import FrameNet
from engine.lexicon.settings import Settings
from engine.progress import Progress
from framelink_gui.curation.library.sources import EncoderNeeded, Sources
from framelink_gui.curation.project import Project, configure
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Totals
from framelink_gui.ui.notes.translating import translated
from framelink_gui.ui.review.controller import Controller
from framelink_gui.ui.review.naming import Naming
from framelink_gui.ui.review.page import ReviewPage
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.shell.areas import AREAS
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.lazy_tabs import LazyView
from framelink_gui.ui.shell.preferences import Preferences
from framelink_gui.ui.shell.upkeep import Upkeep
from framelink_gui.ui.widgets.basics import Tabs, filling_label, plain_label


class ProjectTabs(QWidget):
    requested = Signal(str)
    """An action for the window to carry out."""

    def __init__(self, project: Project, preferences: Preferences) -> None:
        super().__init__()
        self.project, self._preferences = project, preferences
        self.jobs = Jobs(self)
        self.session = Session(project, preferences.annotator, self.jobs, self)
        self.upkeep = Upkeep(project, self.jobs, self)
        self.page = ReviewPage(self.session)
        self.naming = Naming(self.session, self.page.question, preferences)
        self.controller = Controller(self.session, self.page, self.naming)
        views = {
            tab.title: LazyView(partial(tab.make, self)) for area in AREAS for tab in area.tabs
        }
        for view in views.values():
            view.case_frame_chosen.connect(self.open_case_frame)
            view.changed.connect(self.session.written)
            view.requested.connect(self.requested)
        self.tabs = Tabs({self.tr("Review"): self.page, **views})
        self.tabs.header.addWidget(self._totals_corner())
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.tabs, 1)
        layout.addLayout(self._status_line())
        self._ranking_begun = False
        self._connect()
        self.page.arrangement.restore(preferences)
        self.page.refresh()
        self.page.case_frame.show_loading()
        self.say(
            self.tr("Enter approves the marked frame, a digit picks another, ? lists the keys.")
        )
        self.session.start()
        self._count()
        for area in AREAS:
            if area.on_open is not None:
                area.on_open(self)

    def _totals_corner(self) -> QWidget:
        self.decided = plain_label()
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedSize(90, 6)
        self._bar.setAccessibleName(self.tr("Share of the case frames that is decided"))
        self._annotator = QToolButton(autoRaise=True)
        self._annotator.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._annotator.setAccessibleName(self.tr("Change the annotator's name"))
        self._annotator.setToolTip(self._annotator.accessibleName())
        self._annotator.clicked.connect(lambda: self.requested.emit("annotator"))
        self._show_annotator()
        corner = QWidget()
        row = QHBoxLayout(corner)
        row.setContentsMargins(0, 0, 6, 0)
        for widget in (self.decided, self._bar, self._annotator):
            row.addWidget(widget)
        return corner

    def _status_line(self) -> QHBoxLayout:
        self.message = filling_label(role="muted")
        self.strip = JobStrip(self.jobs, self)
        self.strip.cancel_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.strip.cancel_button.setAutoRaise(True)
        row = QHBoxLayout()
        row.setContentsMargins(10, 0, 6, 0)
        row.addStrut(self.strip.sizeHint().height())
        row.addWidget(self.message, 3)
        row.addWidget(self.strip, 2)
        return row

    def _connect(self) -> None:
        session, background = self.session, self.upkeep
        for said in (session.said, background.said):
            said.connect(self.say)
        self.jobs.noted.connect(self._note)
        background.refitted.connect(session.lookahead.prepare)
        session.senses_changed.connect(background.rank)
        session.written.connect(self._count)
        session.written.connect(background.note_decision)
        session.written.connect(self._refresh_view)
        session.interrupted.connect(self._interrupted)
        session.scene_changed.connect(self._check_scene)
        background.advanced.connect(self.page.list.refresh)
        background.encoder_installed.connect(lambda: self.after_keys(session.reload))
        self.naming.changed.connect(self._show_annotator)
        self.naming.asking.connect(lambda: self.tabs.show_page(self.page))
        self.controller.passed_on.connect(self.requested)
        self.page.definitions_wanted.connect(lambda: self.requested.emit("definitions"))
        self.tabs.changed.connect(self._enter_tab)

    def say(self, message: str) -> None:
        self.message.setText(message)

    def _note(self, message: str) -> None:
        self.say(translated(message))

    def after_keys(self, command: Callable[[], object]) -> None:
        """Run ``command`` once the keys typed so far have had their effect."""
        self.controller.backlog.submit(command)

    def write(self, work: Callable[[Progress], object]) -> None:
        """Run, in turn and on a worker, a function that makes one undo step."""
        self.after_keys(partial(self.session.write, work))

    def configure(self, settings: Settings, sources: Sources) -> None:
        project = self.project

        def configured(_none: None) -> None:
            self.session.reload(anew=True)
            self.page.reload_texts()
            self.upkeep.resume()

        self.after_keys(
            lambda: self.session.step(
                self.tr("Saving"), lambda _: configure(project, settings, sources), configured
            )
        )

    def _show_annotator(self) -> None:
        name = self.session.annotator
        self._annotator.setText(self.tr("Annotator: {name}").format(name=name.replace("&", "&&")))

    def open_case_frame(self, case_frame: str) -> None:
        self.tabs.show_page(self.page)
        self.controller.open(case_frame)

    def catch_up(self) -> None:
        """After a dialog changed case frames, decisions or what is installed."""

        def reload() -> None:
            self.page.list.forget()
            self.session.reload()

        self.after_keys(reload)
        self.upkeep.resume()

    def shut_down(self) -> None:
        """Keep the layout and the place, and close the project. Jobs must have ended."""
        self.upkeep.stop()
        self.controller.stop()
        self.page.arrangement.save(self._preferences)
        self.jobs.close()
        gc.unfreeze()
        with self.project:
            self.session.bookmark.keep_now()

    def _enter_tab(self) -> None:
        self.say("")
        self.tabs.current.setFocus()
        if self.tabs.current is self.page:
            self.after_keys(self.session.reload)
        self._refresh_view()

    def _refresh_view(self) -> None:
        view = self.tabs.current
        if isinstance(view, LazyView):
            view.refresh()

    def _interrupted(self, error: Exception | None) -> None:
        self._drop_keys(self.tr("Stopped."))
        self.page.refresh()  # the first case frame may never have come
        self.upkeep.report(error or Cancelled())

    def _begin_ranking(self) -> None:
        """Once the first case frame is whole, so that it has the processor to itself."""
        if not self._ranking_begun:
            self._ranking_begun = True
            gc.freeze()  # the engine's objects stay, and looking through them stalls the window
            self.upkeep.rank()

    def _check_scene(self) -> None:
        scene = self.session.scene
        if not (scene and scene.provisional):
            self._begin_ranking()
        if scene and scene.problem and scene.review.ranking is None:
            self._drop_keys(self.tr("This case frame could not be ranked."))
        if scene and isinstance(scene.problem, EncoderNeeded):
            self.upkeep.report(scene.problem)

    def _drop_keys(self, why: str) -> None:
        if count := self.controller.backlog.discard():
            why += " " + self.tr("Keys typed ahead and not used: {count}.").format(count=count)
        self.say(why)

    def _count(self) -> None:
        project = self.project
        self.jobs.start(
            "totals",
            lambda _: (browsing.totals(project), browsing.annotators(project), project.framenet),
            lambda found: self._show_totals(*found),
            unhurried=True,
        )

    def _show_totals(self, totals: Totals, annotators: list[str], framenet: FrameNet) -> None:
        text = self.tr("{decided:,} of {total:,} decided")
        self.decided.setText(text.format(decided=totals.decided, total=totals.total))
        self._bar.setRange(0, max(totals.total, 1))
        self._bar.setValue(totals.decided)
        self.naming.known = annotators
        filters = self.page.list.filters
        filters.offer(filters.annotator, annotators)
        filters.offer_frames(framenet.positions)
