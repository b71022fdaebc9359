"""The Conflicts view: an adjudicator sees each person's verdict, and rules."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QSplitter, QStackedWidget, QVBoxLayout, QWidget

from engine.lexicon.labels import LabelledUse
from engine.lexicon.link import Match, Verdict
from engine.lexicon.own_frames import Defined
from engine.lexicon.standing import Status
from engine.progress import Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing, deciding
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.teams import conflicts
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.actions import ACTIONS
from framelink_gui.ui.shell.desk import Desk
from framelink_gui.ui.team.conflicts.choice_panel import ChoicePanel
from framelink_gui.ui.team.conflicts.disputes import (
    Dispute,
    over_definitions,
    over_edits,
    over_labels,
)
from framelink_gui.ui.team.conflicts.ruling_form import RulingForm
from framelink_gui.ui.team.conflicts.verdict_panels import EvidencePanel, FrameNotes, OpinionTable
from framelink_gui.ui.widgets.basics import Card, plain_label
from framelink_gui.ui.widgets.overview_page import Listing, WritingPage
from framelink_gui.ui.widgets.wording import status_title


class ConflictsView(WritingPage):
    def __init__(self, project: Project, desk: Desk) -> None:
        super().__init__(project, self.tr("Conflicts"), desk)
        self.hint.setText(
            self.tr(
                "A digit picks a verdict, N no frame, / another frame. Enter settles, "
                "J and K move, O opens it in Review. Each person's verdict is kept."
            )
        )
        self._listed: dict[str, Review | Dispute] = {}
        self.review: Review | None = None
        self.dispute: Dispute | None = None
        """The conflict on screen is between verdicts, or else a dispute."""
        self._cases: list[str] = []
        self.evidence = EvidencePanel(project.profile)
        self.opinions, self.form = OpinionTable(), RulingForm(project)
        self.notes = FrameNotes(project, self.jobs)
        self.choices, self._sides = ChoicePanel(), QStackedWidget()
        self._sides.addWidget(_side_by_side({self._middle(): 700, self.notes: 310}))
        self._sides.addWidget(self.choices)
        columns = _side_by_side({self._list_card(): 340, self._sides: 1010})
        self.choices.confirmed.connect(self._settle)
        self.body.addWidget(columns, 1)
        self.opinions.picked.connect(self.form.adopt)
        self.form.confirmed.connect(self._settle)
        self.form.left.connect(self.opinions.setFocus)
        self.form.frame_changed.connect(self._describe_frames)
        views = self.evidence.view, self.notes.view, self.choices.view
        for widget in (self.list, self.opinions, self.choices.table, *views):
            widget.installEventFilter(self)
        theme.on_change(self._redraw)
        self._open(None)

    def _list_card(self) -> Card:
        self.which = QComboBox()
        self.which.setAccessibleName(self.tr("Which conflicts to list"))
        self.which.addItems([status_title(Status.CONFLICT), self.tr("Settled")])
        self.which.currentIndexChanged.connect(self.refresh)
        self.count = plain_label(role="muted")
        self.list = Listing(self.tr("Conflicts"), [self.tr("About"), self.tr("In dispute")])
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

        def read(progress: Progress) -> tuple[Sequence[Review | Dispute], int]:
            others = conflicts.other_conflicts(project)
            left = browsing.totals(project).counts[Status.CONFLICT] + len(others)
            if settled:
                return conflicts.settled_conflicts(project, progress), left
            # A verdict can be ruled on only once its frame and its sense are settled.
            definitions = [over_definitions(project, x) for x in others if isinstance(x, Defined)]
            senses = [
                over_edits(project, review) if review.standing.rivals else review
                for review in conflicts.open_conflicts(project)
            ]
            uses = [each for each in others if isinstance(each, LabelledUse)]
            labels = [over_labels(project, use) for use in uses[: conflicts.MOST_LISTED]]
            return [*definitions, *senses, *labels], left

        self.load("conflicts", read, lambda found: self._show(*found, settled=settled))

    def _show(self, found: Sequence[Review | Dispute], left: int, *, settled: bool) -> None:
        self._listed = {x.key if isinstance(x, Dispute) else x.case_frame.id: x for x in found}
        self.count.setText(self.tr("{count:,} to settle").format(count=left))
        current, place = self.list.current_key, self.list.currentIndex().row()
        self.list.blockSignals(True)
        self.list.start_over(
            self.tr("Your rulings will be listed here.") if settled else self.tr("No conflicts.")
        )
        for key, each in self._listed.items():
            texts = [each.subject, each.kind] if isinstance(each, Dispute) else [key, _frames(each)]
            self.list.add(texts, key)
        self.list.fit_columns(20)
        self.list.go_to(current, place)
        self.list.blockSignals(False)
        self._follow_list()

    def _follow_list(self) -> None:
        conflict = self._listed.get(self.list.current_key)
        # A refresh that changes nothing must not wipe a ruling that is half written.
        if _state(conflict) != _state(self.review or self.dispute):
            self._open(conflict)

    def _open(self, conflict: Review | Dispute | None) -> None:
        review = self.review = conflict if isinstance(conflict, Review) else None
        self.dispute = conflict if isinstance(conflict, Dispute) else None
        had_focus = self._sides.isAncestorOf(self.focusWidget() or self)
        self._sides.setCurrentIndex(int(self.dispute is not None))
        self.setFocusProxy(self.choices.table if self.dispute else self.opinions)
        if had_focus:
            self.setFocus()
        self._cases = self._cases_of(review) if review else []
        self.form.start_over(review.case_frame.id if review else "", self._cases)
        self._redraw()

    def _cases_of(self, review: Review) -> list[str]:
        profile, case_frame = self.project.profile, review.case_frame
        named = {case for decision in review.standing.decisions for case in decision.roles}
        cases = {*profile.aligned_cases(case_frame), *named.intersection(case_frame.cases)}
        return sorted(cases, key=profile.display_order)

    def _redraw(self) -> None:
        if self.dispute:
            self.choices.show_dispute(self.dispute)
        self.evidence.show_review(self.review)
        self.opinions.show_review(self.review, self._cases)
        self._describe_frames()

    def _describe_frames(self) -> None:
        frames = [self.form.chosen_frame, *self.opinions.frames]
        self.notes.show_frames([frame for frame in dict.fromkeys(frames) if frame])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if not (self.review or self.dispute) or event.modifiers() & Qt.KeyboardModifier.AltModifier:
            return False
        key, here = event.key(), self.list.currentIndex().row()
        pick = self.choices.pick if self.dispute else self.opinions.pick
        actions: dict[int, Callable[[], object]] = {
            **{Qt.Key.Key_1 + n: partial(pick, n) for n in range(9)},
            Qt.Key.Key_Return: self._settle,
            Qt.Key.Key_Enter: self._settle,
            Qt.Key.Key_J: partial(self.list.go_to, "", here + 1),
            Qt.Key.Key_K: partial(self.list.go_to, "", here - 1),
        }
        if self.review:
            actions |= {Qt.Key.Key_N: self._pick_no_frame, Qt.Key.Key_Slash: self._type_frame}
        if case_frame := self.dispute.case_frame if self.dispute else self.list.current_key:
            actions[Qt.Key.Key_O] = partial(self.case_frame_chosen.emit, case_frame)
        # A key pressed while a ruling is being saved was meant for a conflict not yet on screen.
        if key in actions and not self._is_busy():
            actions[key]()
        return key in actions

    def _is_busy(self) -> bool:
        return self.jobs.is_running("settle") or self.jobs.is_running("conflicts")

    def _pick_no_frame(self) -> None:
        self.opinions.pick(-1)
        self.form.adopt(None, {}, Match.CLOSE)

    def _type_frame(self) -> None:
        self.form.frame.setFocus()
        self.form.frame.selectAll()

    def _settle(self) -> None:
        if self._is_busy():
            return
        work: Callable[[str], object]
        if self.dispute and (picked := self.choices.picked):
            work, about = partial(self.dispute.settle, picked), self.dispute.subject
            outcome = "; ".join(self.dispute.choices[place].summary for place in picked)
        elif ruling := self.form.ruling:
            work, about = partial(deciding.adjudicate, self.project, ruling), ruling.case_frame
            outcome = ruling.frame or status_title(Verdict.NO_FRAME)
        else:
            self.desk.say(self.tr("Pick a verdict first: press its digit."))
            return

        def start(name: str) -> None:
            self.jobs.start("settle", lambda _: work(name), lambda _: self._settled(about, outcome))

        self.desk.signed(start)

    def _settled(self, about: str, outcome: str) -> None:
        text = self.tr("Settled: {case_frame} → {frame}. {key} takes it back.")
        key = ACTIONS["undo"].shortcut_label
        self.setFocus()
        self.refresh()
        self.announce(text.format(case_frame=about, frame=outcome, key=key))


def _side_by_side(widths: dict[QWidget, int]) -> QSplitter:
    columns = QSplitter(childrenCollapsible=False, handleWidth=5)
    for part in widths:
        columns.addWidget(part)
    columns.setSizes(list(widths.values()))
    return columns


def _frames(review: Review) -> str:
    said = review.standing.agreed or review.standing.verdicts.values()
    firm = (each for each in said if each.verdict != Verdict.UNSURE)
    return " / ".join(dict.fromkeys(each.frame or status_title(Verdict.NO_FRAME) for each in firm))


def _state(conflict: Review | Dispute | None) -> object:
    if isinstance(conflict, Review):
        return conflict.case_frame.id, conflict.standing
    return conflict
