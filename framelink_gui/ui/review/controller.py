"""What each review action does, whether it comes from a key, a menu, a button or a click."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.lexicon.link import Verdict
from framelink_gui.ui.review.asking.choosing import Chooser
from framelink_gui.ui.review.asking.verb_sheet import load_senses
from framelink_gui.ui.review.backlog import VERDICTS, Backlog
from framelink_gui.ui.review.draft import Draft
from framelink_gui.ui.review.naming import Naming
from framelink_gui.ui.review.page import ReviewPage
from framelink_gui.ui.review.repair.repairs import Repairs
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.review.verdicts import Verdicts
from framelink_gui.ui.shell.actions import CASE_KEYS
from framelink_gui.ui.shell.areas import COMMANDS
from framelink_gui.ui.widgets.wording import match_hint, match_title

_LAMBDA_STEP = 0.05
_SIGNED = frozenset(
    {*VERDICTS, "note", "verb", "bulk", "import_decisions"}
    | {"repair", "join", "rename", "discard", "add_sense"}
    | {name for name, command in COMMANDS.items() if command.on_case_frame}
)
"""What leads to a log entry under the annotator's name."""
_MOVES = frozenset(
    {"skip", "next", "previous", "undo", "redo", "search", "queue", "filters", "history"}
)
_WITHOUT_ENGINE = frozenset({"approve", "no_frame", "unsure", "sentences", "read_on", "read_back"})
"""What the stored ranking is enough for, once the annotator has had time to read it."""


def _nth_candidate(number: int, draft: Draft) -> Draft:
    candidates = draft.ranking.candidates
    return draft.choose(candidates[number].frame) if number < len(candidates) else draft


def _with_lambda(value: float, draft: Draft) -> Draft:
    return replace(draft, lambda_=round(min(max(value, 0), 1), 2))


_EDITS: dict[str, Callable[[Draft], Draft]] = {
    "candidate_down": lambda draft: draft.step_frame(1),
    "candidate_up": lambda draft: draft.step_frame(-1),
    **{f"candidate_{n + 1}": partial(_nth_candidate, n) for n in range(9)},
    **{f"case_{n + 1}": partial(Draft.next_best_role, case=n) for n in range(len(CASE_KEYS))},
    "case_down": lambda draft: draft.step_case(1),
    "case_up": lambda draft: draft.step_case(-1),
    "role_right": lambda draft: draft.step_role(1),
    "role_left": lambda draft: draft.step_role(-1),
    "unalign": lambda draft: draft.with_role(draft.active_case, None),
    "reset_roles": Draft.reset_roles,
    "matrix_view": Draft.next_view,
    "lambda_down": lambda draft: _with_lambda(draft.lambda_ - _LAMBDA_STEP, draft),
    "lambda_up": lambda draft: _with_lambda(draft.lambda_ + _LAMBDA_STEP, draft),
}


