"""Saving what the annotator says about the case frame on screen, and taking it back."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject

from engine.lexicon.edits import REPAIRS
from engine.lexicon.link import Decision, Match, Verdict
from engine.lexicon.log import VERDICTS
from framelink_gui.curation.reviewing import deciding, history
from framelink_gui.ui.review.loading.lookahead import Ahead
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.widgets.summaries import action_summary


class Verdicts(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session

    def decision(self, verdict: Verdict) -> Decision | None:
        """The verdict on what is on screen; None if it needs a frame and there is none."""
        scene, draft = self._session.scene, self._session.draft
        if scene is None:
            return None
        bare = Decision(scene.item.id, verdict, revision=scene.review.revision)
        if verdict == Verdict.NO_FRAME or draft is None or draft.candidate is None:
            return bare if verdict in (Verdict.NO_FRAME, Verdict.UNSURE) else None
        return replace(
            bare,
            frame=draft.frame,
            roles={} if verdict == Verdict.REJECTED else draft.roles,
            method=self._session.project.settings.method,
            score=draft.score,
            match=draft.match if verdict == Verdict.APPROVED else Match.CLOSE,
        )

    def decide(self, verdict: Verdict) -> None:
        if decision := self.decision(verdict):
            self.record([decision])
        elif self._session.scene:
            self._session.said.emit(self.tr("Choose a frame first."))

    def record(self, decisions: Sequence[Decision]) -> None:
        """Save one verdict on one or more case frames, and move on unless it is a rejection."""
        session = self._session
        project, annotator, scene = session.project, session.annotator, session.scene
        own = [each for each in decisions if scene and each.case_frame == scene.item.id]
        moves_on = bool(own) and own[0].verdict != Verdict.REJECTED
        session.write(lambda _: deciding.decide(project, decisions, annotator), moves_on=moves_on)

    def set_note(self, note: str) -> None:
        session = self._session
        project, annotator, scene = session.project, session.annotator, session.scene
        if scene and note != scene.review.standing.notes.get(annotator, ""):
            session.write(lambda _: deciding.set_note(project, scene.item.id, note, annotator))

    def turn_back(self, *, redo: bool) -> None:
        """Undo or redo, and show the case frame that it concerns."""
        session, turn = self._session, history.redo if redo else history.undo
        project, annotator = session.project, session.annotator

        def turned(action: history.Action | None) -> None:
            if action is None:
                nothing = self.tr("Nothing to redo.") if redo else self.tr("Nothing to undo.")
                session.said.emit(nothing)
                return
            message = self.tr("Redone. {action}") if redo else self.tr("Undone. {action}")
            session.said.emit(message.format(action=action_summary(action)))
            self._return_to(action)

        session.step(self.tr("Saving"), lambda progress: turn(project, annotator, progress), turned)

    def _return_to(self, action: history.Action) -> None:
        session, first = self._session, action.first
        session.lookahead.ahead = Ahead()
        if first.kind in REPAIRS:
            if session.scene and session.scene.item.id in action.case_frames:
                session.route = session.route.via(session.scene.item, action.case_frames)
            session.senses_changed.emit()
        if not first.case_frame:
            session.reload()
            return
        # What was undone comes back as the draft, so that one slip is quick to mend.
        restored = first.decision() if action.undone and first.kind in VERDICTS else None
        session.open(first.case_frame, restored)
        session.written.emit()
