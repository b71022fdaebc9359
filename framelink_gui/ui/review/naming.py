"""The annotator's name, asked for before the first thing that will carry it."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QObject, Signal

from engine.errors import FrameLinkError
from framelink_gui.curation.reviewing.checking import checked_annotator
from framelink_gui.ui.notes.translating import translated
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.review.sheets import Question
from framelink_gui.ui.shell.preferences import Preferences


class Naming(QObject):
    asking = Signal()
    changed = Signal()

    def __init__(self, session: Session, question: Question, preferences: Preferences) -> None:
        super().__init__(session)
        self._session, self._question, self._preferences = session, question, preferences
        self.known: Collection[str] = ()
        """The project's annotators."""

    @property
    def is_given(self) -> bool:
        return bool(self._preferences.text("annotator"))

    def ask(self, then: Callable[[], object] = lambda: None, fault: str = "") -> None:
        # The login name may be the same on every laptop, so it is offered only where it is in use.
        name = self._session.annotator
        hint = self.tr("Your decisions carry it. Choose one that nobody else in your team has.")
        self.asking.emit()
        self._question.ask(
            self.tr("Your name as annotator"),
            name if self.is_given or name in self.known else "",
            fault or hint,
            lambda given: self._take(given, then),
        )

    def _take(self, given: str, then: Callable[[], object]) -> None:
        try:
            self._session.annotator = checked_annotator(given)
        except FrameLinkError as error:
            self.ask(then, translated(str(error)) if given else "")
            return
        self._preferences.set("annotator", self._session.annotator)
        self.changed.emit()
        then()
