"""A frame's FEs as rows of fields, which Tab walks through."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from engine.lexicon.framenet import CORENESS, Frame
from engine.lexicon.own_frames import OwnElement
from framelink_gui.curation.frames.catalogue import renamed
from framelink_gui.ui.widgets.basics import ElidedLabel

_STRETCHES = (5, 4, 5, 5)


def _in_columns(parent: QWidget, cells: Sequence[QWidget], last: QWidget) -> None:
    layout = QHBoxLayout(parent)
    layout.setContentsMargins(0, 0, 0, 0)
    for cell, stretch in zip(cells, _STRETCHES, strict=True):
        policy = cell.sizePolicy()
        policy.setHorizontalPolicy(policy.Policy.Ignored)
        cell.setSizePolicy(policy)
        layout.addWidget(cell, stretch)
    last.setFixedWidth(2 * parent.fontMetrics().height())
    layout.addWidget(last)


class ElementRow(QWidget):
    edited = Signal()

    def __init__(self, start: OwnElement, is_logged: bool) -> None:
        """Only an FE that ``is_logged`` has verdicts that may use its name."""
        super().__init__()
        self.start, self.is_logged = start, is_logged
        self.name = QLineEdit(start.name)
        self.name.setAccessibleName(self.tr("Name of the FE"))
        self.coreness = QComboBox()
        self.coreness.setAccessibleName(self.tr("Coreness"))
        self.coreness.addItems(CORENESS)
        self.coreness.setCurrentText(start.core_type)
        self.source = QComboBox()
        self.source.setAccessibleName(self.tr("Inherits"))
        self.definition = QLineEdit(start.definition)
        self.definition.setAccessibleName(self.tr("Definition"))
        self.remove = QToolButton()
        self.remove.setText("✕")
        self.remove.setAccessibleName(self.tr("Remove this FE"))
        self.remove.setToolTip(self.remove.accessibleName())
        _in_columns(self, [self.name, self.coreness, self.source, self.definition], self.remove)
        for field in (self.name, self.definition):
            field.setCursorPosition(0)
            field.textChanged.connect(self.edited)
        for box in (self.coreness, self.source):
            box.activated.connect(self.edited)

    def offer(self, parent: Frame | None, wanted: str) -> None:
        self.source.clear()
        self.source.addItem("–", "")
        for element in parent.elements if parent else ():
            self.source.addItem(element.name, element.name)
        self.source.setCurrentIndex(max(self.source.findData(wanted), 0))
        self.source.setEnabled(parent is not None)

    @property
    def element(self) -> OwnElement:
        name = self.name.text()
        element = renamed(self.start, name) if self.is_logged else replace(self.start, name=name)
        return replace(
            element,
            core_type=self.coreness.currentText(),
            inherits=self.source.currentData(),
            definition=self.definition.text(),
        )


class ElementRows(QScrollArea):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(self.tr("FEs"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.rows: list[ElementRow] = []
        self._parent: Frame | None = None
        titles = [self.tr("FE"), self.tr("Coreness"), self.tr("Inherits"), self.tr("Definition")]
        headings, self._content = QWidget(), QWidget()
        _in_columns(headings, [ElidedLabel(title, "muted") for title in titles], QWidget())
        self._layout = QVBoxLayout(self._content)
        self._layout.setContentsMargins(0, 0, 4, 0)
        self._layout.setSpacing(3)
        self._layout.addWidget(headings)
        self._layout.addStretch()
        self.setWidget(self._content)

    @property
    def named(self) -> list[ElementRow]:
        """A new row that was left blank is no FE."""
        return [
            row
            for row in self.rows
            if row.is_logged or row.name.text().strip() or row.definition.text().strip()
        ]

    def add(self, element: OwnElement, *, is_logged: bool = False) -> ElementRow:
        row = ElementRow(element, is_logged)
        row.offer(self._parent, element.inherits)
        row.edited.connect(self.edited)
        row.remove.clicked.connect(self._remove_sender)
        self.rows.append(row)
        self._layout.insertWidget(len(self.rows), row)
        last: QWidget = self.rows[-2].remove if len(self.rows) > 1 else self
        for field in (row.name, row.coreness, row.source, row.definition, row.remove):
            self.setTabOrder(last, field)
            last = field
        return row

    def add_blank(self) -> None:
        row = self.add(OwnElement(""))
        row.show()
        self._content.adjustSize()
        self.ensureWidgetVisible(row)
        row.name.setFocus()

    def _remove_sender(self) -> None:
        place = next(at for at, row in enumerate(self.rows) if row.remove is self.sender())
        self.discard(self.rows[place])
        if self.rows:
            self.rows[min(place, len(self.rows) - 1)].remove.setFocus()
        self.edited.emit()

    def discard(self, row: ElementRow) -> None:
        self.rows.remove(row)
        self._layout.removeWidget(row)
        row.hide()
        row.deleteLater()

    def inherit_from(self, parent: Frame | None) -> None:
        """A row keeps what it inherits if the new parent has it, or else tries its own name."""
        self._parent = parent
        offered = {element.name for element in parent.elements} if parent else set()
        for row in self.rows:
            kept = row.source.currentData()
            row.offer(parent, kept if kept in offered else row.name.text())
