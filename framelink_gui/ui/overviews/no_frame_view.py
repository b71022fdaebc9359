"""The No frame view: the verdicts that FrameNet lacks a frame, in groups of similar ones."""

from functools import partial

from PySide6.QtWidgets import QDoubleSpinBox, QTreeWidgetItem

from engine.errors import FrameLinkError, describe
from framelink_gui.curation.overviews.frame_gaps import USUAL_SIMILARITY, Gaps, find_gaps, verbs_of
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.messages import show_error
from framelink_gui.ui.widgets.basics import Card, plain_label
from framelink_gui.ui.widgets.overview_page import Listing, OverviewPage, cases_in_brief, tint

_NAMED_VERBS = 12


class NoFrameView(OverviewPage):
    def __init__(self, project: Project) -> None:
        super().__init__(project, self.tr("No frame"))
        self.gaps: Gaps | None = None
        self.hint.setText(
            self.tr("A group of several verbs is a candidate for a new frame. Enter reviews a row.")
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
        card = Card(self.table.accessibleName())
        card.header.addStretch()
        card.header.addWidget(self.summary)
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
