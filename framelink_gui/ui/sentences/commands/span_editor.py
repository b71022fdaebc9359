"""Moving an argument's ends, or marking out a new one, with the arrow keys or the mouse."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from engine.lexicon.case_frame import Span
from framelink_gui.ui.sentences import words
from framelink_gui.ui.sentences.commands.labeller import Labeller
from framelink_gui.ui.sentences.display.board import Board

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class SpanEditor(QObject):
    changed = Signal()

    def __init__(self, board: Board, labeller: Labeller) -> None:
        super().__init__(board)
        self._board, self._labeller = board, labeller
        self._part: int | None = None
        self._anchor: Span = (0, 0)
        board.whole.text.span_dragged.connect(self._take_drag)

    @property
    def is_new(self) -> bool:
        return self._part is None

    def move_ends(self) -> None:
        if self._board.part is None:
            self.add()
        elif framed := self._labeller.framed():
            self._part = self._board.part
            self._show(framed[0].labels.parts[self._part].span)

    def add(self) -> None:
        if framed := self._labeller.framed():
            use, self._part = framed[0], None
            taken = [*use.targets, *(part.span for part in use.labels.parts)]
            self._anchor = words.free_word(use.example.text, taken, use.example.target[0])
            self._show(self._anchor)

    def _take_drag(self, span: Span) -> None:
        """Words that overlap one argument are its new extent; any others are a new argument."""
        if framed := self._labeller.framed():
            parts = enumerate(framed[0].labels.parts)
            hit = [at for at, part in parts if part.span[0] < span[1] and span[0] < part.span[1]]
            if self._board.span is None:
                self._part = hit[0] if len(hit) == 1 else None
            self._anchor = span
            self._show(span)

    def take(self, event: QKeyEvent) -> bool:
        """While a span is open, every key is for it."""
        line, span, modifiers = self._board.line, self._board.span, Qt.KeyboardModifier
        if line is None or span is None:
            return False
        text = line.use.example.text
        if event.key() in _STEPS:
            stops = words.word_spans(
                text, by_letter=bool(event.modifiers() & modifiers.AltModifier)
            )
            step = _STEPS[event.key()] * (-1 if words.is_right_to_left(text) else 1)
            shifted = bool(event.modifiers() & modifiers.ShiftModifier)
            self._show(self._moved(stops, span, step, shifted=shifted))
        elif event.key() == Qt.Key.Key_Escape:
            self.cancel()
        return True

    def _moved(self, stops: list[Span], span: Span, step: int, *, shifted: bool) -> Span:
        """A new argument is selected as text is. One that is there has each end on its own keys."""
        if not self.is_new:
            return (words.with_end_moved if shifted else words.with_start_moved)(stops, span, step)
        if not shifted:
            self._anchor = words.word_beyond(stops, span, step)
            return self._anchor
        leftwards = span[0] < self._anchor[0] or (span[1] <= self._anchor[1] and step < 0)
        return (words.with_start_moved if leftwards else words.with_end_moved)(stops, span, step)

    def finish(self) -> None:
        if span := self._board.span:
            self.cancel()
            self._labeller.set_span(self._part, span)

    def cancel(self) -> None:
        self._show(None)

    def _show(self, span: Span | None) -> None:
        self._board.span = span
        self._board.show_current()
        self.changed.emit()