class Controller(QObject):
    passed_on = Signal(str)
    """An action that is the window's, not the Review tab's."""

    def __init__(self, session: Session, page: ReviewPage, naming: Naming) -> None:
        super().__init__(page)
        self._session, self._page, self._naming = session, page, naming
        self.verdicts = verdicts = Verdicts(session)
        self._chooser = chooser = Chooser(session, page.picker)
        self.backlog = Backlog(page, lambda: session.busy)
        self.repairs = Repairs(session, page, self.backlog)
        self.handlers: dict[str, Callable[[], object]] = {
            **{name: partial(session.edit, change) for name, change in _EDITS.items()},
            **{name: partial(verdicts.decide, verdict) for name, verdict in VERDICTS.items()},
            **{
                name: partial(chooser.ask_relative, name) for name in ("parent", "child", "sibling")
            },
            "undo": partial(verdicts.turn_back, redo=False),
            "redo": partial(verdicts.turn_back, redo=True),
            **self.repairs.handlers,
            "match": self._next_match,
            "show_reading": session.lookahead.show_reading,
            "skip": session.advance,
            "next": partial(self._move, 1),
            "previous": partial(self._move, -1),
            "find_frame": chooser.ask_frame,
            "find_role": chooser.ask_role,
            **{f"find_role_{n + 1}": partial(chooser.ask_role, n) for n in range(len(CASE_KEYS))},
            "note": self._ask_note,
            "verb": self._ask_verb,
            "compare": self._compare,
            "search": self._search,
            "queue": partial(chooser.ask_queue, page.list.filters.choose_queue),
            "filters": self._filter,
            "read_on": partial(page.scroll_texts, 1),
            "read_back": partial(page.scroll_texts, -1),
            "sentences": page.toggle_sentences,
            "history": page.toggle_history,
            "why": page.why_tabs.show_next,
            "reset_layout": page.reset_layout,
        }
        self._connect()

    def _connect(self) -> None:
        page, session, backlog = self._page, self._session, self.backlog
        session.settled.connect(backlog.resume)
        backlog.triggered.connect(self._perform)
        backlog.field_left.connect(self._apply_query)
        page.list.filters.changed.connect(self._request_query)
        page.sentences.built.connect(backlog.admit)
        page.sentences.requested.connect(self.trigger)
        self.repairs.requested.connect(self.trigger)
        page.verb.decided.connect(self.verdicts.record)
        for name, button in page.buttons.items():
            button.clicked.connect(partial(self._press, name))
        for panel in (page.list, page.history):
            panel.case_frame_chosen.connect(self.open)
        page.rival.frame_chosen.connect(self._on_screen_only(page.compare))
        for twin in (0, 1):
            self._connect_clicks(twin)

    def _connect_clicks(self, twin: int) -> None:
        panels, edit, chooser = self._page.panels, self._session.edit, self._chooser
        case_frame, candidates = panels.case_frame.both[twin], panels.candidates.both[twin]
        alignment, plot = panels.alignment.both[twin], panels.lambda_panel.both[twin]
        candidates.reading.clicked.connect(partial(self._press, "show_reading"))
        case_frame.requested.connect(self.trigger)
        for signal, slot in (
            (candidates.frame_chosen, chooser.choose_frame),
            (panels.frame.both[twin].frame_chosen, chooser.choose_frame),
            (case_frame.frame_chosen, chooser.choose_frame),
            (case_frame.case_chosen, chooser.ask_role),
            (case_frame.filler_chosen, self._choose_filler),
            (alignment.role_chosen, lambda *role: edit(lambda draft: draft.with_role(*role))),
            (alignment.view_chosen, lambda view: edit(partial(replace, wanted_view=view))),
            (plot.lambda_changed, lambda value: edit(partial(_with_lambda, value))),
        ):
            signal.connect(self._on_screen_only(slot))

    def _on_screen_only(self, slot: Callable[..., object]) -> Callable[..., None]:
        """A click means the item that was under the pointer, so it never waits for the next."""

        def click(*arguments: Any) -> None:
            if self.backlog.is_clear:
                self._dismiss_sheets()
                slot(*arguments)

        return click

    def stop(self) -> None:
        """Nothing more may reach a project that is about to close."""
        self.backlog.discard()
        self._page.list.filters.blockSignals(True)

    def trigger(self, action: str) -> None:
        self.backlog.submit(partial(self._perform, action))

    def open(self, case_frame: str) -> None:
        def show() -> None:
            self._dismiss_sheets()
            self._session.open(case_frame)

        self.backlog.submit(show)

    def _press(self, action: str, _checked: bool = False) -> None:
        self.trigger(action)

    def _perform(self, action: str) -> None:
        if any(sheet.take(action) for sheet in self._page.sheets if not sheet.isHidden()):
            return
        self._dismiss_sheets()
        if action in _SIGNED and not self._naming.is_given:
            self._naming.ask(partial(self._perform, action))
        elif action in _MOVES or (action in _WITHOUT_ENGINE and self._session.lookahead.is_seen):
            self.handlers[action]()
        elif action in self.handlers:
            self._session.lookahead.with_engine(self.handlers[action])
        else:
            self.passed_on.emit(action)

    def _dismiss_sheets(self) -> None:
        for sheet in self._page.sheets:
            sheet.dismiss()

    def _request_query(self) -> None:
        self.backlog.submit(self._apply_query)

    def _apply_query(self) -> None:
        query = self._page.list.filters.query()
        if query != self._session.query:
            self._dismiss_sheets()
            self._session.set_query(query)

    def _search(self) -> None:
        self._page.show_list()
        self._page.list.filters.search.setFocus()
        self._page.list.filters.search.selectAll()

    def _filter(self) -> None:
        self._page.show_list()
        self._page.list.filters.toggle_filters()

    def _move(self, step: int) -> None:
        if neighbour := self._page.list.neighbour(step):
            self._session.open(neighbour)
        else:
            self._session.move(backward=step < 0)

    def _ask_note(self) -> None:
        scene = self._session.scene
        note = scene.review.standing.notes.get(self._session.annotator, "") if scene else ""
        self._page.question.ask(
            self.tr("Note on {id}").format(id=scene.item.id if scene else "–"),
            note,
            self.tr("An empty note removes the old one"),
            self.verdicts.set_note,
        )

    def _next_match(self) -> None:
        self._session.edit(Draft.next_match)
        if draft := self._session.draft:
            self._session.said.emit(f"{match_title(draft.match)}: {match_hint(draft.match)}")

    def _choose_filler(self, case: str, filler: str) -> None:
        """Show its sentences or, where there are none, what can be done with it."""
        scene = self._session.scene
        if scene and scene.review.sentences:
            self._page.show_sentences_of(case, filler)
        else:
            self.repairs.wanted = case, filler
            self._perform("repair")

    def _ask_verb(self) -> None:
        session, decision = self._session, self.verdicts.decision
        shown = decision(Verdict.APPROVED) or decision(Verdict.UNSURE)
        if session.scene and shown:
            session.step(
                self.tr("Opening the verb"),
                partial(load_senses, session.project, session.scene.verb, shown.frame),
                lambda senses: self._page.verb.ask(session.project, senses, shown),
            )

    def _compare(self) -> None:
        """Pin the chosen frame's best rival beside it, or end the comparison."""
        draft = self._session.draft
        if self._page.pinned or draft is None or draft.frame is None:
            self._page.compare(None)
            return
        passed_over = draft.rejected | {draft.frame}
        rivals = (c.frame for c in draft.ranking.candidates if c.frame not in passed_over)
        self._page.compare(next(rivals, draft.frame))
