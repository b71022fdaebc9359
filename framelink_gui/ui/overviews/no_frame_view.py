"""The No frame view: the verdicts that FrameNet lacks a frame, in groups of similar ones."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDoubleSpinBox, QPushButton, QTreeWidgetItem

from engine.errors import FrameLinkError, describe
from framelink_gui.curation.overviews.frame_gaps import (
    USUAL_SIMILARITY,
    Gaps,
    find_gaps,
    nearest_frame,
    verbs_of,
)
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.ui.frames.editor import FrameEditor
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.desk import Desk
from framelink_gui.ui.shell.messages import run_dialog, show_error
from framelink_gui.ui.widgets.basics import Card, plain_label
from framelink_gui.ui.widgets.overview_page import Listing, WritingPage, cases_in_brief, tint

_NAMED_VERBS = 12


class NoFrameView(WritingPage):
    def __init__(self, project: Project, desk: Desk) -> None:
        super().__init__(project, self.tr("No frame"), desk)
        self._groups: dict[str, list[Review]] = {}
        """By case frame, those that a frame defined for it is offered to."""
        self.gaps: Gaps | None = None
        self.hint.setText(
            self.tr("A group is a candidate for a new frame: D defines one. Enter reviews a row.")
        )
        self.similarity = QDoubleSpinBox(maximum=1, singleStep=0.02, value=USUAL_SIMILARITY)
        self.similarity.setAccessibleName(self.tr("Least similarity in a group, 0 to 1"))
        self.similarity.valueChanged.connect(self._regroup)
        self.controls.addWidget(plain_label(self.similarity.accessibleName()))
        self.controls.addWidget(self.similarity)
        headings = [self.tr("Case frame"), self.tr("In English"), self.tr("Uses")]
        headings += [self.tr("Nearest frame"), self.tr("Notes"), self.tr("Cases and fillers")]
        self.table = Listing(self.tr("Groups of no-frame verdicts"), headings)
        self.table.setRootIsDecorated(True)
        self.table.chosen.connect(self.case_frame_chosen)
        self.summary = plain_label(role="muted")
        self.define_button = QPushButton(self.tr("Define a Frame for the Group…"))
        self.define_button.setEnabled(False)
        self.define_button.clicked.connect(lambda: desk.signed(self._define))
        self.table.bind(self.define_button, Qt.Key.Key_D)
        self.table.currentItemChanged.connect(
            lambda: self.define_button.setEnabled(bool(self._current_group()))
        )
        card = Card(self.table.accessibleName())
        card.header.addStretch()
        card.header.addWidget(self.summary)
        card.header.addWidget(self.define_button)
        card.body.addWidget(self.table)
        self.body.addWidget(card, 1)
        self.setFocusProxy(self.table)
        theme.on_change(self._regroup)

    def refresh(self) -> None:
        self.load("gaps", partial(find_gaps, self.project), self._show, self._fail)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, FrameLinkError):
            self.table.start_over(describe(error))
        else:
            show_error(self, error)

    def _show(self, gaps: Gaps) -> None:
        self.gaps = gaps
        self._regroup()

    def _regroup(self) -> None:
        if (gaps := self.gaps) is None:
            return
        current = self.table.current_key
        self.table.start_over(
            self.tr(
                "When FrameNet has no frame for a case frame, press N in Review.\n"
                "Such case frames gather here, the similar ones together."
            )
        )
        groups = gaps.groups(self.similarity.value())
        alone = [group[0] for group in groups if len(group) == 1]
        self._groups = {review.case_frame.id: group for group in groups for review in group}
        for group in groups:
            if len(group) > 1:
                verbs = verbs_of(group)
                title = ", ".join(verbs[:_NAMED_VERBS]) + " …" * (len(verbs) > _NAMED_VERBS)
                self._add_group(title, group, gaps)
        if alone:
            self._add_group(self.tr("Like no other"), alone, gaps)
        summary = self.tr("Case frames: {total:,}. Groups: {groups:,}.")
        if gaps.total > len(gaps.reviews):
            summary = self.tr("The {shown:,} most frequent of {total:,}. Groups: {groups:,}.")
        self.summary.setText(
            summary.format(
                total=gaps.total, shown=len(gaps.reviews), groups=len(groups) - len(alone)
            )
        )
        self.table.expandAll()
        self.table.fit_columns()
        self.table.go_to(current, 1)

    def _current_group(self) -> list[Review]:
        """A heading stands for its group, unless its members are like no other."""
        row = self.table.currentItem()
        if row is None or not row.childCount():
            return self._groups.get(self.table.current_key, [])
        group = self._groups[self.table.key_of(row.child(0))]
        return group if len(group) > 1 else []

    def _define(self, annotator: str) -> None:
        group = self._current_group()
        editor = FrameEditor(
            self.project,
            annotator,
            self,
            parent_frame=nearest_frame(group),
            senses=[review.case_frame for review in group],
        )
        if run_dialog(editor):
            self.announce(self.tr("Defined: {frame}").format(frame=editor.saved))

    def _add_group(self, title: str, group: list[Review], gaps: Gaps) -> None:
        heading = self.table.add([f"{title}  ({len(group):,})"])
        heading.setFirstColumnSpanned(True)
        heading.setFont(0, theme.scaled(self.font(), bold=True))
        for review in group:
            self._add_member(heading, review, gaps.glosses[review.case_frame.predicate])

    def _add_member(self, group: QTreeWidgetItem, review: Review, glosses: tuple[str, ...]) -> None:
        case_frame, candidates = review.case_frame, review.ranking and review.ranking.candidates
        cases = self.project.profile.aligned_cases(case_frame)
        named = case_frame.id.startswith(case_frame.predicate)
        texts = [
            case_frame.id if named else f"{case_frame.predicate} ({case_frame.id})",
            ", ".join(glosses[:4]),
            f"{case_frame.uses:,.0f}",
            candidates[0].frame if candidates else "",
            "; ".join(review.standing.notes.values()),
            cases_in_brief(case_frame, {case: case for case in cases}),
        ]
        tint(self.table.add(texts, case_frame.id, group), theme.colors().muted, 1, 2, 3)
