"""What the concordance shows: the arranged lines, the current one in full, and the picks."""

from collections import Counter
from dataclasses import replace
from operator import is_not

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.lexicon.case_frame import Span
from engine.lexicon.framenet import Frame
from engine.lexicon.labels import Basis, LabelledUse
from framelink_gui.curation.reviewing.browsing import Queue
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.sentences.display.line_list import LineList, Shown
from framelink_gui.ui.sentences.display.lines import Lens, Line, Order, View
from framelink_gui.ui.sentences.display.loading import Loader
from framelink_gui.ui.sentences.display.view_bar import ViewBar
from framelink_gui.ui.sentences.display.whole_sentence import WholeSentence
from framelink_gui.ui.shell import theme


class Board(QWidget):
    moved = Signal()
    """Another line became the current one."""

    def __init__(self, session: Session, loader: Loader) -> None:
        super().__init__()
        self._session, self._loader = session, loader
        self.bar, self.whole = ViewBar(), WholeSentence()
        self.list = LineList(lambda row: self.look(self.lines[row]))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        layout.addWidget(self.bar)
        layout.addWidget(self.list, 1)
        layout.addWidget(self.whole)
        self.whole.hide()
        self.lines: list[Line] = []
        self.lens = Lens()
        self.picked: set[str] = set()
        self.span: Span | None = None
        """The span that is being moved, or made."""
        self._part = 0
        self._arranging = self._is_new = False
        self.bar.changed.connect(lambda: self.arrange(from_the_top=True))
        self.list.selectionModel().currentChanged.connect(self._enter_line)
        self.list.selectionModel().selectionChanged.connect(self._count)
        for view in (self.list, self.whole.text):
            view.part_clicked.connect(self.choose_part)
        theme.on_change(self.show_current)

    @property
    def line(self) -> Line | None:
        return self.lines[self.list.row] if 0 <= self.list.row < len(self.lines) else None

    @property
    def chosen(self) -> list[Line]:
        """What a command acts on: the picked lines in sight, or else the selected ones."""
        picked = [line for line in self.lines if line.id in self.picked]
        selected = [self.lines[row] for row in self.list.selected_rows]
        if picked:
            return list(
                {line.id: line for line in picked + selected * (len(selected) > 1)}.values()
            )
        return selected or ([self.line] if self.line else [])

    @property
    def part(self) -> int | None:
        """The current line's active argument."""
        count = len(self.line.use.labels.parts) if self.line else 0
        return min(self._part, count - 1) if count else None

    @property
    def case(self) -> str:
        line, part = self.line, self.part
        return line.use.labels.parts[part].case if line and part is not None else ""

    def frame_of(self, use: LabelledUse) -> Frame | None:
        framenet = self._session.project.framenet
        return framenet[use.frame] if use.frame and use.frame in framenet else None

    def start_afresh(self) -> None:
        """For another sense. Only the order carries over. The old lines stay until ``arrange``."""
        self.picked.clear()
        is_doubted = self._session.query.queue == Queue.SENTENCES
        view, self._is_new = View(order=Order.DOUBT if is_doubted else self.bar.view.order), True
        if view != self.bar.view:
            self.bar.set_view(view)

    def follow_link(self) -> None:
        if (lens := self._lens_on_screen()) != self.lens:
            self.lens = lens
            self.redraw()

    def _lens_on_screen(self) -> Lens:
        scene = self._session.scene
        return Lens.of(scene.review, self._session.draft) if scene else Lens()

    def arrange(self, *, from_the_top: bool = False) -> None:
        """Unless the view changed, lines that were there stay where they were."""
        everything, view, self.lens = self._loader.lines, self.bar.view, self._lens_on_screen()
        from_the_top, self._is_new = from_the_top or self._is_new, False
        if not view.sorted_case:
            cases = Counter(next(iter(line.use.example.arguments), "") for line in everything)
            view = replace(view, sorted_case=max(cases, key=cases.__getitem__, default=""))
        lines = view.arranged(everything, self.lens)
        row, place, selected = 0, 0, set[str]()
        if not from_the_top and self.line:
            before = {line.id: at for at, line in enumerate(self.lines)}
            lines.sort(key=lambda line: before.get(line.id, -1))
            ids = [line.id for line in lines]
            row = ids.index(self.line.id) if self.line.id in ids else self.list.row
            place = self.list.verticalScrollBar().value()
            selected = {self.lines[at].id for at in self.list.selected_rows}
        self.lines, self.span, self._arranging = lines, None, not from_the_top and bool(self.line)
        self.list.align_for([line.use for line in everything])
        self.list.placeholder = self.tr("No sentence matches.") if everything else ""
        self.list.set_uses([line.use for line in lines])
        if place:
            self.list.doItemsLayout()
            self.list.verticalScrollBar().setValue(place)
        self.list.go_to(row, [at for at, line in enumerate(lines) if line.id in selected])
        self._arranging = False
        self._count()
        self.show_current()

    def take_readings(self) -> None:
        """The lines under the annotator's hands stay as she sees them."""
        held = {line.id for line in (*self.chosen, self.line) if line and self.list.shows_cursor}
        read = {line.id: line for line in self._loader.lines if line.id not in held}
        lines = [read.get(line.id, line) for line in self.lines]
        if any(map(is_not, lines, self.lines)):
            self.lines = lines
            self.list.redraw()
        self.show_current()

    def redraw(self) -> None:
        self.list.redraw()
        self._count()
        self.show_current()

    def show_current(self) -> None:
        line = self.line if self.list.shows_cursor else None
        self.whole.setVisible(line is not None)
        if line:
            self.whole.show_line(self.look(line), self.lens.doubt(line), self.part, self.span)

    def choose_part(self, part: int) -> None:
        self._part = max(part, 0)
        self.show_current()

    def look(self, line: Line) -> Shown:
        use, colors = self.lens.labelled(line), theme.colors()
        mark, ink = "", ""
        remark = use.frame or "" if use.frame != self.lens.frame else ""
        if line.misparsed:
            mark, remark = "✕", ""
        elif use.basis == Basis.CONFLICT:
            mark, ink, remark = "≠", colors.bad, self.tr("in conflict")
        elif use.checked:
            mark, ink, remark = "✓", colors.good, remark if use.frame else self.tr("no frame")
        elif doubt := self.lens.doubt(line):
            mark, ink, remark = "?", colors.warning, doubt.frame
        marks = "●" if line.id in self.picked else mark + "★" * use.starred
        return Shown(use, self.frame_of(use), marks, remark, ink, faint=line.misparsed)

    def _enter_line(self) -> None:
        if not self._arranging:
            self.span, line = None, self.line
            if line:
                parts, verb = line.use.labels.parts, line.use.example.target
                gaps = [max(part.span[0] - verb[1], verb[0] - part.span[1]) for part in parts]
                self._part = gaps.index(min(gaps)) if gaps else 0
            self.take_readings()
            self.moved.emit()

    def _count(self) -> None:
        live = [line for line in self._loader.lines if not line.misparsed]
        chosen = len(self.chosen)
        self.bar.show_counts(
            sum(not line.misparsed for line in self.lines),
            len(live),
            sum(line.use.checked for line in live),
            chosen if chosen > 1 or self.picked else 0,
        )
