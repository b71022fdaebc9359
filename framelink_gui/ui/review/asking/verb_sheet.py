"""All the case frames of one verb side by side, with one verdict for several."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem, QWidget

from engine.lexicon.link import Decision, Roles, Verdict
from engine.lexicon.standing import Status
from engine.progress import Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.ui.review.backlog import VERDICTS, action_for
from framelink_gui.ui.review.panels.fillers import top_fillers
from framelink_gui.ui.review.sheets import Sheet
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.actions import ACTIONS
from framelink_gui.ui.widgets.basics import ElidedLabel, flat_table, plain_tip
from framelink_gui.ui.widgets.wording import STATUS_MARKS, sense_title, status_color

_FIXED_COLUMNS = 3


@dataclass(frozen=True)
class Sense:
    review: Review
    roles: Roles
    """What its cases would take in the frame that is on screen."""


def load_senses(project: Project, verb: str, frame: str | None, progress: Progress) -> list[Sense]:
    from framelink_gui.curation.ranking import ranker

    reviews = browsing.senses_of_verb(project, verb)
    reviews = [review for review in reviews if review.standing.status != Status.DISCARDED]
    case_frames = [review.case_frame for review in reviews]
    if frame is None:
        return [Sense(review, {}) for review in reviews]
    linker = ranker.project_linker(project, progress, may_download=False)
    return list(map(Sense, reviews, linker.roles_given(case_frames, [frame] * len(case_frames))))


class VerbSheet(Sheet):
    decided = Signal(object)
    """A list of decisions."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        for name in reversed(VERDICTS):
            action = ACTIONS[name]
            self.add_button(f"{action.title} ({action.key_label})", partial(self.give, name))
        self.table = flat_table(self.tr("The verb's case frames"), [])
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.setAlternatingRowColors(True)
        self.table.itemClicked.connect(self._toggle)
        self.body.addWidget(self.table)
        hint = self.tr("A digit, Space or a click ticks a row; A ticks every undecided one.")
        self.body.addWidget(ElidedLabel(hint, "muted"))
        self._senses: list[Sense] = []
        self._shown = Decision("", Verdict.UNSURE)

    def ask(self, project: Project, senses: list[Sense], shown: Decision) -> None:
        """``shown`` carries the case frame, frame and roles that are on screen."""
        self._shown = shown
        self._senses = [
            replace(sense, roles=shown.roles)
            if sense.review.case_frame.id == shown.case_frame
            else sense
            for sense in senses
        ]
        profile = project.profile
        found = {case for s in senses for case in profile.aligned_cases(s.review.case_frame)}
        cases = sorted(found, key=profile.display_order)
        self.table.clear()
        self.table.setColumnCount(_FIXED_COLUMNS + len(cases))
        self.table.setHeaderLabels(["", self.tr("Case frame"), self.tr("Its frame"), *cases])
        header = self.table.header()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column in range(_FIXED_COLUMNS):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)
        for number, sense in enumerate(self._senses, 1):
            self._add_row(number, sense, cases)
        title = self.tr("{verb}: one verdict on {frame} for the ticked case frames")
        verb = senses[0].review.case_frame.verb if senses else ""
        self.present(
            title.format(verb=verb, frame=shown.frame or "–"), self, 66, 6 + 2 * len(senses)
        )

    def _add_row(self, number: int, sense: Sense, cases: list[str]) -> None:
        case_frame, standing, proposal = (
            sense.review.case_frame,
            sense.review.standing,
            sense.review.proposal,
        )
        frame = standing.frame or (proposal.frame if proposal and not standing.agreed else "")
        uses = self.tr("{count} uses").format(count=f"{case_frame.uses:,.0f}")
        texts = [
            str(number) if number <= 9 else "",
            f"{sense_title(case_frame.id, case_frame.predicate)}\n{uses}",
        ]
        texts.append(f"{STATUS_MARKS[standing.status]} {frame}".strip())
        for case in cases:
            words = "  ".join(top_fillers(case_frame.cases.get(case, {}), 6))
            texts.append(f"{words}\n→ {sense.roles.get(case) or '–'}" if words else "")
        row = QTreeWidgetItem(self.table, texts)
        row.setFlags(row.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
        row.setForeground(2, theme.brush(status_color(standing.status)))
        for column, text in enumerate(texts):
            row.setToolTip(column, plain_tip(text))
        row.setCheckState(0, Qt.CheckState.Unchecked)
        if case_frame.id == self._shown.case_frame:
            self._toggle(row)

    def _toggle(self, row: QTreeWidgetItem | None) -> None:
        if row is not None:
            ticked = row.checkState(0) == Qt.CheckState.Checked
            row.setCheckState(0, Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked)
            self.table.setCurrentItem(row)

    def _rows(self) -> list[tuple[QTreeWidgetItem, Sense]]:
        rows = map(self.table.topLevelItem, range(len(self._senses)))
        return [(row, sense) for row, sense in zip(rows, self._senses, strict=True) if row]

    def accept(self) -> None:
        self.give("approve")

    def give(self, action: str) -> None:
        verdict, shown = VERDICTS[action], self._shown
        if shown.frame is None and verdict in (Verdict.APPROVED, Verdict.REJECTED):
            return
        decisions = []
        for row, sense in self._rows():
            if row.checkState(0) != Qt.CheckState.Checked:
                continue
            case_frame = sense.review.case_frame.id
            decision = Decision(case_frame, verdict)
            if verdict == Verdict.APPROVED and case_frame == shown.case_frame:
                decision = replace(decision, match=shown.match)
            if verdict in (Verdict.APPROVED, Verdict.REJECTED):
                roles = sense.roles if verdict == Verdict.APPROVED else {}
                score = shown.score if case_frame == shown.case_frame else None
                decision = replace(
                    decision, frame=shown.frame, roles=roles, method=shown.method, score=score
                )
            decisions.append(decision)
        if decisions:
            self.dismiss()
            self.decided.emit(decisions)

    def take(self, action: str) -> bool:
        kind, _, number = action.rpartition("_")
        if action in VERDICTS:
            self.give(action)
        elif kind == "candidate" and number.isdigit():
            self._toggle(self.table.topLevelItem(int(number) - 1))
        elif kind == "candidate":
            at = self.table.currentIndex().row() + (1 if number == "down" else -1)
            if row := self.table.topLevelItem(at):
                self.table.setCurrentItem(row)
        elif action == "skip":
            self._toggle(self.table.currentItem())
        elif action == "case_1":
            for row, sense in self._rows():
                if sense.review.standing.status == Status.UNDECIDED:
                    row.setCheckState(0, Qt.CheckState.Checked)
        elif action == "verb":
            self.dismiss()
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = action_for(event)
        if action is None:
            super().keyPressEvent(event)
        elif not (event.isAutoRepeat() and action in VERDICTS):
            self.take(action)
