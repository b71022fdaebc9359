"""A dispute's choices, side by side."""

from html import escape

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractItemView, QPushButton

from framelink_gui.ui.team.conflicts.disputes import Dispute
from framelink_gui.ui.widgets.basics import Card, ElidedLabel, plain_label, text_view
from framelink_gui.ui.widgets.overview_page import Listing


class ChoicePanel(Card):
    confirmed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title, self._context = ElidedLabel(role="title"), plain_label(wrap=True)
        self._advice = plain_label(role="muted")
        self.table = Listing(
            self.tr("Choices"), [self.tr("Key"), self.tr("Who"), self.tr("Choice")]
        )
        self.view = text_view(self.tr("Each choice in full"))
        self.button = QPushButton(self.tr("Settle"))
        self.button.setEnabled(False)
        self.button.clicked.connect(self.confirmed)
        self.table.itemSelectionChanged.connect(lambda: self.button.setEnabled(bool(self.picked)))
        self.header.addWidget(self.title, 1)
        self.header.addWidget(self._advice)
        self.header.addWidget(self.button)
        self.body.addWidget(self._context)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self.view, 3)

    def show_dispute(self, dispute: Dispute) -> None:
        self.title.setText(f"{dispute.subject} · {dispute.kind}")
        self._context.setText(dispute.context)
        self._advice.setText(
            self.tr("Pick every edit to keep") if dispute.several else self.tr("Pick one to keep")
        )
        modes = QAbstractItemView.SelectionMode
        self.table.start_over()
        self.table.setSelectionMode(
            modes.MultiSelection if dispute.several else modes.SingleSelection
        )
        cells = []
        for number, choice in enumerate(dispute.choices, 1):
            self.table.add([str(number) if number <= 9 else "", choice.who, choice.summary])
            if html := choice.html():
                heading = f"<b>{number}&nbsp; {escape(choice.who)}</b>"
                cells.append(f"<td width='{100 // len(dispute.choices)}%'>{heading}<br>{html}</td>")
        self.table.fit_columns(28)
        self.view.setHtml(f"<table width='100%' cellspacing=8><tr>{''.join(cells)}</tr></table>")

    @property
    def picked(self) -> list[int]:
        return sorted(map(self.table.indexOfTopLevelItem, self.table.selectedItems()))

    def pick(self, position: int) -> None:
        """Where several can be kept, picking one again lets it go."""
        if row := self.table.topLevelItem(position):
            self.table.setCurrentItem(row)
