"""Keeps the lines of the sense on screen up to date, and has the reader read them."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, QTimer, Signal

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import Example
from engine.progress import Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import history
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.reviewing.flags import Flag
from framelink_gui.curation.sentences.proposal import Proposal
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.sentences.display.lines import Line, load_lines
from framelink_gui.ui.widgets.summaries import action_summary

_DWELL_MS = 700
"""Reading is costly, so it waits until the annotator stays with a sense."""
_READ_AT_ONCE = 25
_PAINTING_MS = 15


def _read(
    project: Project, review: Review, examples: list[Example], progress: Progress
) -> dict[str, Proposal]:
    """With no sentence left to read, the sense's place in the queue of doubts follows."""
    # Imported on the worker, since they bring the whole engine.
    from framelink_gui.curation.sentences import doubting, reading

    if not examples:
        doubting.check_link(project, review.case_frame.id, progress)
    reader = reading.sentence_reader(project, progress)
    return reader.read_sense(review, examples, progress) if reader else {}


def _load(project: Project, review: Review, progress: Progress) -> list[Line]:
    """A doubted sense comes with the readings that put it in doubt, which are at hand."""
    lines = load_lines(project, review)
    if lines and Flag.SENTENCES in review.flags:
        sample = [line.use.example for line in lines[:_READ_AT_ONCE]]
        with suppress(FrameLinkError):
            return _as_read(lines, _read(project, review, sample, progress))
    return lines


def _as_read(lines: list[Line], found: Mapping[str, Proposal]) -> list[Line]:
    return [replace(line, proposal=found[line.id]) if line.id in found else line for line in lines]


class Loader(QObject):
    loaded = Signal()
    read = Signal()
    """More lines have the reader's proposal."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.review: Review | None = None
        self.lines: list[Line] = []
        self.is_current = False
        self._request = 0
        self._proposals: dict[str, Proposal] = {}
        self._asked: set[str] = set()
        """The lines whose proposals were made under the present link and ranking."""
        self._dwell = QTimer(self, singleShot=True, interval=_DWELL_MS)
        self._dwell.timeout.connect(self._read_on)
        self._painted = QTimer(self, singleShot=True, interval=_PAINTING_MS)
        self._painted.timeout.connect(lambda: self.load(holding_keys=False))

    def expire(self) -> bool:
        """Follow the session to its scene, without loading. True if that is another sense."""
        before, scene = self.review, self._session.scene
        self.review, self.is_current = scene.review if scene else None, False
        self._request += 1
        self.pause()
        if before != self.review:
            self._asked.clear()
        if before and self.review and before.sense == self.review.sense:
            return False
        self.lines, self._proposals = [], {}
        return True

    def pause(self) -> None:
        self._dwell.stop()
        self._painted.stop()
        self._session.jobs.cancel("reading")

    def load_soon(self) -> None:
        """The sense itself is painted first, so that its sentences add nothing to a step."""
        self._painted.start()

    def load(self, *, holding_keys: bool) -> None:
        """With ``holding_keys``, the keys typed meanwhile wait for the lines."""
        session, review = self._session, self.review
        self._request += 1
        self._painted.stop()
        request, project = self._request, session.project
        if self.is_current or review is None or not review.sentences:
            self._show(request, self.lines if self.is_current else [])
        elif holding_keys and not session.busy:
            session.step(
                self.tr("Opening the sentences"),
                partial(_load, project, review),
                lambda lines: self._show(request, lines),
            )
        else:
            session.jobs.start(
                "sentences",
                partial(_load, project, review),
                lambda lines: self._show(request, lines),
            )

    def save(self, write: Callable[[], object], then: Callable[[], object] | None = None) -> None:
        """Run a function that records something of sentences, and show the outcome."""
        session, review = self._session, self.review
        project, annotator = session.project, session.annotator
        assert review is not None

        def work(_progress: Progress) -> tuple[history.Action | None, list[Line]]:
            write()
            return history.next_action(project, annotator), load_lines(project, review)

        def saved(result: tuple[history.Action | None, list[Line]]) -> None:
            self._request += 1
            self._show(self._request, result[1])
            if result[0]:
                session.said.emit(action_summary(result[0]))
            if then:
                then()
            session.written.emit()

        session.step(self.tr("Saving"), work, saved)

    def _show(self, request: int, lines: list[Line]) -> None:
        if request == self._request:
            self._proposals |= {line.id: line.proposal for line in lines if line.proposal}
            self.lines, self.is_current = _as_read(lines, self._proposals), True
            self.loaded.emit()
            if lines:
                self._dwell.start()

    def _read_on(self) -> None:
        unread = (line for line in self.lines if not (line.misparsed or line.id in self._asked))
        examples = [line.use.example for line in islice(unread, _READ_AT_ONCE)]
        if self.review:
            self._session.jobs.start(
                "reading",
                partial(_read, self._session.project, self.review, examples),
                partial(self._add, self._request),
                on_error=self._failed,
            )

    def _failed(self, error: Exception) -> None:
        """The lines keep their link's labels, and the ranking reports a missing resource."""
        if not isinstance(error, FrameLinkError):
            raise error

    def _add(self, request: int, proposals: dict[str, Proposal]) -> None:
        if request == self._request and proposals:
            self._proposals |= proposals
            self._asked.update(proposals)
            self.lines = _as_read(self.lines, proposals)
            self.read.emit()
            self._read_on()
