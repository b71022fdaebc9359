"""The fields of an own frame, and those of the FEs added to an English frame."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCompleter,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
)

from engine.lexicon.framenet import Frame
from engine.lexicon.own_frames import Definition, OwnFrame
from framelink_gui.curation.frames.catalogue import Catalogue, inherited_from
from framelink_gui.curation.reviewing.checking import known_spelling
from framelink_gui.ui.frames.element_rows import ElementRows
from framelink_gui.ui.widgets.basics import Card, plain_label


class _Form(Card):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields = QFormLayout()
        self.fields.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.body.addLayout(self.fields)

    def _add_elements(self) -> None:
        """After the fields, which Tab is to reach first."""
        self.elements = ElementRows()
        self.elements.edited.connect(self.edited)
        self.add_button = QPushButton(self.tr("&Add an FE"), autoDefault=False)
        self.add_button.clicked.connect(self.elements.add_blank)
        self.body.addWidget(self.elements, 1)
        self.body.addWidget(self.add_button, alignment=Qt.AlignmentFlag.AlignLeft)


class FrameForm(_Form):
    def __init__(self, catalogue: Catalogue, old: OwnFrame | None, parent_frame: str) -> None:
        super().__init__()
        self._framenet = catalogue.framenet
        self._start = catalogue.up_to_date(old) if old else OwnFrame("", parent=parent_frame)
        self._parent: Frame | None = None
        self.name = QLineEdit(self._start.name)
        self.name.setPlaceholderText(self.tr("Such as Putting_on_footwear"))
        self.parent_name = QLineEdit(self._start.parent)
        self.parent_name.setPlaceholderText(self.tr("The more general frame, if there is one"))
        completer = QCompleter(list(self._framenet.positions), self)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.parent_name.setCompleter(completer)
        self.definition = QPlainTextEdit(self._start.definition, tabChangesFocus=True)
        self.definition.setFixedHeight(4 * self.fontMetrics().height())
        for title, field in (
            (self.tr("Name"), self.name),
            (self.tr("Parent"), self.parent_name),
            (self.tr("Definition"), self.definition),
        ):
            field.setAccessibleName(title)
            field.textChanged.connect(self.edited)
            self.fields.addRow(title, field)
        self._add_elements()
        self._follow_parent()
        for element in self._start.elements:
            self.elements.add(element, is_logged=True)
        # A name that is half typed may be another frame's, such as Motion in Motion_noise.
        self.parent_name.editingFinished.connect(self._follow_parent)
        completer.activated.connect(self._follow_parent)

    def begin(self) -> None:
        if not self.elements.rows:
            self.elements.add_blank()
        self.name.setFocus()

    def _follow_parent(self) -> None:
        """A new frame takes its parent's FEs, in place of those that were left as they came."""
        typed = self.parent_name.text().strip()
        name = known_spelling(typed, self._framenet.positions)
        parent = self._framenet[name] if name else None
        if parent is self._parent or (typed and not parent):
            return
        self._parent, rows = parent, self.elements
        is_new = not self._start.key
        for row in [row for row in rows.rows if is_new and row.element == row.start]:
            rows.discard(row)
        rows.inherit_from(parent)
        taken = {name for row in rows.rows for name in (row.element.name, row.element.inherits)}
        for element in inherited_from(parent) if parent and is_new else ():
            if element.name not in taken:
                rows.add(element)
        self.edited.emit()

    @property
    def wanted(self) -> list[Definition]:
        frame = replace(
            self._start,
            name=self.name.text(),
            definition=self.definition.toPlainText(),
            parent=self.parent_name.text().strip(),
            elements=tuple(row.element for row in self.elements.named),
            retired=False,
        )
        return [frame]


class AdditionsForm(_Form):
    def __init__(self, catalogue: Catalogue, frame: str) -> None:
        super().__init__()
        self._catalogue, self._frame = catalogue, frame
        self.header.addWidget(plain_label(frame, "title"))
        shipped = (e.name + "•" * e.is_core for e in catalogue.shipped[frame].elements)
        self.fields.addRow(
            self.tr("FrameNet's FEs"), plain_label(", ".join(shipped), "muted", wrap=True)
        )
        self._add_elements()
        self._added = {
            self.elements.add(each.element, is_logged=True): each
            for each in catalogue.added_to(frame)
            if not each.retired
        }

    def begin(self) -> None:
        self.elements.add_blank()

    @property
    def wanted(self) -> list[Definition]:
        rows = self.elements.named
        changed = [
            replace(old, element=row.element) if row in rows else replace(old, retired=True)
            for row, old in self._added.items()
        ]
        new = (row.element for row in rows if row not in self._added)
        return [*changed, *(self._catalogue.addition(self._frame, element) for element in new)]
