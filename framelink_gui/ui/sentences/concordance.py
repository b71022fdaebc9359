"""The concordance of the sense on screen. It puts its parts together, and hands out the keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMenu, QVBoxLayout, QWidget

from framelink_gui.ui.review.naming import Naming
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.review.sheets import Picker, Sheet
from framelink_gui.ui.sentences import keys
from framelink_gui.ui.sentences.commands.labeller import Labeller
from framelink_gui.ui.sentences.commands.questions import Questions
from framelink_gui.ui.sentences.commands.regrouping import Regrouping
from framelink_gui.ui.sentences.commands.span_editor import SpanEditor
from framelink_gui.ui.sentences.display.board import Board
from framelink_gui.ui.sentences.display.loading import Loader
from framelink_gui.ui.sentences.hints import Hints
from framelink_gui.ui.sentences.words import is_right_to_left

_LEAVE_SEARCH = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape, Qt.Key.Key_Down)


class Concordance(QWidget):
    active_changed = Signal(bool)
    requested = Signal(str)
    """The id of an action that is the window's."""

    def __init__(self, session: Session, picker: Picker) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Concordance"))
        self._session = session
        self._naming: Naming | None = None
        self.active = self._asking = False
        self.loader = loader = Loader(session, self)
        self.board, self.hints = Board(session, loader), Hints()
        board, ask = self.board, Questions(picker, self)
        labeller, regrouping = (
            Labeller(session, loader, board, ask),
            Regrouping(session, board, ask),
        )
        self._signed = {*labeller.handlers, *regrouping.handlers, "add", "span", "finish_span"}
        self._spans = SpanEditor(board, labeller)
        self._handlers: dict[str, Callable[[], object]] = {
            **labeller.handlers,
            **regrouping.handlers,
            "left": partial(self._step_part, -1),
            "right": partial(self._step_part, 1),
            "add": self._spans.add,
            "span": self._spans.move_ends,
            "finish_span": self._spans.finish,
            "cancel_span": self._spans.cancel,
            "mark": self._pick,
            "search": self._search,
            "filler": self._toggle_filler,
            "order": lambda: board.bar.next_order(board.case),
            "copy": self._copy,
            "back": self._back,
            "enter": self.enter,
        }
        # Or a click on the whole sentence or a hint would hand the keyboard to the page.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(board.list)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(board, 1)
        layout.addWidget(self.hints)
        ask.asking.connect(self._lend_keyboard)
        self._connect()
        self._follow_scene()

    def _connect(self) -> None:
        board, application = self.board, QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)
        self._session.scene_changed.connect(self._follow_scene)
        self._session.draft_changed.connect(self._follow_draft)
        self.loader.loaded.connect(board.arrange)
        self.loader.read.connect(board.take_readings)
        for signal in (self.loader.loaded, self._spans.changed, board.moved):
            signal.connect(self._show_hints)
        for panel in (board.whole, self.hints):
            panel.requested.connect(self._click)
        board.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        board.list.customContextMenuRequested.connect(self._show_menu)
        for widget in (board.list, board.bar.search):
            widget.installEventFilter(self)

    def sign_with(self, naming: Naming) -> None:
        """It asks for the annotator's name before the first label."""
        self._naming = naming

    def enter(self) -> None:
        """Take the keyboard."""
        self.board.list.setFocus()
        self._set_active(True)

    def show_filler(self, case: str, filler: str = "") -> None:
        self.board.bar.change(case=case, filler=filler, text="")

    def turn_pages(self, pages: int) -> None:
        bar = self.board.list.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep())

    def showEvent(self, event: QShowEvent) -> None:
        if not self.loader.is_current:
            self.board.arrange()
        self._show_hints()
        self.loader.load(holding_keys=self.active)

    def hideEvent(self, event: QHideEvent) -> None:
        self.loader.pause()

    def _follow_scene(self) -> None:
        if self.loader.expire():
            self.board.start_afresh()
        if self.active:
            self.loader.load(holding_keys=True)
        elif self.isVisible():
            self.loader.load_soon()

    def _follow_draft(self) -> None:
        if self.isVisible() and self.loader.is_current:
            self.board.follow_link()

    def _lend_keyboard(self) -> None:
        self._asking = True

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new is None or new.window() is not self.window():
            return
        if not self._asking:
            self._set_active(self.isAncestorOf(new))
        elif not any(sheet.isAncestorOf(new) for sheet in self.window().findChildren(Sheet)):
            self._asking = False
            self.enter()

    def _set_active(self, active: bool) -> None:
        if active != self.active:
            self.active = self.board.list.shows_cursor = active
            self.board.span = None
            self.board.redraw()
            self._show_hints()
            if active and not self.loader.is_current:
                self.loader.load(holding_keys=True)
            self.active_changed.emit(active)

    def _show_hints(self) -> None:
        review = self.loader.review
        if review and not review.sentences and not self.loader.lines:
            self.hints.offer_sentences()
        elif self.board.span:
            self.hints.show_span_keys(is_new=self._spans.is_new)
        else:
            self.hints.show_keys(active=self.active)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        is_press = event.type() == QEvent.Type.KeyPress
        if watched is self.board.bar.search:
            if is_press and event.key() in _LEAVE_SEARCH:
                self.enter()
                return True
            return False
        action = keys.action_for(event)
        if not is_press:
            # A Ctrl form means something else in the rest of the window.
            event.setAccepted(action is not None)
            return action is not None
        if self.board.span and action == "confirm":
            action = "finish_span"
        elif self._spans.take(event):
            return True
        if action and (action in keys.REPEATABLE or not event.isAutoRepeat()):
            self._perform(action)
        return action is not None

    def _click(self, action: str) -> None:
        """A click means what was under the pointer, so it never waits for what comes next."""
        if self.loader.is_current and not self._session.busy:
            self._perform(action)

    def _perform(self, action: str) -> None:
        if action in self._signed and self._naming and not self._naming.is_given:
            self._lend_keyboard()
            self._naming.ask(partial(self._perform, action))
        else:
            self._handlers.get(action, partial(self.requested.emit, action))()

    def _show_menu(self, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for group in keys.GROUPS:
            menu.addSeparator()
            for action in group:
                menu.addAction(
                    f"{action.title}\t{action.key_label}", partial(self._click, action.id)
                )
        menu.popup(self.board.list.viewport().mapToGlobal(place))

    def _step_part(self, step: int) -> None:
        line, part = self.board.line, self.board.part
        if line and part is not None:
            step *= -1 if is_right_to_left(line.use.example.text) else 1
            self.board.choose_part((part + step) % len(line.use.labels.parts))

    def _pick(self) -> None:
        board = self.board
        if rows := board.list.selected_rows:
            board.picked ^= {board.lines[row].id for row in rows}
            board.list.go_to(rows[-1] + 1)
            board.redraw()

    def _search(self) -> None:
        self.board.bar.search.setFocus()
        self.board.bar.search.selectAll()

    def _toggle_filler(self) -> None:
        board = self.board
        if board.bar.view.case or board.line is None:
            board.bar.change(case="", filler="")
        else:
            board.bar.change(case=board.case, filler=board.line.filler(board.case))

    def _copy(self) -> None:
        texts = (line.use.example.text for line in self.board.chosen)
        QApplication.clipboard().setText("\n".join(texts))

    def _back(self) -> None:
        """Lets go of the picks, then of a search, and then of the keyboard."""
        board = self.board
        if board.picked:
            board.picked.clear()
            board.redraw()
        elif board.bar.view.case or board.bar.view.text:
            board.bar.change(case="", filler="", text="")
        else:
            self._set_active(False)
