"""The Conflicts view: an adjudicator sees each person's verdict, and rules."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QSplitter, QVBoxLayout, QWidget

from engine.lexicon.link import Decision, Verdict
from engine.lexicon.standing import Status
from engine.progress import Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing, deciding
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.teams import conflicts
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.actions import ACTIONS
from framelink_gui.ui.team.dispute_panels import EvidencePanel, FrameNotes, OpinionTable
from framelink_gui.ui.team.ruling_form import RulingForm
from framelink_gui.ui.widgets.basics import Card, plain_label
from framelink_gui.ui.widgets.overview_page import Listing, OverviewPage
from framelink_gui.ui.widgets.wording import status_title


class ConflictsView(OverviewPage):
    changed = Signal()
    said = Signal(str)

    def __init__(self, project: Project, adjudicator: Callable[[], str]) -> None:
        super().__init__(project, self.tr("Conflicts"))
        self.hint.setText(
            self.tr(
                "A digit picks a verdict, N no frame, / another frame. Enter settles, "
                "J and K move, O opens it in Review. Each person's verdict is kept."
            )
        )
        self._adjudicator = adjudicator
        self._reviews: dict[str, Review] = {}
        self.review: Review | None = None
        self._cases: list[str] = []
        self.evidence = EvidencePanel(project.profile)
        self.opinions, self.form = OpinionTable(), RulingForm(project.framenet)
        self.notes = FrameNotes(project, self.jobs)
        columns = QSplitter(childrenCollapsible=False, handleWidth=5)
        for part in (self._list_card(), self._middle(), self.notes):
            columns.addWidget(part)
        columns.setSizes([340, 700, 310])
        self.body.addWidget(columns, 1)
        self.opinions.picked.connect(self.form.adopt)
        self.form.confirmed.connect(self._settle)
        self.form.left.connect(self.opinions.setFocus)
        self.form.frame_changed.connect(self._describe_frames)
        for widget in (self.list, self.opinions, self.evidence.view, self.notes.view):
            widget.installEventFilter(self)
        self.setFocusProxy(self.opinions)
        theme.on_change(self._redraw)
        self._open(None)

    def _list_card(self) -> Card:
        self.which = QComboBox()
        self.which.setAccessibleName(self.tr("Which conflicts to list"))
        self.which.addItems([status_title(Status.CONFLICT), self.tr("Settled")])
        self.which.currentIndexChanged.connect(self.refresh)
        self.count = plain_label(role="muted")
        self.list = Listing(self.tr("Conflicts"), [self.tr("Case frame"), self.tr("Frames")])
        self.list.currentItemChanged.connect(self._follow_list)
        card = Card()
        card.header.addWidget(self.which)
        card.header.addStretch()
        card.header.addWidget(self.count)
        card.body.addWidget(self.list)
        return card

    def _middle(self) -> QWidget:
        verdicts = Card(self.opinions.accessibleName())
        verdicts.body.addWidget(self.opinions)
        middle = QWidget()
        layout = QVBoxLayout(middle)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(5)
        layout.addWidget(self.evidence, 1)
        layout.addWidget(verdicts, 1)
        layout.addWidget(self.form)
        return middle

    def refresh(self) -> None:
        project, settled = self.project, self.which.currentIndex() == 1

        def read(progress: Progress) -> tuple[list[Review], int]:
            if settled:
                found = conflicts.settled_conflicts(project, progress)
            else:
                found = conflicts.open_conflicts(project)
            return found, browsing.totals(project).counts[Status.CONFLICT]

        self.load("conflicts", read, lambda found: self._show(*found, settled=settled))

    def _show(self, reviews: list[Review], left: int, *, settled: bool) -> None:
        self._reviews = {review.case_frame.id: review for review in reviews}
        self.count.setText(self.tr("{count:,} to settle").format(count=left))
        current, place = self.list.current_key, self.list.currentIndex().row()
        self.list.blockSignals(True)
        self.list.start_over(
            self.tr("Your rulings will be listed here.") if settled else self.tr("No conflicts.")
        )
        no_frame = status_title(Verdict.NO_FRAME)
        for case_frame, review in self._reviews.items():
            said = review.standing.agreed or review.standing.verdicts.values()
            frames = (each.frame or no_frame for each in said if each.verdict != Verdict.UNSURE)
            self.list.add([case_frame, " / ".join(dict.fromkeys(frames))], case_frame)
        self.list.fit_columns(14)
        self.list.go_to(current, place)
        self.list.blockSignals(False)
        self._follow_list()

    def _follow_list(self) -> None:
        review = self._reviews.get(self.list.current_key)
        # A refresh that changes nothing must not wipe a ruling that is half written.
        if _state(review) != _state(self.review):
            self._open(review)

    def _open(self, review: Review | None) -> None:
        self.review = review
        self._cases = self._cases_of(review) if review else []
        self.form.start_over(review.case_frame.id if review else "", self._cases)
        self._redraw()

    def _cases_of(self, review: Review) -> list[str]:
        profile, case_frame = self.project.profile, review.case_frame
        named = {case for decision in review.standing.decisions for case in decision.roles}
        cases = {*profile.aligned_cases(case_frame), *named.intersection(case_frame.cases)}
        return sorted(cases, key=profile.display_order)

    def _redraw(self) -> None:
        self.evidence.show_review(self.review)
        self.opinions.show_review(self.review, self._cases)
        self._describe_frames()

    def _describe_frames(self) -> None:
        frames = [self.form.chosen_frame, *self.opinions.frames]
        self.notes.show_frames([frame for frame in dict.fromkeys(frames) if frame])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if self.review is None or event.modifiers() & Qt.KeyboardModifier.AltModifier:
            return False
        key, here = event.key(), self.list.currentIndex().row()
        actions: dict[int, Callable[[], object]] = {
            **{Qt.Key.Key_1 + n: partial(self.opinions.pick, n) for n in range(9)},
            Qt.Key.Key_N: self._pick_no_frame,
            Qt.Key.Key_Slash: self._type_frame,
            Qt.Key.Key_Return: self._settle,
            Qt.Key.Key_Enter: self._settle,
            Qt.Key.Key_J: partial(self.list.go_to, "", here + 1),
            Qt.Key.Key_K: partial(self.list.go_to, "", here - 1),
            Qt.Key.Key_O: partial(self.case_frame_chosen.emit, self.review.case_frame.id),
        }
        # A key pressed while a ruling is being saved was meant for a conflict not yet on screen.
        if key in actions and not self._is_busy():
            actions[key]()
        return key in actions

    def _is_busy(self) -> bool:
        return self.jobs.is_running("settle") or self.jobs.is_running("conflicts")

    def _pick_no_frame(self) -> None:
        self.opinions.pick(-1)
        self.form.adopt(None, {})

    def _type_frame(self) -> None:
        self.form.frame.setFocus()
        self.form.frame.selectAll()

    def _settle(self) -> None:
        if self._is_busy():
            return
        if (ruling := self.form.ruling) is None:
            self.said.emit(self.tr("Pick a verdict first: press its digit."))
            return
        project, name = self.project, self._adjudicator()
        self.jobs.start(
            "settle",
            lambda _: deciding.adjudicate(project, ruling, name),
            lambda _: self._settled(ruling),
        )

    def _settled(self, ruling: Decision) -> None:
        text = self.tr("Settled: {case_frame} → {frame}. {key} takes it back.")
        frame = ruling.frame or status_title(Verdict.NO_FRAME)
        key = ACTIONS["undo"].shortcut_label
        self.said.emit(text.format(case_frame=ruling.case_frame, frame=frame, key=key))
        self.opinions.setFocus()
        self.refresh()
        self.changed.emit()


def _state(review: Review | None) -> object:
    return review and (review.case_frame.id, review.standing)
