"""How the order of the top frames depends on λ."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from engine.linking.results import Lead
from framelink_gui.ui.review.draft import PLOTTED, Draft
from framelink_gui.ui.review.why.lambda_plot import LambdaPlot
from framelink_gui.ui.widgets.basics import filling_label

_MOST_LINES = 7


class LambdaPanel(QWidget):
    lambda_changed = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.sentence = filling_label()
        self.plot = LambdaPlot()
        self.plot.dragged.connect(self.lambda_changed)
        self._value = filling_label(role="muted")
        self._reset = QToolButton()
        self._reset.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._reset.setText(self.tr("Reset"))
        self._reset.setAccessibleName(self.tr("Return to the project's λ"))
        self._reset.clicked.connect(self._return_to_project)
        footer = QHBoxLayout()
        footer.addWidget(self._value, 1)
        footer.addWidget(self._reset)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.sentence)
        layout.addWidget(self.plot, 1)
        layout.addLayout(footer)
        self._project_lambda = 0.5
        self._drawn: Draft | None = None
        self._leads: Sequence[Lead] = ()

    def show_draft(self, draft: Draft | None, project_lambda: float) -> None:
        self._project_lambda = project_lambda
        self._reset.setEnabled(draft is not None and draft.lambda_ != project_lambda)
        if draft is None or draft.frame is None:
            self._drawn = None
            self._value.setText("")
            self.plot.show_curves({}, None, ())
            self.sentence.setText(self.tr("Choose a frame to see how λ affects its score."))
            return
        self._draw(draft)
        self.plot.show_lambda(draft.lambda_)
        value = self.tr("λ = {value:.2f}, the score of an unaligned case. Drag it.")
        self._value.setText(value.format(value=draft.lambda_))
        self.sentence.setText(self._describe(draft.lambda_))

    def _draw(self, draft: Draft) -> None:
        drawn, self._drawn = self._drawn, draft
        same = drawn and drawn.explanation is draft.explanation and drawn.rejected == draft.rejected
        if drawn and same and drawn.frame == draft.frame:
            return
        if not same:
            self._leads = draft.explanation.leads(draft.rejected)
        # The lines are chosen at the project's λ, so that they stay put during a drag.
        ranking = draft.explanation.ranking(self._project_lambda)
        top = [each.frame for each in ranking.candidates if each.frame not in draft.rejected]
        names = dict.fromkeys([*top[:PLOTTED], *(lead.frame for lead in self._leads)])
        frames = dict.fromkeys([*list(names)[: _MOST_LINES - 1], draft.frame or ""])
        curves = {frame: draft.explanation.curve(frame) for frame in frames}
        known = {frame: curve for frame, curve in curves.items() if np.isfinite(curve.scores).all()}
        self.plot.show_curves(known, draft.frame, self._leads)

    def _describe(self, lambda_: float) -> str:
        lead = next((lead for lead in self._leads if lambda_ <= lead.end), None)
        if lead is None:
            return self.tr("There is no ranking to plot.")
        sentence = self.tr("{frame} stays first for λ from {start:g} to {end:g}.")
        return sentence.format(frame=lead.frame, start=round(lead.start, 2), end=round(lead.end, 2))

    def _return_to_project(self) -> None:
        self.lambda_changed.emit(self._project_lambda)
