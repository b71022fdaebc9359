"""The case frames that a new frame is being defined for."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from engine.lexicon.case_frame import CaseFrame
from framelink_gui.ui.widgets.basics import Card, plain_label
from framelink_gui.ui.widgets.overview_page import Listing, cases_in_brief


class SensesCard(Card):
    def __init__(self, case_frames: Sequence[CaseFrame]) -> None:
        super().__init__(self.tr("Link these to it"))
        advice = self.tr(
            "The ticked ones are approved in bulk, with the FEs that the ranker gives them."
        )
        self.table = Listing(self.accessibleName(), [self.tr("Case frame"), self.tr("Fillers")])
        for case_frame in case_frames:
            cases = sorted(case_frame.cases, key=case_frame.case_total, reverse=True)
            fillers = cases_in_brief(case_frame, {case: case for case in cases})
            self.table.add([case_frame.id, fillers]).setCheckState(0, Qt.CheckState.Checked)
        self.table.fit_columns(16)
        self._case_frames = case_frames
        self.body.addWidget(plain_label(advice, "muted", wrap=True))
        self.body.addWidget(self.table, 1)

    @property
    def ticked(self) -> list[CaseFrame]:
        pairs = zip(self._case_frames, self.table.rows, strict=True)
        return [each for each, row in pairs if row.checkState(0) == Qt.CheckState.Checked]
