"""The case × FE matrix of the chosen frame."""

from collections import Counter

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabBar

from engine.lexicon.framenet import Frame
from engine.linking.results import AlignmentMatrix
from framelink_gui.ui.review.draft import VIEWS, Draft
from framelink_gui.ui.widgets.basics import Card, filling_label
from framelink_gui.ui.widgets.heat_map import Grid, HeatMap
from framelink_gui.ui.widgets.wording import element_title


class AlignmentPanel(Card):
    role_chosen = Signal(int, object)
    """The position of a case, and an FE or None."""
    view_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.set_heading(self.tr("Alignment"))
        self.legend = filling_label(role="muted")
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
            (self.tr("Reader"), self.tr("The probability of the FE, as the sentences are read")),
        ):
            self.views.setTabToolTip(self.views.addTab(title), scale)
        self.views.tabBarClicked.connect(self._choose_view)
        self.header.addWidget(self.legend, 1)
        self.header.addWidget(self.views)
        self.heat_map = HeatMap(self.tr("Cases against frame elements"))
        self.heat_map.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.heat_map.cell_clicked.connect(self._choose_cell)
        self.body.addWidget(self.heat_map, 1)
        self._rows: list[int] = []
        self._columns: list[str | None] = []

    def show_draft(self, draft: Draft | None) -> None:
        if draft is None or draft.matrix is None or draft.frame is None or not draft.cases:
            self.legend.setText("")
        if draft is None or draft.matrix is None or draft.frame is None:
            self.heat_map.show_text(self.tr("Choose a frame to align the cases with its FEs."))
            return
        for at, view in enumerate(VIEWS):
            if self.views.isTabVisible(at) != (view in draft.views):
                self.views.setTabVisible(at, view in draft.views)
                self.views.updateGeometry()
        self.views.setCurrentIndex(VIEWS.index(draft.view))
        if not draft.cases:
            self.heat_map.show_text(self.tr("No case to align: choose the frame by the verb."))
            return
        self._show_grid(draft, draft.matrix, draft.framenet[draft.frame])
        legend = [self.tr("• core FE")]
        # A further case may repeat an FE, as two particles for Goal do.
        taken = Counter(filter(None, map(draft.roles.get, draft.explanation.aligned_cases)))
        if shared := [element for element, cases in taken.items() if cases > 1]:
            legend = [self.tr("⚠ several cases take {fe}").format(fe=", ".join(shared))]
        elif draft.disputed:
            legend.append(self.tr("≠ cosine and FRP disagree"))
        self.legend.setText("    ".join(legend))

    def _show_grid(self, draft: Draft, matrix: AlignmentMatrix, frame: Frame) -> None:
        columns = self._columns = draft.columns
        rows = self._rows = draft.rows
        cases, elements = [draft.cases[at] for at in rows], {e.name: e for e in frame.elements}
        order = [matrix.elements.index(name) for name in columns if name]
        values = matrix.views[draft.view][np.ix_(rows, order)]
        unaligned = draft.lambda_ if draft.view in VIEWS[:2] else np.nan  # else probabilities
        roles = [draft.roles.get(case) for case in cases]
        chosen = [columns.index(role if role in elements else None) for role in roles]
        active = rows.index(draft.active_case)
        self.heat_map.show_grid(
            Grid(
                rows=[f"{case} ≠" if case in draft.disputed else case for case in cases],
                columns=[
                    element_title(elements[name]) if name else self.tr("unaligned (λ)")
                    for name in columns
                ],
                values=np.column_stack([values, np.full(len(chosen), unaligned)]),
                outlined=list(enumerate(chosen)),
                flagged={
                    (cases.index(case), columns.index(element))
                    for case, rivals in draft.disputed.items()
                    for element in rivals
                },
                bold_columns=[at for at, e in enumerate(columns) if e and elements[e].is_core],
                active_row=active,
                pin_last_column=True,
            )
        )
        self.heat_map.reveal(chosen[active])

    def _choose_cell(self, row: int, column: int) -> None:
        self.role_chosen.emit(self._rows[row], self._columns[column])

    def _choose_view(self, at: int) -> None:
        if at >= 0:
            self.view_chosen.emit(VIEWS[at])
