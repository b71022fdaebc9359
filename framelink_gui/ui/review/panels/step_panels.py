"""The panels that change at every step. Each has a twin, drawn ahead for the next case frame."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer

from engine.formats.framenet.texts import FrameText
from framelink_gui.ui.review.draft import Draft
from framelink_gui.ui.review.panels.alignment_panel import AlignmentPanel
from framelink_gui.ui.review.panels.candidates_panel import CandidatesPanel
from framelink_gui.ui.review.panels.case_frame_panel import CaseFramePanel
from framelink_gui.ui.review.panels.frame_panel import FramePanel
from framelink_gui.ui.review.scene import Scene
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.review.why.lambda_panel import LambdaPanel
from framelink_gui.ui.widgets.twins import Twins

Filling = tuple[Twins[Any], Callable[..., object], tuple[object, ...]]
"""Twins, the method that fills one, and its arguments."""


class StepPanels(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.case_frame, self.candidates = Twins(CaseFramePanel), Twins(CandidatesPanel)
        self.alignment, self.lambda_panel = Twins(AlignmentPanel), Twins(LambdaPanel, on_card=True)
        self.frame = Twins(partial(FramePanel, self.tr("The chosen frame")))
        self._with_examples = True
        self._to_prepare: deque[Filling] = deque()
        # One panel at a time, so that a key never waits for all of them.
        self._idle = QTimer(self, singleShot=True, interval=2)
        self._idle.timeout.connect(self._prepare_one)
        session.lookahead.looked.connect(self._prepare)

    @property
    def is_preparing(self) -> bool:
        return bool(self._to_prepare)

    def show(self, scene: Scene | None, draft: Draft | None, *, reading: bool) -> None:
        """``reading``: the concordance is shown, and has the sentences."""
        self._with_examples = not reading
        self._to_prepare.clear()
        for twins, fill, content in self._fillings(scene, draft):
            if twins is not self.lambda_panel or not twins.isHidden():
                twins.display(fill, *content)
        if read := self._session.lookahead.reading:
            self.candidates.front.offer_reading(read)

    def show_frame(self, draft: Draft | None, text: FrameText | None) -> None:
        self.frame.display(FramePanel.show_draft, draft, text)

    def _fillings(self, scene: Scene | None, draft: Draft | None) -> list[Filling]:
        lambda_ = self._session.project.settings.lambda_
        return [
            (self.case_frame, CaseFramePanel.show_scene, (scene, draft, self._with_examples)),
            (self.candidates, CandidatesPanel.show_scene, (scene, draft)),
            (self.alignment, AlignmentPanel.show_draft, (draft,)),
            (self.lambda_panel, LambdaPanel.show_draft, (draft, lambda_)),
        ]

    def _prepare(self) -> None:
        if scene := self._session.lookahead.ahead.undecided:
            draft = self._session.draft_for(scene)
            described = (draft, scene.texts.get(draft.frame or ""))
            self._to_prepare = deque(self._fillings(scene, draft))
            self._to_prepare.append((self.frame, FramePanel.show_draft, described))
            self._idle.start()

    def _prepare_one(self) -> None:
        if self._to_prepare and not self._session.busy:
            twins, fill, content = self._to_prepare.popleft()
            twins.prepare(fill, *content)
            self._idle.start()
        else:
            self._to_prepare.clear()
