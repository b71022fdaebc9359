"""Why this score: each signal's share, and the English examples nearest to the sense."""

from collections.abc import Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.lexicon.case_frame import Example
from engine.progress import Progress
from framelink_gui.ui.review.draft import Draft
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.review.why.score_panel import ScorePanel
from framelink_gui.ui.widgets.basics import text_view
from framelink_gui.ui.widgets.markup import highlighted, small

_EXAMPLE_LINES = 4


class WhyPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.shares = ScorePanel()
        self.examples = text_view(self.tr("FrameNet's examples nearest to this sense"))
        self.examples.hide()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.shares, 1)
        layout.addWidget(self.examples)
        self._asked: object = None

    def show_draft(self, draft: Draft | None) -> None:
        self.shares.show_draft(draft)
        scene, project = self._session.scene, self._session.project
        asked = draft and (draft.explanation, draft.frame)
        if asked == self._asked:
            return
        self._asked = asked
        self.examples.clear()
        if not (scene and draft and (frame := draft.frame) and draft.explanation.is_read):
            self.examples.hide()
            return
        order = [element.name for element in draft.framenet[frame].elements]

        def find(progress: Progress) -> list[Example]:
            from framelink_gui.curation.ranking.refining import nearest_examples

            return nearest_examples(project, scene.item.id, frame, progress)

        def show(found: Sequence[Example]) -> None:
            if asked == self._asked:
                self._show_examples(found, order)

        jobs = self._session.jobs
        jobs.start("nearest", find, show, on_error=lambda _error: show(()), unhurried=True)

    def _show_examples(self, examples: Sequence[Example], order: list[str]) -> None:
        lines = [small(self.examples.accessibleName()), *(highlighted(e, order) for e in examples)]
        self.examples.setHtml("<br>".join(lines))
        self.examples.setFixedHeight(_EXAMPLE_LINES * self.fontMetrics().height())
        self.examples.setVisible(bool(examples))
