"""The sheet in which a sense's fillers are split off, dropped or brought back."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QTabBar,
    QTreeWidgetItem,
    QWidget,
)

from framelink_gui.ui.review.panels.fillers import count_text
from framelink_gui.ui.review.repair.chips import Chips, place_color, place_mark
from framelink_gui.ui.review.repair.sorting import DROPPED, STAYS, Sorting
from framelink_gui.ui.review.sheets import Sheet
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.actions import ACTIONS
from framelink_gui.ui.widgets.basics import filling_label, flat_table

Key = Qt.Key
_MOVES = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Home, Key.Key_End)
_NAMED_FILLERS = 14
_OTHER_REPAIRS = ("rename", "join", "discard")
GROUP, FRAME, COUNT, FILLERS = range(4)


class SortingSheet(Sheet):
    changed = Signal()
    accepted = Signal()
    offer_wanted = Signal()
    requested = Signal(str)
    """The id of another repair."""

    def __init__(self, page: QWidget, phrase: Callable[[str, str, str], str]) -> None:
        """``phrase`` names a verb with a case and its filler."""
        super().__init__(page)
        self._phrase = phrase
        self.add_button(self.tr("Apply (Enter)"), self.accept)
        self.groups = flat_table(
            self.tr("The senses that it gives"),
            [self.tr("Sense"), self.tr("First frame"), self.tr("Count"), self.tr("Fillers")],
        )
        self.groups.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.groups.itemClicked.connect(self._choose_group)
        self.cases = QTabBar(drawBase=False, expanding=False)
        self.cases.setAccessibleName(self.tr("Cases"))
        self.cases.currentChanged.connect(self._show_case)
        self.search = QLineEdit(placeholderText=self.tr("Find a filler (/)"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.setMaximumWidth(12 * self.fontMetrics().height())
        self.search.textChanged.connect(self._show_case)
        self.chips = Chips()
        self.chips.clicked_on.connect(self._click)
        self.hint = filling_label("muted")
        self._lay_out()
        self.sorting: Sorting
        self._cases: Sequence[str] = ()
        self._frames: Mapping[int, str] = {}
        self._group = STAYS + 1
        """Where Space and a click put a filler."""

    def _lay_out(self) -> None:
        for widget in (self.groups, self.cases):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        above, below = QHBoxLayout(), QHBoxLayout()
        above.addWidget(self.cases, 1)
        above.addWidget(self.search)
        buttons: dict[str, Callable[[], object]] = {
            self.tr("Suggest (S)"): self.offer_wanted.emit,
            self.tr("Multiword (W)"): self._make_unit,
            self.tr("Drop (D)"): self._drop,
            self.tr("Drop the case (Shift+D)"): self._drop_case,
            self.tr("Start afresh (0)"): self._clear,
        }
        for name in _OTHER_REPAIRS:
            buttons[ACTIONS[name].title] = partial(self.requested.emit, name)
        for number, (text, slot) in enumerate(buttons.items()):
            button = QPushButton(text)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(lambda _checked=False, slot=slot: slot())
            below.addStretch(int(number == len(buttons) - len(_OTHER_REPAIRS)))
            below.addWidget(button)
        self.body.addWidget(self.groups)
        self.body.addLayout(above)
        self.body.addWidget(self.chips, 1)
        self.body.addWidget(self.hint)
        self.body.addLayout(below)

    @property
    def case(self) -> str:
        return self._cases[self.cases.currentIndex()]

    def ask(
        self, title: str, sorting: Sorting, cases: Sequence[str], start: tuple[str, str]
    ) -> None:
        """``start`` is the case to show, and a filler to mark or else nothing."""
        self.sorting, self._cases, self._group, self._frames = sorting, (), STAYS + 1, {}
        while self.cases.count():
            self.cases.removeTab(0)
        for case in cases:
            self.cases.addTab(f"{case} ({len(sorting.counts(case)):,})".replace("&", "&&"))
        self.cases.setCurrentIndex(cases.index(start[0]))
        self.search.clear()
        self._cases = cases
        self.present(title, self, 54, 28)
        self._show_case()
        if start[1] in self.chips.words:
            self.chips.setCurrentRow(self.chips.words.index(start[1]))
        self.show_frames({})

    def show_frames(self, frames: Mapping[int, str], fault: str = "") -> None:
        """By place, the first frame that each sense would get; or why there can be no split."""
        self._frames = frames
        advice = self.tr(
            "Space or a click sends a filler to {group}; 1–9 to that sense. Tab: next case."
        )
        self.hint.setText(fault or advice.format(group=place_mark(self._group)))
        self._show_groups()

    def _show_case(self) -> None:
        if self._cases:
            self.chips.show_case(self.sorting, self.case, self.search.text().strip())
            self._show_groups()

    def _show_groups(self) -> None:
        sorting, groups = self.sorting, self.sorting.groups
        spare = sorting.spare_group
        places = {STAYS: self.case} | groups | ({spare: self.case} if spare else {})
        self.groups.clear()
        for place, case in sorted(places.items()):
            words, counts = sorting.members(case, place), sorting.counts(case)
            name = self.tr("stays") if place == STAYS else self.tr("new")
            if place in sorting.units:
                name = self._phrase(sorting.review.case_frame.verb, *sorting.units[place])
            texts = [f"{place_mark(place) or '①'} {name}", "", "", self.tr("Pick fillers below")]
            if words:
                texts[FRAME:] = (
                    self._frames.get(place, ""),
                    count_text(sum(counts[word] for word in words)),
                    f"{case}:  " + "  ".join(words[:_NAMED_FILLERS]),
                )
            row = QTreeWidgetItem(self.groups, texts)
            row.setData(GROUP, Qt.ItemDataRole.UserRole, place)
            row.setForeground(GROUP, theme.brush(place_color(place)))
            row.setFont(FRAME, theme.scaled(self.font(), bold=True))
            if not words:
                row.setForeground(FILLERS, theme.brush(theme.colors().muted))
            if place == self._group:
                self.groups.setCurrentItem(row)
        lines = max(len(places), 3) * self.groups.sizeHintForRow(0)
        self.groups.setFixedHeight(lines + self.groups.header().sizeHint().height() + 4)

    def _choose_group(self, row: QTreeWidgetItem) -> None:
        self._group = max(row.data(GROUP, Qt.ItemDataRole.UserRole), STAYS + 1)
        self.show_frames(self._frames)

    def _sort(self, sorting: Sorting) -> None:
        self.sorting = sorting
        self.chips.show_places(sorting, self.case)
        self.show_frames({})
        self.changed.emit()

    def _send(self, place: int) -> None:
        if place > STAYS:
            place = self.sorting.group_for(self.case, place)
            self._group = max(place, STAYS + 1)
        if word := self.chips.word:
            self._sort(self.sorting.toggle(self.case, [word], place))

    def _click(self, right_button: bool) -> None:
        self.setFocus()
        self._send(DROPPED if right_button else self._group)

    def _make_unit(self) -> None:
        if word := self.chips.word:
            sorting = self.sorting.toggle_unit(self.case, word)
            if self._group in sorting.units:
                self._group = sorting.spare_group or self._group
            self._sort(sorting)

    def _drop(self) -> None:
        self._send(DROPPED)

    def _drop_case(self) -> None:
        self._sort(self.sorting.toggle(self.case, list(self.sorting.counts(self.case)), DROPPED))

    def _clear(self) -> None:
        self._sort(Sorting(self.sorting.review))

    def accept(self) -> None:
        self.accepted.emit()

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.cases.setCurrentIndex((self.cases.currentIndex() + 2 * forward - 1) % len(self._cases))
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, shifted = event.key(), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if self.focusWidget() is self.search:
            if key == Key.Key_Escape:
                self.search.clear()
            if key in (Key.Key_Return, Key.Key_Enter, Key.Key_Escape, Key.Key_Down):
                self.setFocus()
        elif key in _MOVES:
            self.chips.move_mark(event)
        elif Key.Key_1 <= key <= Key.Key_9:
            self._send(key - Key.Key_0)
        elif key == Key.Key_Space:
            self._send(self._group)
        elif key in (Key.Key_D, Key.Key_Delete, Key.Key_Backspace):
            (self._drop_case if shifted else self._drop)()
        elif key == Key.Key_W:
            self._make_unit()
        elif key == Key.Key_S:
            self.offer_wanted.emit()
        elif key == Key.Key_0:
            self._clear()
        elif key == Key.Key_Slash:
            self.search.setFocus()
            self.search.selectAll()
        else:
            super().keyPressEvent(event)
        event.accept()
