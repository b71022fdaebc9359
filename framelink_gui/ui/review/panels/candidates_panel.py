"""The ranked frames, each with its score, the score's two factors and the LUs that matched."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPixmap, QResizeEvent
from PySide6.QtWidgets import QToolButton, QTreeWidgetItem

from engine.linking.results import Candidate, Evidence
from framelink_gui.ui.review.draft import Draft
from framelink_gui.ui.review.panels.figures import (
    bar_picture,
    figure_of,
    fit_of_cases,
    percent_text,
    share_of_range,
)
from framelink_gui.ui.review.scene import Scene
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.actions import ACTIONS
from framelink_gui.ui.widgets.basics import (
    Card,
    filling_label,
    flat_table,
    keep_room_for,
    plain_tip,
)
from framelink_gui.ui.widgets.heat_map import short_number
from framelink_gui.ui.widgets.wording import HINT_MARK, frame_title

RANK, FRAME, BAR, FIGURE, VERB, CASES, UNITS = range(7)
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class CandidatesPanel(Card):
    frame_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.set_heading(self.tr("Ranked frames"))
        self.remark = filling_label(role="muted")
        self.remark.setAlignment(_RIGHT)
        self.header.addWidget(self.remark, 1)
        self.reading = QToolButton()
        self.reading.hide()
        self.reading.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.reading.setProperty("role", "offer")
        self.reading.setAccessibleName(ACTIONS["show_reading"].title)
        self.header.addWidget(self.reading)
        headings = ["", self.tr("Frame"), "", "", self.tr("Verb"), self.tr("Cases")]
        self.table = flat_table(
            self.tr("Ranked frames"), [*headings, "   " + self.tr("Closest LUs")]
        )
        titles = self.table.headerItem()
        titles.setToolTip(VERB, self.tr("Mean cosine of the verb to the frame's three closest LUs"))
        titles.setToolTip(
            BAR,
            self.tr(
                "A probability's bar runs from 0 to 100%, "
                "a score's from the last candidate to the first"
            ),
        )
        for column in (VERB, CASES):
            titles.setTextAlignment(column, _RIGHT)
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        keep_room_for(self.table.verticalScrollBar())
        self.table.itemPressed.connect(self._choose)
        self.table.verticalScrollBar().valueChanged.connect(self._fill_visible)
        self.body.addWidget(self.table, 1)
        self._calibrated: bool | None = None
        self._draft: Draft | None = None
        self._scene: Scene | None = None
        self._rows: list[tuple[str, Candidate]] = []
        self._bars: dict[int, QPixmap] = {}
        self._looks: dict[int, tuple[object, ...]] = {}

    def show_scene(self, scene: Scene | None, draft: Draft | None) -> None:
        moved = not (draft and self._draft and draft.explanation is self._draft.explanation)
        self.reading.hide()
        if scene is not self._scene:
            self._looks.clear()
        self._scene, self._draft = scene, draft
        candidates = draft.ranking.candidates if draft else ()
        self._rows = [(str(rank), candidate) for rank, candidate in enumerate(candidates, 1)]
        names = [candidate.frame for candidate in candidates]
        if draft and draft.candidate and draft.frame not in names:
            self._rows.insert(0, ("+", draft.candidate))
            names.insert(0, draft.candidate.frame)
        while self.table.topLevelItemCount() > len(self._rows):
            for by_row in (self._looks, self._bars):
                by_row.pop(self.table.topLevelItemCount() - 1, None)
            self.table.takeTopLevelItem(self.table.topLevelItemCount() - 1)
        while self.table.topLevelItemCount() < len(self._rows):
            item = QTreeWidgetItem(self.table)
            for column in (RANK, FIGURE, VERB, CASES):
                item.setTextAlignment(column, _RIGHT)
        if moved:
            self.table.scrollToTop()
        current = (
            self.table.topLevelItem(names.index(draft.frame)) if draft and draft.frame else None
        )
        if current is None:
            self.table.clearSelection()
        elif moved or not current.isSelected():
            self.table.setCurrentItem(current)
            self.table.scrollToItem(current)
        calibrated = draft is not None and draft.ranking.none_fits is not None
        if calibrated != self._calibrated:
            self._name_columns(calibrated)
        self.remark.setText(self._remark(draft) if draft else "")
        self._fill_visible()

    def offer_reading(self, read: Scene | None) -> None:
        """The second pass waits for a key, so that nothing moves under the annotator's hands."""
        frame = read.draft(self._draft.lambda_).frame if read and self._draft else None
        self.reading.setVisible(frame is not None)
        if frame is not None:
            text = self.tr("After reading: {frame} ({key})")
            self.reading.setText(
                text.format(frame=frame, key=ACTIONS["show_reading"].shortcut_label)
            )

    def _name_columns(self, calibrated: bool) -> None:
        self._calibrated, titles = calibrated, self.table.headerItem()
        titles.setText(BAR, self.tr("Probability") if calibrated else self.tr("Verb × cases"))
        titles.setToolTip(
            CASES,
            self.tr("Mean of the cases' combined scores, weighted by √frequency")
            if calibrated
            else self.tr("Sum over the cases of cosine × √frequency"),
        )

    def _remark(self, draft: Draft) -> str:
        if draft.frame is None:
            return self.tr("No candidate. Press / for another frame, or N for no frame.")
        if draft.explanation.evidence(draft.frame, draft.lambda_).subject_unmet:
            return self.tr("Ranked last: it has no core FE with fillers for the subject.")
        if draft.ranking.none_fits is None:
            return ""
        return self.tr("None of these fits: {chance}").format(
            chance=percent_text(draft.ranking.none_fits)
        )

    def _fill_visible(self) -> None:
        """Only the rows in sight ask for their evidence, which keeps a λ drag quick."""
        first = self.table.verticalScrollBar().value()
        count = self.table.viewport().height() // self.fontMetrics().height() + 1
        self._size_columns([each.frame for _, each in self._rows[first : first + count]])
        for row in range(first, min(first + count, len(self._rows))):
            if (item := self.table.topLevelItem(row)) and self._scene and self._draft:
                self._fill(row, item, self._scene, self._draft)

    def _fill(self, row: int, item: QTreeWidgetItem, scene: Scene, draft: Draft) -> None:
        rank, candidate = self._rows[row]
        name = candidate.frame
        evidence = draft.explanation.evidence(name, draft.lambda_)
        look = (name, name == draft.frame, name in draft.rejected, theme.colors(), self.font())
        if self._looks.get(row) != look:
            self._looks[row] = look
            self._describe(item, name, evidence, scene, draft)
        share = candidate.probability
        if share is None and draft.ranking.none_fits is None:
            share = share_of_range(candidate.score, draft.ranking)
        width = self.table.columnWidth(BAR) - 8
        bar = bar_picture(
            round(width * (share or 0)), width, self.devicePixelRatioF(), theme.colors()
        )
        if self._bars.get(row) is not bar:
            self._bars[row] = bar
            item.setData(BAR, Qt.ItemDataRole.DecorationRole, bar)
        item.setText(RANK, rank)
        item.setText(FIGURE, figure_of(candidate, draft.ranking))
        item.setText(CASES, fit_of_cases(evidence.alignment, draft.ranking))

    def _describe(
        self, item: QTreeWidgetItem, name: str, evidence: Evidence, scene: Scene, draft: Draft
    ) -> None:
        """The parts of a row that do not depend on λ."""
        colors = theme.colors()
        rejected, approved = name in draft.rejected, name == scene.approved_frame
        senses = ", ".join(each for each in scene.verb_links.get(name, ()) if each != scene.item.id)
        units = ", ".join(unit for unit, _cosine in evidence.matched_units)
        item.setText(
            FRAME,
            ("✓ " if approved else "✕ " if rejected else "") + frame_title(draft.framenet, name),
        )
        item.setText(VERB, short_number(evidence.similarity))
        sources = ", ".join(scene.hints.get(name, ()))
        marks = [senses and f"✓ {senses}", sources and f"{HINT_MARK} {sources}"]
        item.setText(UNITS, "   ".join(["", *filter(None, marks), units]))
        ink = colors.muted if rejected else colors.text
        inks = dict.fromkeys((RANK, VERB, CASES), colors.muted) | {
            FRAME: colors.good if approved else ink,
            FIGURE: ink,
            UNITS: colors.good if senses else colors.accent if sources else colors.muted,
        }
        for column, color in inks.items():
            item.setForeground(column, theme.brush(color))
        font = theme.scaled(self.font(), bold=name == draft.frame)
        font.setStrikeOut(rejected)
        item.setFont(FRAME, font)
        item.setToolTip(FRAME, plain_tip(name))
        cosines = (f"{unit} {short_number(cosine)}" for unit, cosine in evidence.matched_units)
        also = [self.tr("Approved for {case_frames}").format(case_frames=senses)] if senses else []
        tip = "\n".join([*also, self.tr("Cosine to the verb"), *cosines])
        item.setToolTip(UNITS, plain_tip(tip))

    def _choose(self, item: QTreeWidgetItem) -> None:
        self.frame_chosen.emit(self._rows[self.table.indexOfTopLevelItem(item)][1].frame)

    def _size_columns(self, names: list[str]) -> None:
        """The frames in sight get the room that their names need."""
        digit = self.fontMetrics().horizontalAdvance("0")
        widths = [4 * digit, 0, 11 * digit, 7 * digit, 6 * digit, 7 * digit]
        room = self.table.viewport().width() - sum(widths)
        width_of = QFontMetrics(theme.scaled(self.font(), bold=True)).horizontalAdvance
        needed = max(map(width_of, names), default=0) + 4 * digit
        widths[FRAME] = min(max(round(room * 0.51), needed), room)
        for column, width in enumerate(widths):
            if self.table.columnWidth(column) != width:
                self.table.setColumnWidth(column, width)
                self.table.header().resizeSection(UNITS, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fill_visible()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fill_visible()
        super().changeEvent(event)
