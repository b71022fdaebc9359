"""The picker's questions: another frame, a related frame, a case's FE, and a queue."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtCore import QObject

from framelink_gui.curation.reviewing.browsing import Queue
from framelink_gui.ui.review.draft import Draft
from framelink_gui.ui.review.frame_search import find_frames, name_match, relatives
from framelink_gui.ui.review.panels.figures import figure_of
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.review.sheets import Choice, Picker
from framelink_gui.ui.widgets.heat_map import short_number
from framelink_gui.ui.widgets.wording import element_title, frame_title, queue_hints, queue_titles

_DIGIT_CANDIDATES = 9


def _narrowed(choices: list[Choice], text: str) -> list[Choice]:
    fits = [(name_match(text, choice.name), at) for at, choice in enumerate(choices)]
    return [choices[at] for _fit, at in sorted((fit, at) for fit, at in fits if fit is not None)]


class Chooser(QObject):
    def __init__(self, session: Session, picker: Picker) -> None:
        super().__init__(picker)
        self._session, self._picker = session, picker

    def choose_frame(self, frame: str) -> None:
        self._session.edit(lambda draft: draft.choose(frame))

    def _frame_headings(self, draft: Draft, last: str) -> list[str]:
        scale = self.tr("Score") if draft.ranking.none_fits is None else self.tr("Probability")
        return [self.tr("Frame"), scale, last]

    def ask_frame(self) -> None:
        draft = self._session.draft
        figures = (
            {c.frame: figure_of(c, draft.ranking) for c in draft.ranking.candidates}
            if draft
            else {}
        )

        def find(text: str) -> list[Choice]:
            if draft is None:
                return []
            found = [(name, list[str]()) for name in list(figures)[_DIGIT_CANDIDATES:]]
            if text.strip():
                found = find_frames(draft.framenet, text, list(figures))
            return [
                Choice(
                    name,
                    frame_title(draft.framenet, name),
                    figures.get(name, ""),
                    ", ".join(units or _verbs(draft, name)),
                )
                for name, units in found[:50]
            ]

        # Opened even with nothing to offer, or the letters typed next would act as keys.
        self._picker.ask(
            self.tr("Another frame"),
            self.tr("Type part of a frame's name, or an English word"),
            self._frame_headings(draft, self.tr("Lexical units")) if draft else [],
            find,
            self.choose_frame,
        )

    def ask_relative(self, direction: str) -> None:
        draft = self._session.draft
        if draft is None or draft.frame is None:
            return
        title, lack = {
            "parent": (self.tr("Parents of {frame}"), self.tr("{frame} has no parent frame.")),
            "child": (self.tr("Children of {frame}"), self.tr("{frame} has no child frame.")),
            "sibling": (self.tr("Siblings of {frame}"), self.tr("{frame} has no sibling frame.")),
        }[direction]
        related = relatives(draft.framenet, draft.frame, direction)
        candidates = [draft.explanation.candidate(name, draft.lambda_) for name in related]
        candidates.sort(key=lambda candidate: -candidate.score)
        choices = [
            Choice(
                c.frame,
                frame_title(draft.framenet, c.frame),
                figure_of(c, draft.ranking),
                related[c.frame],
            )
            for c in candidates
        ]
        if not choices:
            self._session.said.emit(lack.format(frame=draft.frame))
        elif len(choices) == 1:
            self.choose_frame(choices[0].value)
        else:
            self._picker.ask(
                title.format(frame=draft.frame),
                self.tr("Type to narrow the list"),
                self._frame_headings(draft, self.tr("Relation")),
                lambda text: _narrowed(choices, text),
                self.choose_frame,
            )

    def ask_role(self, case: int | None = None) -> None:
        draft = self._session.draft
        if draft is None or draft.frame is None or draft.matrix is None:
            return
        at = draft.active_case if case is None else case
        if at >= len(draft.cases):
            return
        values = dict(zip(draft.matrix.elements, draft.matrix.views[draft.view][at], strict=True))
        elements = {element.name: element for element in draft.framenet[draft.frame].elements}

        def choice(name: str | None) -> Choice:
            if name is None:
                return Choice(None, self.tr("unaligned"), short_number(draft.lambda_))
            fillers = ", ".join(islice(elements[name].fillers, 6))
            return Choice(name, element_title(elements[name]), short_number(values[name]), fillers)

        choices = [choice(name) for name in draft.preferences(at)]
        self._picker.ask(
            self.tr("FE of {frame} for {case}").format(frame=draft.frame, case=draft.cases[at]),
            self.tr("Type to narrow the list"),
            [self.tr("FE (• core)"), self.tr("In the matrix"), self.tr("Typical fillers")],
            lambda text: _narrowed(choices, text),
            lambda element: self._session.edit(lambda now: now.with_role(at, element)),
        )

    def ask_queue(self, on_choice: Callable[[Queue], object]) -> None:
        hints = queue_hints()
        choices = [
            Choice(queue, title, "", hints[queue]) for queue, title in queue_titles().items()
        ]
        self._picker.ask(
            self.tr("What to review next"),
            self.tr("Type to narrow the list"),
            [self.tr("Queue"), "", ""],
            lambda text: _narrowed(choices, text),
            on_choice,
        )


def _verbs(draft: Draft, frame: str) -> list[str]:
    units = sorted(
        draft.framenet[frame].units, key=lambda unit: (unit.pos != "v", -unit.annotations)
    )
    return [unit.name for unit in units[:6]]
