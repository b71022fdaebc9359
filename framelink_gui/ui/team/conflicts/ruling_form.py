"""An adjudicator's ruling: a frame or none, its kind of match, an FE for each case, and a note."""

from collections.abc import Sequence

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QGridLayout, QLineEdit, QPushButton

from engine.lexicon.link import Decision, Match, Roles, Verdict
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.checking import LONGEST_NOTE
from framelink_gui.ui.widgets.basics import Card, plain_label
from framelink_gui.ui.widgets.wording import element_title, match_title, status_title

_CASES_IN_A_ROW = 3


class RulingForm(Card):
    frame_changed = Signal()
    confirmed = Signal()
    left = Signal()

    def __init__(self, project: Project) -> None:
        super().__init__(self.tr("Your ruling"))
        self._project, self._no_frame = project, status_title(Verdict.NO_FRAME)
        self._case_frame = ""
        self._framenet = project.framenet
        self._spellings: dict[str, str] = {}
        self._names = QStringListModel(self)
        completer = QCompleter(self._names, self)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.frame = QLineEdit(placeholderText=self.tr("Pick a verdict above, or type a frame"))
        self.frame.setAccessibleName(self.tr("Frame"))
        self.frame.setCompleter(completer)
        self.frame.textChanged.connect(self._offer_elements)
        self.match = QComboBox()
        self.match.setAccessibleName(self.tr("Kind of match"))
        for match in Match:
            self.match.addItem(match_title(match), match.value)
        self.roles: dict[str, QComboBox] = {}
        self._grid = QGridLayout()
        self.note = QLineEdit(placeholderText=self.tr("Why (optional)"), maxLength=LONGEST_NOTE)
        self.note.setAccessibleName(self.tr("Note on the ruling"))
        self.button = QPushButton(self.tr("Settle"), autoDefault=True)
        self.button.setEnabled(False)
        self.button.clicked.connect(self.confirmed)
        layout = QGridLayout()
        layout.addWidget(self.frame, 0, 0)
        layout.addWidget(self.match, 0, 1)
        layout.addLayout(self._grid, 1, 0, 1, 2)
        layout.addWidget(self.note, 2, 0)
        layout.addWidget(self.button, 2, 1)
        self.body.addLayout(layout)

    @property
    def chosen_frame(self) -> str | None:
        name = self._spellings.get(_key(self.frame.text()), "")
        return name if name in self._framenet else None

    @property
    def ruling(self) -> Decision | None:
        """None until the frame field names a frame, or no frame."""
        if not self._case_frame or _key(self.frame.text()) not in self._spellings:
            return None
        frame, note = self.chosen_frame, self.note.text()
        if frame is None:
            return Decision(self._case_frame, Verdict.NO_FRAME, note=note)
        roles = {case: box.currentData() for case, box in self.roles.items()}
        match = Match(self.match.currentData())
        return Decision(self._case_frame, Verdict.APPROVED, frame, roles, note, match=match)

    def start_over(self, case_frame: str, cases: Sequence[str]) -> None:
        self._case_frame, self.roles = case_frame, {}
        self._framenet = self._project.framenet
        self._names.setStringList([self._no_frame, *self._framenet.positions])
        self._spellings = {_key(name): name for name in self._names.stringList()}
        while (item := self._grid.takeAt(0)) and (widget := item.widget()):
            widget.hide()
            widget.deleteLater()
        previous: QComboBox | QLineEdit = self.frame
        for position, case in enumerate(cases):
            box = self.roles[case] = QComboBox(minimumContentsLength=6)
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            box.setAccessibleName(self.tr("FE for {case}").format(case=case))
            row, column = divmod(position, _CASES_IN_A_ROW)
            self._grid.addWidget(plain_label(case, "heading"), row, 2 * column)
            self._grid.addWidget(box, row, 2 * column + 1)
            self._grid.setColumnStretch(2 * column + 1, 1)
            self.setTabOrder(previous, box)
            previous = box
        self.setEnabled(bool(case_frame))
        self.match.setCurrentIndex(self.match.findData(Match.CLOSE.value))
        self.note.clear()
        self.frame.clear()
        self._offer_elements()

    def adopt(self, frame: str | None, roles: Roles, match: str) -> None:
        """Start from someone's verdict; None is no frame."""
        self.frame.setText(frame or self._no_frame)
        self.match.setCurrentIndex(self.match.findData(str(match)))
        for case, box in self.roles.items():
            box.setCurrentIndex(max(box.findData(roles.get(case) or ""), 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or event.isAutoRepeat():
            super().keyPressEvent(event)
        elif self.frame.hasFocus():
            # A frame that was typed has no roles yet, so Enter goes on to them.
            self.focusNextChild()
        else:
            self.confirmed.emit()

    def _offer_elements(self) -> None:
        frame = self.chosen_frame
        for box in self.roles.values():
            box.clear()
            box.addItem(self.tr("unaligned"), "")
            for element in self._framenet[frame].elements if frame else ():
                box.addItem(element_title(element), element.name)
            box.setEnabled(frame is not None)
        self.match.setEnabled(frame is not None)
        self.button.setEnabled(self.ruling is not None)
        self.frame_changed.emit()


def _key(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())
