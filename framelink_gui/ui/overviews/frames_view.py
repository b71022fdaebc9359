"""The Frames view: for an English frame, the verbs that could be its lexical units."""

from functools import partial
from itertools import islice

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QLineEdit, QSplitter

from engine.lexicon.framenet import Frame
from engine.lexicon.standing import Status
from framelink_gui.curation.overviews.frame_lexicon import (
    MOST_SENSES,
    Filling,
    FrameCount,
    FrameLexicon,
    frame_counts,
    frame_lexicon,
)
from framelink_gui.curation.project import Project
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.basics import Card, ElidedLabel, plain_label
from framelink_gui.ui.widgets.overview_page import (
    Listing,
    OverviewPage,
    cases_in_brief,
    commonest,
    tint,
)
from framelink_gui.ui.widgets.wording import STATUS_MARKS, status_color, status_title

_FILLERS = 15
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class FramesView(OverviewPage):
    def __init__(self, project: Project) -> None:
        super().__init__(project, self.tr("Frames"))
        self.hint.setText(
            self.tr("Type or pick a frame. Enter goes to its verbs; Enter there reviews one.")
        )
        self._counts: dict[str, FrameCount] = {}
        self.lexicon: FrameLexicon | None = None
        right = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=5)
        columns = QSplitter(childrenCollapsible=False, handleWidth=5)
        columns.addWidget(self._frame_card())
        columns.addWidget(right)
        right.addWidget(self._verb_card())
        right.addWidget(self._element_card())
        right.setSizes([390, 240])
        columns.setSizes([360, 990])
        self.body.addWidget(columns, 1)
        self.setFocusProxy(self.search)
        theme.on_change(self._redraw)

    def _frame_card(self) -> Card:
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setPlaceholderText(self.tr("Frame name or English word"))
        self.search.setAccessibleName(self.tr("Search frames"))
        self.search.textChanged.connect(self._filter)
        self.search.installEventFilter(self)
        headings = [self.tr("Frame"), self.tr("Approved"), self.tr("Proposed")]
        self.frames = Listing(self.tr("Frames"), headings, figures=(1, 2))
        header = self.frames.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setResizeContentsPrecision(0)
        self.frames.currentItemChanged.connect(self._load_frame)
        for signal in (self.search.returnPressed, self.frames.chosen):
            signal.connect(lambda *_: self.verbs.setFocus())
        card = Card()
        card.body.addWidget(self.search)
        card.body.addWidget(self.frames)
        return card

    def _verb_card(self) -> Card:
        self.title, self.units = ElidedLabel(role="title"), ElidedLabel(role="muted")
        self.summary = plain_label(role="muted")
        headings = [self.tr("Verb"), self.tr("In English"), self.tr("Case frame")]
        headings += [self.tr("Status"), self.tr("Uses"), self.tr("FEs and fillers")]
        self.verbs = Listing(self.tr("Verbs of the frame"), headings)
        self.verbs.chosen.connect(self.case_frame_chosen)
        card = Card()
        card.header.addWidget(self.title, 1)
        card.header.addWidget(self.summary)
        card.body.addWidget(self.units)
        card.body.addWidget(self.verbs)
        return card

    def _element_card(self) -> Card:
        card = Card(self.tr("What fills each FE (• core)"))
        headings = [self.tr("FE"), self.tr("In English")]
        headings += [self.tr("In approved links"), self.tr("In proposed links")]
        self.elements = Listing(card.accessibleName(), headings)
        header = self.elements.header()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        card.body.addWidget(self.elements)
        return card

    def refresh(self) -> None:
        self.load("frames", partial(frame_counts, self.project), self._show_counts)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() not in _LIST_KEYS:
            return False
        return QApplication.sendEvent(self.frames, event)

    def _show_counts(self, counts: list[FrameCount]) -> None:
        self._counts = {count.frame: count for count in counts}
        self._list_frames(self.frames.current_key)

    def _filter(self) -> None:
        self._list_frames("")

    def _list_frames(self, current: str) -> None:
        wanted = " ".join(self.search.text().replace("_", " ").casefold().split())
        named = {name: name.replace("_", " ").casefold() for name in self._counts}
        framenet = self.project.framenet if named else None
        self.frames.start_over(self.tr("No frame has this name or this lexical unit."))
        for name in sorted(named, key=lambda name: named[name] != wanted):
            units = framenet[name].units if framenet else ()
            if wanted in named[name] or any(unit.lemma == wanted for unit in units):
                count = self._counts[name]
                figures = (f"{n:,}" if n else "" for n in (count.approved, count.proposed))
                self.frames.add([name, *figures], name)
        self.frames.go_to(current)

    def _load_frame(self) -> None:
        if frame := self.frames.current_key:
            self.load("lexicon", partial(frame_lexicon, self.project, frame), self._show_lexicon)

    def _show_lexicon(self, lexicon: FrameLexicon) -> None:
        self.lexicon = lexicon
        self._redraw()

    def _redraw(self) -> None:
        if (lexicon := self.lexicon) is None:
            return
        frame, count = self.project.framenet[lexicon.frame], self._counts[lexicon.frame]
        self.title.setText(frame.name)
        units = sorted(frame.units, key=lambda unit: (unit.pos != "v", -unit.annotations))
        self.units.setText(", ".join(unit.name for unit in units[:40]))
        summary = self.tr("Case frames: {approved:,} approved, {proposed:,} proposed").format(
            approved=count.approved, proposed=count.proposed
        )
        if max(count.approved, count.proposed) > MOST_SENSES:
            cut = self.tr("(the {count} most frequent of each are shown)")
            summary += " " + cut.format(count=MOST_SENSES)
        self.summary.setText(summary)
        self._list_verbs(lexicon)
        self._list_elements(frame, lexicon)

    def _list_verbs(self, lexicon: FrameLexicon) -> None:
        current = self.verbs.current_key
        self.verbs.start_over(
            self.tr(
                "No verb is linked to this frame or has it ranked first. "
                "To link one, open it in Review and press /."
            )
        )
        for verb in lexicon.verbs:
            names = [verb.predicate, ", ".join(verb.glosses[:4])]
            for sense in verb.senses:
                item = sense.item
                status = f"{STATUS_MARKS[item.status]} {status_title(item.status)}"
                if item.status == Status.UNDECIDED:
                    status = self.tr("Proposed, {confidence:.0%}")
                    status = status.format(confidence=item.confidence or 0)
                fillers = cases_in_brief(sense.review.case_frame, sense.roles)
                row = self.verbs.add(
                    [*names, item.id, status, f"{item.uses:,.0f}", fillers], item.id
                )
                row.setFont(0, theme.scaled(self.font(), bold=item.status == Status.APPROVED))
                tint(row, status_color(item.status), 3)
                tint(row, theme.colors().muted, 1, 4)
                names = ["", ""]
        self.verbs.fit_columns(22)
        self.verbs.go_to(current)

    def _list_elements(self, frame: Frame, lexicon: FrameLexicon) -> None:
        self.elements.start_over()
        for element in frame.elements:
            fillings = [each.get(element.name) for each in (lexicon.approved, lexicon.proposed)]
            if element.is_core or any(fillings):
                english = ", ".join(islice(element.fillers, _FILLERS))
                name = element.name + "•" * element.is_core
                row = self.elements.add([name, english, *map(_filling, fillings)])
                row.setFont(0, theme.scaled(self.font(), bold=element.is_core))
                tint(row, theme.colors().muted, 1)


def _filling(filling: Filling | None) -> str:
    if filling is None:
        return ""
    cases, fillers = commonest(filling.cases, 3), commonest(filling.fillers, _FILLERS)
    return f"{' / '.join(cases)}:  {', '.join(fillers)}"
