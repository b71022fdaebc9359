"""Taking sentences out of a sense: to a new one, to another, or as misparsed."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from engine.lexicon.edits import Drop, Edit, Move, Restore, Split
from engine.lexicon.standing import Status
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.sentences.commands.questions import Questions
from framelink_gui.ui.sentences.display.board import Board


class Regrouping(QObject):
    def __init__(self, session: Session, board: Board, ask: Questions) -> None:
        super().__init__(board)
        self._session, self._board, self._ask = session, board, ask
        self.handlers: dict[str, Callable[[], object]] = {
            "split": self._split,
            "move": self._move,
            "misparsed": self._turn_misparsed,
        }

    def _uses(self, *, misparsed: bool = False) -> tuple[str, ...]:
        return tuple(line.id for line in self._board.chosen if line.misparsed == misparsed)

    def _split(self) -> None:
        if (scene := self._session.scene) and (uses := self._uses()):
            self._apply(Split(scene.item.id, uses=uses))

    def _move(self) -> None:
        scene, project, uses = self._session.scene, self._session.project, self._uses()
        if scene is None or not uses:
            return
        own = scene.review.case_frame

        def offer(senses: list[Review]) -> None:
            live = (sense for sense in senses if sense.standing.status != Status.DISCARDED)
            if others := [sense for sense in live if sense.case_frame.id != own.id]:
                self._ask.sense(
                    others, len(uses), lambda to: self._apply(Move(own.id, to, uses=uses))
                )
            else:
                self._session.said.emit(self.tr("This verb has no other sense. S splits one off."))

        self._session.step(
            self.tr("Opening the verb"), lambda _: browsing.senses_of_verb(project, own.verb), offer
        )

    def _turn_misparsed(self) -> None:
        if (scene := self._session.scene) and (uses := self._uses()):
            self._apply(Drop(scene.item.id, uses=uses))
        elif scene and (uses := self._uses(misparsed=True)):
            self._apply(Restore(scene.item.id, uses=uses))

    def _apply(self, edit: Edit) -> None:
        self._board.picked.clear()
        self._session.repair([edit])
