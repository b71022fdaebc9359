"""What the role projection has learnt: each case against English realisations."""

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtWidgets import QWidget

from framelink_gui.ui.widgets.heat_map import Grid, HeatMap

if TYPE_CHECKING:
    from engine.linking.roles.model import Projection

_MOST_CASES = 7
_MOST_REALISATIONS = 8


class ProjectionMap(HeatMap):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(
            QCoreApplication.translate("ProjectionMap", "Cases against English realisations"),
            parent,
        )
        self.setToolTip(self.tr("The share, from 0 to 1, of a case's uses that English says so"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.show_projection(None)

    def minimumSizeHint(self) -> QSize:
        """Whatever the number of cases, so that it never pushes the panels about."""
        return QSize(120, self.height_for(_MOST_CASES) * 3 // 4)

    def show_projection(self, projection: "Projection | None") -> None:
        """Show the commonest cases and the realisations that matter most to any of them."""
        if projection is None or not projection.cases:
            self.show_text(
                self.tr("Nothing is learnt yet. Rank the project with the assisted method.")
            )
            return
        shares = projection.shares[:_MOST_CASES]
        columns = np.sort(np.argsort(-shares.max(axis=0), kind="stable")[:_MOST_REALISATIONS])
        # Prepositions are English words, so they stay as they are.
        names = {
            "subject": self.tr("subject"),
            "object": self.tr("object"),
            "clause": self.tr("clause"),
            "adverb": self.tr("adverb"),
            "other": self.tr("other"),
        }
        labels = [projection.realisations[column] for column in columns]
        self.show_grid(
            Grid(
                projection.cases[:_MOST_CASES],
                [names.get(label, label) for label in labels],
                shares[:, columns],
                outlined=list(enumerate(shares[:, columns].argmax(axis=1).tolist())),
                limits=(0, 0.5),
            )
        )
