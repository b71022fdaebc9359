"""The Review tab. It lays the panels out and hands them the session's state."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from engine.formats.framenet.texts import FrameText
from framelink_gui.curation.frames.texts import text_of
from framelink_gui.ui.review.arrangement import Arrangement
from framelink_gui.ui.review.asking.verb_sheet import VerbSheet
from framelink_gui.ui.review.listing.history_panel import HistoryPanel
from framelink_gui.ui.review.listing.list_panel import ListPanel
from framelink_gui.ui.review.panels.alignment_panel import AlignmentPanel
from framelink_gui.ui.review.panels.candidates_panel import CandidatesPanel
from framelink_gui.ui.review.panels.case_frame_panel import CaseFramePanel
from framelink_gui.ui.review.panels.frame_panel import FramePanel
from framelink_gui.ui.review.panels.sentences_host import SentencesHost
from framelink_gui.ui.review.panels.step_panels import StepPanels
from framelink_gui.ui.review.scene import Scene
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.review.sheets import Picker, Question, Sheet
from framelink_gui.ui.review.why.lambda_panel import LambdaPanel
from framelink_gui.ui.review.why.projection_map import ProjectionMap
from framelink_gui.ui.review.why.why_panel import WhyPanel
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.menus import KeyButton
from framelink_gui.ui.widgets.basics import Card, Tabs

_BUTTONS = (
    ("approve", "reject", "no_frame", "unsure"),
    ("find_frame", "find_role", "repair", "note", "verb", "compare"),
    ("undo", "skip", "keys"),
)


class ReviewPage(QWidget):
    definitions_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Review"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._session = session
        self.list, self.history = ListPanel(session), HistoryPanel(session)
        self.panels = StepPanels(session, self)
        self.rival = FramePanel(self.tr("The frame it is compared with"))
        self.score = WhyPanel(session)
        self.learnt = ProjectionMap()
        self.picker = Picker(self)
        self.sentences = SentencesHost(session, self.picker)
        self.side_tabs = Tabs({self.tr("Case frames"): self.list, self.tr("History"): self.history})
        self.why_tabs = Tabs(
            {
                self.tr("λ sensitivity"): self.panels.lambda_panel,
                self.tr("Why this score"): self.score,
                self.tr("Cases in English"): self.learnt,
                self.tr("Sentences"): self.sentences,
            }
        )
        self.buttons = {
            name: KeyButton(name, primary=name == "approve") for group in _BUTTONS for name in group
        }
        self._lay_out()
        self.question, self.verb = Question(self), VerbSheet(self)
        self.sheets: list[Sheet] = []
        self.pinned: str | None = None
        """The frame that stands beside the chosen one while two are compared."""
        self._texts: dict[str, FrameText | None] = {}
        self._texts_from: Scene | None = None
        self._compared_on = ""
        self._last_chosen: str | None = None
        for sheet in (self.picker, self.question, self.verb):
            self.add_sheet(sheet)
        session.is_asking = lambda: not all(sheet.isHidden() for sheet in self.sheets)
        session.lookahead.reading_waits.connect(self.refresh)
        for panel in (*self.panels.frame.both, self.rival):
            panel.definitions_wanted.connect(self.definitions_wanted)
        self.list.filters.finished.connect(self.setFocus)
        self.sentences.active_changed.connect(self._follow_keyboard)
        self.why_tabs.changed.connect(self._make_room)
        self.why_tabs.changed.connect(self.refresh)
        session.draft_changed.connect(self.refresh)
        theme.on_change(self.refresh)

    @property
    def case_frame(self) -> CaseFramePanel:
        return self.panels.case_frame.front

    @property
    def candidates(self) -> CandidatesPanel:
        return self.panels.candidates.front

    @property
    def alignment(self) -> AlignmentPanel:
        return self.panels.alignment.front

    @property
    def frame(self) -> FramePanel:
        return self.panels.frame.front

    @property
    def lambda_panel(self) -> LambdaPanel:
        return self.panels.lambda_panel.front

    def add_sheet(self, sheet: Sheet) -> None:
        self.sheets.append(sheet)
        sheet.closed.connect(self.setFocus)

    def _lay_out(self) -> None:
        panels = self.panels
        self.arrangement = Arrangement(
            _card(self.side_tabs),
            [panels.case_frame, panels.candidates, panels.alignment],
            [self._frames(), _card(self.why_tabs)],
        )
        bar = QHBoxLayout()
        bar.setSpacing(4)
        for group in _BUTTONS:
            if bar.count():
                bar.addStretch()
            for name in group:
                bar.addWidget(self.buttons[name])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 4, 6, 0)
        layout.setSpacing(5)
        layout.addWidget(self.arrangement.columns, 1)
        layout.addLayout(bar)

    def _frames(self) -> QWidget:
        pair = QWidget()
        row = QHBoxLayout(pair)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(5)
        row.addWidget(self.panels.frame, 1)
        row.addWidget(self.rival, 1)
        self.rival.hide()
        return pair

    def reset_layout(self) -> None:
        self.show_list()
        self.arrangement.reset()

    def compare(self, frame: str | None) -> None:
        """Show ``frame`` beside the chosen one, in the room of the list; None ends that."""
        self.pinned = frame
        self._make_room()
        self._compared_on = self._session.scene.item.id if self._session.scene else ""
        self.rival.setVisible(frame is not None)
        self._show_frames()

    @property
    def is_reading(self) -> bool:
        return self.why_tabs.current is self.sentences

    def toggle_sentences(self) -> None:
        """Show the concordance and give it the keyboard; if it has that, put it away."""
        if self.is_reading and self.sentences.concordance.active:
            self.show_list()
            self.setFocus()
        else:
            self.why_tabs.show_page(self.sentences)
            self.sentences.concordance.enter()

    def show_sentences_of(self, case: str, filler: str) -> None:
        self.why_tabs.show_page(self.sentences)
        self.sentences.concordance.show_filler(case, filler)

    def _follow_keyboard(self, in_sentences: bool) -> None:
        for name, button in self.buttons.items():
            button.set_key_holds(not in_sentences or name in ("undo", "keys"))
        if not in_sentences:
            self.setFocus()

    def _make_room(self) -> None:
        """Sentences, or a second frame, take the room of the list."""
        self.arrangement.lend(wide=bool(self.pinned) or self.is_reading, tall=self.is_reading)

    def show_list(self) -> None:
        if self.is_reading:
            self.why_tabs.show_page(self.panels.lambda_panel)
        self.compare(None)
        self.side_tabs.show_page(self.list)

    def toggle_history(self) -> None:
        if not self.side_tabs.isVisibleTo(self):
            self.show_list()
        self.side_tabs.show_next()

    def scroll_texts(self, pages: int) -> None:
        """Page through the case frame's sentences and the frames' descriptions together."""
        for twins in (self.panels.case_frame, self.panels.frame):
            twins.uncover()
        for panel in (self.case_frame, self.frame, self.rival):
            bar = panel.view.verticalScrollBar()
            bar.setValue(bar.value() + pages * (bar.pageStep() - bar.singleStep()))
        if self.is_reading:
            self.sentences.concordance.turn_pages(pages)

    def refresh(self) -> None:
        scene, draft = self._session.scene, self._session.draft
        if self.pinned and (scene is None or scene.item.id != self._compared_on):
            self.compare(None)
        self.panels.show(scene, draft, reading=self.is_reading)
        self._show_why()
        self._show_frames()

    def reload_texts(self) -> None:
        self._texts.clear()
        self._session.lookahead.prepare()
        self._show_frames()

    def _show_why(self) -> None:
        draft = self._session.draft
        if self.why_tabs.current is self.score:
            self.score.show_draft(draft)
        elif self.why_tabs.current is self.learnt:
            model = draft.explanation.role_model if draft else None
            self.learnt.show_projection(model.learnt() if model else None)

    def _show_frames(self) -> None:
        draft, project = self._session.draft, self._session.project
        if self.pinned and draft and draft.frame == self.pinned and self._last_chosen:
            self.pinned = self._last_chosen  # choosing the pinned frame swaps the two
        self._last_chosen = draft.frame if draft else None
        rival = replace(draft, chosen=self.pinned) if draft and self.pinned else None
        wanted = [each.frame for each in (draft, rival) if each and each.frame]
        if (scene := self._session.scene) and scene is not self._texts_from:
            self._texts, self._texts_from = dict(scene.texts), scene
        if any(name not in self._texts for name in wanted):
            self._session.jobs.start(
                "texts",
                lambda _: {name: text_of(project, name) for name in wanted},
                self._add_texts,
                on_error=lambda _error: self._add_texts(dict.fromkeys(wanted)),
            )
        panels = [(self.panels.show_frame, draft), (self.rival.show_draft, rival)]
        for show, shown in panels[: 2 if self.pinned else 1]:
            name = shown.frame if shown else None
            if name is None or name in self._texts:
                show(shown, self._texts.get(name or ""))

    def _add_texts(self, texts: dict[str, FrameText | None]) -> None:
        self._texts |= texts
        self._show_frames()


def _card(content: QWidget) -> Card:
    card = Card()
    card.body.setContentsMargins(8, 2, 8, 6)
    card.body.addWidget(content)
    return card
