"""The row above the lines: which of them are shown, and in what order."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QToolButton, QWidget

from framelink_gui.ui.sentences.display.lines import Order, View
from framelink_gui.ui.widgets.basics import ElidedLabel

_LONGEST_CHIP = 24


class ViewBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.view = View()
        self.count = ElidedLabel(role="muted")
        self.chip = QToolButton()
        self.chip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.chip.setToolTip(self.tr("Show every sentence again"))
        self.chip.clicked.connect(lambda: self.change(case="", filler=""))
        self.search = QLineEdit(placeholderText=self.tr("Search (L)"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Text to look for in the sentences"))
        self.search.setMaximumWidth(10 * self.fontMetrics().height())
        self.search.textEdited.connect(lambda text: self.change(text=text))
        self.order = QComboBox()
        self.order.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.order.setAccessibleName(self.tr("Order of the sentences"))
        titles = {
            Order.TYPICAL: self.tr("Most telling first"),
            Order.FILLER: self.tr("By filler"),
            Order.BEFORE: self.tr("By the words before"),
            Order.AFTER: self.tr("By the words after"),
            Order.DOUBT: self.tr("Doubtful first"),
        }
        self.order.addItems([f"{titles[order]} (T)" for order in Order])
        self.order.activated.connect(lambda index: self.change(order=list(Order)[index]))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.count, 1)
        for widget in (self.chip, self.search, self.order):
            row.addWidget(widget)
        self.set_view(self.view)

    def set_view(self, view: View) -> None:
        self.view = view
        self.chip.setVisible(bool(view.case))
        name = f"{view.case} {view.filler}"[:_LONGEST_CHIP].strip()
        self.chip.setText(f"{name.replace('&', '&&')}  ✕")
        if self.search.text() != view.text:
            self.search.setText(view.text)
        self.order.setCurrentIndex(list(Order).index(view.order))

    def change(self, **parts: str | Order) -> None:
        self.set_view(replace(self.view, **parts))  # type: ignore[arg-type]
        self.changed.emit()

    def next_order(self, case: str) -> None:
        orders = list(Order)
        following = orders[(orders.index(self.view.order) + 1) % len(orders)]
        self.change(order=following, sorted_case=case)

    def show_counts(self, shown: int, total: int, checked: int, picked: int) -> None:
        lines = self.tr("Sentences: {total}") if shown == total else self.tr("{shown} of {total}")
        parts = [
            lines.format(shown=shown, total=total),
            self.tr("{count} checked").format(count=checked) if checked else "",
            self.tr("{count} picked").format(count=picked) if picked else "",
        ]
        self.count.setText(" · ".join(filter(None, parts)))
