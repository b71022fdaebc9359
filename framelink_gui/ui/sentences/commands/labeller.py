"""What the concordance's keys do to a sentence's labels. A correction also confirms the rest."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject

from engine.lexicon.case_frame import Span
from engine.lexicon.framenet import Frame
from engine.lexicon.labels import Basis, LabelledUse, Labels, Part
from engine.lexicon.link import Roles
from framelink_gui.curation.sentences import recording
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.sentences.commands.questions import Questions
from framelink_gui.ui.sentences.display.board import Board
from framelink_gui.ui.sentences.display.lines import Line
from framelink_gui.ui.sentences.display.loading import Loader


class Labeller(QObject):
    def __init__(self, session: Session, loader: Loader, board: Board, ask: Questions) -> None:
        super().__init__(board)
        self._session, self._loader, self._board, self._ask = session, loader, board, ask
        self.handlers: dict[str, Callable[[], object]] = {
            "confirm": self._confirm,
            "frame": self._ask_frame,
            "take_reading": self._take_reading,
            "no_frame": lambda: self._set_frame(self._lines, None),
            "withdraw": self._withdraw,
            "star": self._star,
            "element": self._ask_element,
            "remove": self._remove,
            "absent": self._ask_absence,
            **{f"opinion_{n + 1}": partial(self._settle, n) for n in range(9)},
        }

    @property
    def _lines(self) -> list[Line]:
        return [line for line in self._board.chosen if not line.misparsed]

    def framed(self) -> tuple[LabelledUse, Frame] | None:
        """The current line as shown, with its frame; or else says why it cannot be labelled."""
        line = self._board.line
        use = self._board.lens.labelled(line) if line else None
        if use and (frame := self._board.frame_of(use)) and line and not line.misparsed:
            return use, frame
        if line and line.misparsed:
            self._session.said.emit(self.tr("This sentence is misparsed. X brings it back."))
        elif line and line.use.basis == Basis.CONFLICT:
            self._session.said.emit(self.tr("Settle this sentence first: a digit takes one view."))
        elif line:
            self._session.said.emit(self.tr("Give this sentence a frame first, with /."))
        return None

    def _save(self, labelled: Sequence[tuple[LabelledUse, Labels]], *, go_on: bool = False) -> None:
        project, annotator = self._session.project, self._session.annotator
        new = [
            (use, labels)
            for use, labels in labelled
            if annotator not in use.checked_by or labels != use.labels
        ]
        then = self._go_on if go_on else None
        if new:
            self._loader.save(lambda: recording.label(project, new, annotator), then)
        elif then:
            then()

    def _go_on(self) -> None:
        board = self._board
        board.picked.clear()
        board.list.go_to(max([board.list.row, *board.list.selected_rows]) + 1)
        board.redraw()

    def _confirm(self) -> None:
        uses = map(self._board.lens.labelled, self._lines)
        if labelled := [(use, use.labels) for use in uses if use.frame or use.checked]:
            self._save(labelled, go_on=True)
        else:
            self.framed()

    def _settle(self, number: int) -> None:
        line = self._board.line
        if line and line.use.basis == Basis.CONFLICT and number < len(line.use.opinions):
            self._save([(line.use, line.use.opinions[number].labels)], go_on=True)

    def _ask_frame(self) -> None:
        lines, draft = self._lines, self._session.draft
        if not lines:
            self.framed()
            return
        likely: dict[str, float | None] = {**lines[0].proposal.frames} if lines[0].proposal else {}
        for candidate in draft.ranking.candidates if draft else ():
            likely.setdefault(candidate.frame, None)
        self._ask.frame(self._session.project.framenet, likely, partial(self._set_frame, lines))

    def _set_frame(self, lines: Sequence[Line], name: str | None) -> None:
        frame = self._session.project.framenet[name] if name else None
        shown = [(line, self._board.lens.labelled(line)) for line in lines]
        self._save(
            [
                (
                    use,
                    use.labels.with_frame(
                        frame, {} if use.frame == name else self._roles(line, name)
                    ),
                )
                for line, use in shown
            ]
        )

    def _roles(self, line: Line, frame: str | None) -> Roles:
        """As the reader has them, or else as the ranking would for the whole sense."""
        draft = self._session.draft
        if line.proposal and line.proposal.frame == frame:
            return line.proposal.roles
        return draft.choose(frame).roles if draft and frame else {}

    def _take_reading(self) -> None:
        framenet = self._session.project.framenet
        read = [(line.use, line.proposal) for line in self._lines if line.proposal]
        if not read:
            self._session.said.emit(self.tr("The reader has not read this sentence."))
        self._save([(use, use.labels.with_frame(framenet[p.frame], p.roles)) for use, p in read])

    def _withdraw(self) -> None:
        project, annotator = self._session.project, self._session.annotator
        if uses := [line.use for line in self._lines if line.use.opinions]:
            self._loader.save(lambda: recording.withdraw(project, uses, annotator))

    def _star(self) -> None:
        project, annotator = self._session.project, self._session.annotator
        if uses := [line.use for line in self._lines]:
            starred = not all(use.starred for use in uses)
            self._loader.save(lambda: recording.star(project, uses, starred, annotator))

    def _ask_element(self) -> None:
        if (framed := self.framed()) and (at := self._active_part()) is not None:
            use, frame = framed
            self._ask.element(
                frame,
                use.labels,
                use.example.text[slice(*use.labels.parts[at].span)],
                lambda element: self._set_element(use, at, element),
            )

    def _active_part(self) -> int | None:
        if self._board.part is None:
            self._session.said.emit(self.tr("This sentence has no argument. A adds one."))
        return self._board.part

    def _set_element(self, use: LabelledUse, at: int, element: str | None) -> None:
        """The other chosen lines of this frame get it too, for their argument of the same case."""
        labelled, case = [(use, use.labels.with_element(at, element))], use.labels.parts[at].case
        for other in map(self._board.lens.labelled, self._lines if case else ()):
            cases = [part.case for part in other.labels.parts]
            if other.example != use.example and other.frame == use.frame and case in cases:
                labelled.append((other, other.labels.with_element(cases.index(case), element)))
        self._save(labelled)

    def _remove(self) -> None:
        """An argument that a person added goes altogether."""
        if (framed := self.framed()) and (at := self._active_part()) is not None:
            use = framed[0]
            if use.labels.parts[at].case:
                self._set_element(use, at, None)
            else:
                self._save([(use, use.labels.without_part(at))])

    def _ask_absence(self) -> None:
        if framed := self.framed():
            use, frame = framed
            self._ask.absence(
                frame, use.labels, lambda mark: self._save([(use, use.labels.with_absence(*mark))])
            )

    def set_span(self, at: int | None, span: Span) -> None:
        """Move an argument's ends, or with None make a new argument."""
        if not (framed := self.framed()):
            return
        use, frame = framed
        if at is not None:
            self._save([(use, use.labels.with_span(at, span))])
            return

        def add(element: str | None) -> None:
            if element:
                labels = use.labels.with_part(Part(span, element))
                self._save([(use, labels)])

        self._ask.element(frame, use.labels, use.example.text[slice(*span)], add)
