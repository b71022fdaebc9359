"""The Frames view: for a frame, the verbs that could be its lexical units."""

from functools import partial
from itertools import islice

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QSplitter,
)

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
from framelink_gui.ui.frames.editor import FrameEditor
from framelink_gui.ui.sentences.valence_view import ValenceView
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.desk import Desk
from framelink_gui.ui.shell.messages import run_dialog
from framelink_gui.ui.widgets.basics import Card, ElidedLabel, Tabs, plain_label
from framelink_gui.ui.widgets.overview_page import (
    Listing,
    WritingPage,
    cases_in_brief,
    commonest,
    tint,
)
from framelink_gui.ui.widgets.wording import OWN_MARK, STATUS_MARKS, status_color, status_title

_FILLERS = 15
_ON_THE_WIDGET = Qt.ShortcutContext.WidgetShortcut
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class FramesView(WritingPage):
    def __init__(self, project: Project, desk: Desk) -> None:
        super().__init__(project, self.tr("Frames"), desk)
        self.hint.setText(
            self.tr("Type a frame. Enter goes to its verbs; there Enter reviews, V shows valences.")
        )
        self._counts: dict[str, FrameCount] = {}
        self._wanted = ""
        """The frame to go to once the list has it."""
        self.lexicon: FrameLexicon | None = None
        right = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=5)
        columns = QSplitter(childrenCollapsible=False, handleWidth=5)
        columns.addWidget(self._frame_card())
        columns.addWidget(right)
        right.addWidget(self._verb_card())
        right.addWidget(self._element_card())
        right.setSizes([350, 280])
        columns.setSizes([360, 990])
        self.body.addWidget(columns, 1)
        self.new_button = QPushButton(self.tr("&New Frame…"))
        self.edit_button = QPushButton(self.tr("E&dit…"))
        self.new_button.clicked.connect(lambda: desk.signed(partial(self._edit, "")))
        self.edit_button.clicked.connect(
            lambda: desk.signed(partial(self._edit, self.frames.current_key))
        )
        self.controls.addWidget(self.new_button)
        self.controls.addWidget(self.edit_button)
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
        self.own_only = QCheckBox(self.tr("Own") + OWN_MARK)
        self.own_only.setToolTip(self.tr("Only the project's frames, and those with added FEs"))
        self.own_only.toggled.connect(self._filter)
        card.header.addWidget(self.search, 1)
        card.header.addWidget(self.own_only)
        card.body.addWidget(self.frames)
        return card

    def _verb_card(self) -> Card:
        self.title, self.units = ElidedLabel(role="title"), ElidedLabel(role="muted")
        self.summary = plain_label(role="muted")
        headings = [self.tr("Verb"), self.tr("In English"), self.tr("Case frame")]
        headings += [self.tr("Status"), self.tr("Uses"), self.tr("FEs and fillers")]
        self.verbs = Listing(self.tr("Verbs of the frame"), headings)
        self.verbs.chosen.connect(self.case_frame_chosen)
        self.verbs.currentItemChanged.connect(self._show_valence)
        card = Card()
        card.header.addWidget(self.title, 1)
        card.header.addWidget(self.summary)
        card.body.addWidget(self.units)
        card.body.addWidget(self.verbs)
        return card

    def _element_card(self) -> Card:
        headings = [self.tr("FE"), self.tr("In English")]
        headings += [self.tr("In approved links"), self.tr("In proposed links")]
        self.elements = Listing(self.tr("What fills each FE (• core)"), headings)
        header = self.elements.header()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.valence = ValenceView(self.project, self.jobs)
        self.valence.case_frame_chosen.connect(self.case_frame_chosen)
        self.details = Tabs(
            {
                self.elements.accessibleName(): self.elements,
                self.tr("The verb's valence patterns"): self.valence,
            }
        )
        self.details.changed.connect(self._show_valence)
        QShortcut(QKeySequence("V"), self.verbs, self.details.show_next, context=_ON_THE_WIDGET)
        card = Card()
        card.body.addWidget(self.details)
        return card

    def refresh(self) -> None:
        self.load("frames", partial(frame_counts, self.project), self._show_counts)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() not in _LIST_KEYS:
            return False
        return QApplication.sendEvent(self.frames, event)

    def _show_counts(self, counts: list[FrameCount]) -> None:
        self._counts = {count.frame: count for count in counts}
        self._list_frames(self._wanted or self.frames.current_key)
        self._wanted = ""

    def _edit(self, frame: str, annotator: str) -> None:
        """A new frame starts from the one that is picked."""
        picked = self.frames.current_key
        parent = picked if picked in self.project.framenet else ""
        editor = FrameEditor(self.project, annotator, self, frame=frame, parent_frame=parent)
        if run_dialog(editor):
            self._wanted = editor.saved or frame
            self.search.clear()
            self.announce(self.tr("Saved: {frame}").format(frame=self._wanted))

    def _filter(self) -> None:
        self._list_frames("")

    def _list_frames(self, current: str) -> None:
        wanted = " ".join(self.search.text().replace("_", " ").casefold().split())
        named = {name: name.replace("_", " ").casefold() for name in self._counts}
        self.frames.start_over(self.tr("No frame has this name or this lexical unit."))
        for name in sorted(named, key=lambda name: named[name] != wanted):
            frame, count = self._frame(name), self._counts[name]
            is_own = frame.own or any(element.own for element in frame.elements)
            fits = wanted in named[name] or wanted in frame.definition.casefold()
            fits = fits or any(unit.lemma == wanted for unit in frame.units)
            if fits and (is_own or not self.own_only.isChecked()):
                figures = (f"{n:,}" if n else "" for n in (count.approved, count.proposed))
                row = self.frames.add([name + OWN_MARK * frame.own, *figures], name)
                if count.retired:
                    row.setText(1, self.tr("retired"))
                    tint(row, theme.colors().muted, 0, 1)
        self.frames.go_to(current)
        self.edit_button.setEnabled(bool(self.frames.current_key))

    def _frame(self, name: str) -> Frame:
        """A retired frame has nothing left but its name."""
        framenet = self.project.framenet
        return framenet[name] if name in framenet else Frame(name, (), (), own=True)

    def _load_frame(self) -> None:
        if frame := self.frames.current_key:
            self.load("lexicon", partial(frame_lexicon, self.project, frame), self._show_lexicon)

    def _show_lexicon(self, lexicon: FrameLexicon) -> None:
        self.lexicon = lexicon
        self._redraw()

    def _redraw(self) -> None:
        if (lexicon := self.lexicon) is None or lexicon.frame not in self._counts:
            return
        frame, count = self._frame(lexicon.frame), self._counts[lexicon.frame]
        self.title.setText(frame.name + OWN_MARK * frame.own)
        units = sorted(frame.units, key=lambda unit: (unit.pos != "v", -unit.annotations))
        names = ", ".join(unit.name for unit in units[:40])
        self.units.setText(self._origin(frame) if frame.own else names)
        summary = self.tr("Case frames: {approved:,} approved, {proposed:,} proposed").format(
            approved=count.approved, proposed=count.proposed
        )
        if max(count.approved, count.proposed) > MOST_SENSES:
            cut = self.tr("(the {count} most frequent of each are shown)")
            summary += " " + cut.format(count=MOST_SENSES)
        self.summary.setText(summary)
        self._list_verbs(lexicon)
        self._list_elements(frame, lexicon)

    def _origin(self, frame: Frame) -> str:
        if self._counts[frame.name].retired:
            return self.tr("Retired. Edit brings it back, with its links.")
        origin = self.tr("The project's own.")
        for relation in self.project.framenet.parents(frame.name):
            origin = self.tr("The project's own, under {parent}.").format(parent=relation.parent)
        return f"{origin} {frame.definition}"

    def _show_valence(self) -> None:
        if self.lexicon and self.details.current is self.valence:
            current = self.verbs.current_key
            units = ([sense.item.id for sense in verb.senses] for verb in self.lexicon.verbs)
            unit = next((ids for ids in units if current in ids), [])
            self.valence.show_unit(self.lexicon.frame, unit)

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
            if element.is_core or any(fillings) or (element.own and not frame.own):
                english = ", ".join(islice(element.fillers, _FILLERS)) or element.definition
                name = element.name + "•" * element.is_core
                name += OWN_MARK * (element.own and not frame.own)
                row = self.elements.add([name, english, *map(_filling, fillings)])
                row.setFont(0, theme.scaled(self.font(), bold=element.is_core))
                tint(row, theme.colors().muted, 1)


def _filling(filling: Filling | None) -> str:
    if filling is None:
        return ""
    cases, fillers = commonest(filling.cases, 3), commonest(filling.fillers, _FILLERS)
    return f"{' / '.join(cases)}:  {', '.join(fillers)}"
