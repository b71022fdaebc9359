"""The case × FE matrix of the chosen frame."""

from collections import Counter

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabBar

from framelink_gui.ui.review.draft import VIEWS, Draft
from framelink_gui.ui.widgets.basics import Card, ElidedLabel
from framelink_gui.ui.widgets.heat_map import Grid, HeatMap


class AlignmentPanel(Card):
    role_chosen = Signal(int, object)
    """The position of a case, and an FE or None."""
    view_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.set_heading(self.tr("Alignment"))
        self.legend = ElidedLabel(role="muted")
        self.views = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.views.setAccessibleName(self.tr("What the matrix shows"))
        self.views.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for title, scale in (
            (self.tr("Combined"), self.tr("Cosine and FRP together; this proposes the roles")),
            (self.tr("Cosine"), self.tr("Cosine between the case's fillers and the FE's")),
            (
                self.tr("FRP"),
                self.tr("The probability of the FE, given the case projected into English"),
            ),
        ):
            self.views.setTabToolTip(self.views.addTab(title), scale)
        self.views.tabBarClicked.connect(self._choose_view)
        self.header.addWidget(self.legend, 1)
        self.header.addWidget(self.views)
        self.heat_map = HeatMap(self.tr("Cases against frame elements"))
        self.heat_map.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.heat_map.cell_clicked.connect(self._choose_cell)
        self.body.addWidget(self.heat_map, 1)
        self._columns: list[str | None] = []

    def show_draft(self, draft: Draft | None) -> None:
        self.legend.setText("")
        if draft is None or draft.matrix is None or draft.frame is None:
            self.heat_map.show_text(self.tr("Choose a frame to align the cases with its FEs."))
            return
        for at, view in enumerate(VIEWS):
            self.views.setTabVisible(at, view in draft.views)
        self.views.updateGeometry()
        self.views.setCurrentIndex(VIEWS.index(draft.view))
        if not draft.cases:
            self.heat_map.show_text(self.tr("No case to align: choose the frame by the verb."))
            return
        columns = self._columns = draft.columns
        core = {e.name for e in draft.framenet[draft.frame].elements if e.is_core}
        order = [draft.matrix.elements.index(name) for name in columns if name]
        values = draft.matrix.views[draft.view][:, order]
        unaligned = np.nan if draft.view == "frp" else draft.lambda_  # FRP gives probabilities
        disputed = draft.disputed
        chosen = [columns.index(draft.roles.get(case)) for case in draft.cases]
        self.heat_map.show_grid(
            Grid(
                rows=[f"{case} ≠" if case in disputed else case for case in draft.cases],
                columns=[
                    self.tr("unaligned (λ)") if name is None else name + "•" * (name in core)
                    for name in columns
                ],
                values=np.column_stack([values, np.full(len(chosen), unaligned)]),
                outlined=list(enumerate(chosen)),
                flagged={
                    (draft.cases.index(case), columns.index(element))
                    for case, elements in disputed.items()
                    for element in elements
                },
                bold_columns=[at for at, name in enumerate(columns) if name in core],
                active_row=draft.active_case,
                pin_last_column=True,
            )
        )
        self.heat_map.reveal(chosen[draft.active_case])
        legend = [self.tr("• core FE")]
        taken = Counter(filter(None, draft.roles.values()))
        if shared := [element for element, cases in taken.items() if cases > 1]:
            legend.append(self.tr("⚠ several cases take {fe}").format(fe=", ".join(shared)))
        if disputed:
            legend.append(self.tr("≠ cosine and FRP disagree (corner marks)"))
        self.legend.setText("    ".join(legend))

    def _choose_cell(self, row: int, column: int) -> None:
        self.role_chosen.emit(row, self._columns[column])

    def _choose_view(self, at: int) -> None:
        if at >= 0:
            self.view_chosen.emit(VIEWS[at])
