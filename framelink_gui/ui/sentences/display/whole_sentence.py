"""The current line in full, with its source and what has been said of it."""

from html import escape

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QColor, QMouseEvent, QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit, QVBoxLayout, QWidget

from engine.lexicon.case_frame import Span
from engine.lexicon.labels import Basis, LabelledUse, Labels
from framelink_gui.curation.sentences.proposal import Proposal
from framelink_gui.ui.sentences.display.line_list import Shown
from framelink_gui.ui.sentences.markup import Run, look_of, offset_at, position_of, run_at, runs_of
from framelink_gui.ui.sentences.words import is_right_to_left, trimmed
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.basics import text_view
from framelink_gui.ui.widgets.markup import keycap, link, muted, tinted

_MOST_LINES = 5


class SentenceText(QTextEdit):
    part_clicked = Signal(int)
    span_dragged = Signal(object)

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self.setAccessibleName(self.tr("The whole sentence"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.document().setDocumentMargin(0)
        self._runs: list[Run] = []
        self._text = ""

    def show_sentence(self, shown: Shown, part: int | None, span: Span | None) -> None:
        """``span`` is being moved, and is drawn as a selection."""
        use = shown.use
        self._text, self._runs = use.example.text, runs_of(use, use.labels, shown.frame)
        self.clear()
        cursor, block = QTextCursor(self.document()), QTextBlockFormat()
        directions = Qt.LayoutDirection
        block.setLayoutDirection(
            directions.RightToLeft if is_right_to_left(self._text) else directions.LeftToRight
        )
        cursor.setBlockFormat(block)
        for run in self._runs:
            cursor.insertText(run.text, look_of(run, self.font(), None if span else part))
        line, needed = self.fontMetrics().height(), round(self.document().size().height())
        self.setFixedHeight(min(max(needed, 2 * line), _MOST_LINES * line) + 4)
        self.setExtraSelections([self._selection(span)] if span else [])
        seen = span or (use.example.target if part is None else use.labels.parts[part].span)
        cursor.setPosition(position_of(self._runs, seen[0]))
        self.setTextCursor(cursor)
        self.ensureCursorVisible()

    def _selection(self, span: Span) -> QTextEdit.ExtraSelection:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position_of(self._runs, span[0]))
        cursor.setPosition(position_of(self._runs, span[1]), QTextCursor.MoveMode.KeepAnchor)
        selection = QTextEdit.ExtraSelection()
        selection.cursor = cursor
        selection.format.setBackground(QColor(theme.colors().accent))
        selection.format.setForeground(QColor(theme.colors().panel))
        return selection

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        cursor = self.textCursor()
        if self._runs and cursor.hasSelection():
            start, end = (
                offset_at(self._runs, at) for at in (cursor.selectionStart(), cursor.selectionEnd())
            )
            if span := trimmed(self._text, (start, end)):
                self.span_dragged.emit(span)
        elif (run := run_at(self._runs, cursor.position())) and run.part is not None:
            self.part_clicked.emit(run.part)


class WholeSentence(QWidget):
    requested = Signal(str)
    """The id of an action."""

    def __init__(self) -> None:
        super().__init__()
        self.text, self.facts = SentenceText(), text_view(self.tr("Its labels and source"))
        self.facts.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.facts.anchorClicked.connect(self._follow)
        rule = QFrame(frameShape=QFrame.Shape.HLine)
        rule.setForegroundRole(self.palette().ColorRole.Mid)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        for widget in (rule, self.text, self.facts):
            layout.addWidget(widget)

    def show_line(
        self, shown: Shown, doubt: Proposal | None, part: int | None, span: Span | None
    ) -> None:
        use, line = shown.use, self.fontMetrics().height()
        rows = [" &nbsp; ".join(filter(None, self._facts(shown, doubt)))]
        if use.basis == Basis.CONFLICT:
            rows += [
                f"{keycap(str(number))} {link(f'opinion_{number}', opinion.annotator)} "
                + escape(self._summary(use, opinion.labels))
                for number, opinion in enumerate(use.opinions, 1)
            ]
        self.facts.setHtml("<br>".join(rows))
        self.facts.document().setTextWidth(self.width())
        needed = round(self.facts.document().size().height())
        self.facts.setFixedHeight(min(max(needed, line), _MOST_LINES * line) + 2)
        self.text.show_sentence(shown, part, span)

    def _facts(self, shown: Shown, doubt: Proposal | None) -> list[str]:
        use = shown.use
        absent = ", ".join(f"{name} {why}" for name, why in use.labels.absent.items())
        rival = ""
        if doubt and doubt.frame != use.frame:
            reads = self.tr("reads as {frame}, {probability:.0%}")
            words = reads.format(frame=doubt.frame, probability=doubt.probability)
            rival = f"{keycap('R')} {link('take_reading', words)}"
        return [
            f"<b>{link('frame', use.frame)}</b>" if use.frame else "",
            tinted(self._basis(shown), shown.ink or theme.colors().muted),
            escape(absent),
            rival,
            muted(use.example.source) if use.example.source else "",
        ]

    def _basis(self, shown: Shown) -> str:
        use = shown.use
        if shown.faint:
            return self.tr("misparsed")
        if use.checked:
            text = self.tr("checked by {who}") if use.frame else self.tr("no frame, says {who}")
            return text.format(who=", ".join(use.checked_by))
        if use.probability is not None:
            return self.tr("as read, {probability:.0%}").format(probability=use.probability)
        return {
            Basis.APPROVED: self.tr("from the approved link"),
            Basis.PROPOSED: self.tr("proposed"),
            Basis.CONFLICT: self.tr("Labelled in different ways. A digit settles it."),
            Basis.NONE: self.tr("not labelled"),
        }[use.basis]

    def _summary(self, use: LabelledUse, labels: Labels) -> str:
        spans = [f"{name} \u2068{use.example.text[slice(*at)]}\u2069" for name, at in labels.spans]
        absent = [f"{name} {why}" for name, why in labels.absent.items()]
        return " · ".join([labels.frame or self.tr("No frame"), *spans, *absent])

    def _follow(self, url: QUrl) -> None:
        self.requested.emit(url.toString())
