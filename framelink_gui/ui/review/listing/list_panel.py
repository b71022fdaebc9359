"""The case-frame list. It holds only the pages around the place where the annotator works."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from engine.lexicon.standing import Status
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Item
from framelink_gui.ui.review.listing.filter_bar import FilterBar
from framelink_gui.ui.review.panels.figures import percent
from framelink_gui.ui.review.scene import Scene
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.basics import flat_table, plain_label, wrapped
from framelink_gui.ui.widgets.wording import STATUS_MARKS, sense_title, status_color, status_title

PAGE = 45
_MARGIN = 10
"""Rows from either end at which the next page is fetched."""
_CELL_MARGINS = 7
MARK, NAME, FRAME, CONFIDENCE = range(4)
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ListPanel(QWidget):
    case_frame_chosen = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.filters = FilterBar(session.query)
        self.table = flat_table(
            self.tr("Case frames"), ["", self.tr("Case frame"), self.tr("Frame"), "%"]
        )
        self.table.headerItem().setToolTip(
            CONFIDENCE, self.tr("Confidence in the frame, in percent")
        )
        self.table.headerItem().setTextAlignment(CONFIDENCE, _RIGHT)
        self.table.setUniformRowHeights(False)
        self.table.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.table.itemPressed.connect(self._choose)
        self.table.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.empty = plain_label(
            self.tr("No case frame matches. Change the search, the queue or the filters."),
            "muted",
            wrap=True,
        )
        self.empty.hide()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.filters)
        layout.addWidget(self.empty)
        layout.addWidget(self.table, 1)
        self.items: list[Item] = []
        self._rows: dict[str, QTreeWidgetItem] = {}
        self._shown: dict[str, Item] = {}
        self._open_ends = {True: False, False: False}
        """By ``backward``: whether more rows may lie that way."""
        self._stale = True
        session.query_changed.connect(self.forget)
        session.senses_changed.connect(self.forget)
        session.scene_changed.connect(self._follow)
        session.written.connect(self.refresh)
        theme.on_change(self._restyle)
        self._follow()

    def forget(self) -> None:
        """Fetch the list afresh with the next case frame that is shown."""
        self._stale = True

    def neighbour(self, step: int) -> str | None:
        """The next row as the annotator sees it, which may no longer match the filters."""
        scene = self._session.scene
        if self._stale or scene is None or scene.item.id not in self._rows:
            return None
        at = self.table.indexOfTopLevelItem(self._rows[scene.item.id]) + step
        return self.items[at].id if 0 <= at < len(self.items) else None

    def refresh(self) -> None:
        """Bring the rows in sight up to date, where they stand."""
        first = max(self.table.verticalScrollBar().value() - _MARGIN, 0)
        ids = [item.id for item in self.items[first : first + PAGE]]
        project, query = self._session.project, self._session.query
        self._session.jobs.start(
            "rows", lambda _: browsing.items(project, ids, query), self._update, unhurried=True
        )

    def _update(self, items: dict[str, Item]) -> None:
        for item in map(self._as_on_screen, items.values()):
            row = self._rows.get(item.id)
            if row is not None and self._shown[item.id] != item:
                self._fill(row, item)

    def _agree_with(self, scene: Scene) -> None:
        """The row on screen shows the ranking on screen, which may be newer than the stored one."""
        self._update({scene.item.id: self._shown[scene.item.id]})

    def _as_on_screen(self, item: Item) -> Item:
        scene = self._session.scene
        if scene is None or scene.item.id != item.id or item.status != Status.UNDECIDED:
            return item
        draft = scene.draft(self._session.project.settings.lambda_)
        if draft.candidate is None or draft.candidate.probability is None:
            return item
        return replace(
            item, frame=draft.frame, confidence=percent(draft.candidate.probability) / 100
        )

    def _follow(self) -> None:
        scene = self._session.scene
        if scene and scene.item.id in self._rows and not self._stale:
            self._mark_current()
            self._agree_with(scene)
            return
        route, shown = self._session.route, scene.item if scene else None
        self._stale = True
        self._session.jobs.start("list", lambda _: route.around(shown, PAGE), self._replace)

    def _replace(self, items: list[Item]) -> None:
        self._open_ends = {True: False, False: False}
        self.items, self._rows, self._shown = [], {}, {}
        self.table.clear()
        self._insert(items, 0)
        self.empty.setVisible(not items)
        self._stale, self._open_ends = False, {True: bool(items), False: bool(items)}
        self._mark_current()

    def _insert(self, items: list[Item], at: int) -> int:
        # Re-ranking can move a row that is already here into a later page.
        fresh = list({item.id: item for item in items if item.id not in self._rows}.values())
        for item in fresh:
            row = self._rows[item.id] = QTreeWidgetItem()
            row.setTextAlignment(CONFIDENCE, _RIGHT)
            self._fill(row, self._as_on_screen(item))
        self.items[at:at] = fresh
        self.table.insertTopLevelItems(at, [self._rows[item.id] for item in fresh])
        return len(fresh)

    def _mark_current(self) -> None:
        scene = self._session.scene
        row = self._rows.get(scene.item.id) if scene else None
        if row is not None:
            self.table.setCurrentItem(row)
            at = self.table.indexOfTopLevelItem(row)
            for near in (min(at + 3, len(self.items) - 1), max(at - 3, 0), at):
                self.table.scrollTo(self.table.model().index(near, 0))

    def _scrolled(self) -> None:
        bar, jobs = self.table.verticalScrollBar(), self._session.jobs
        if self._stale or jobs.is_running("list"):
            return
        self.refresh()
        for backward, room in ((False, bar.maximum() - bar.value()), (True, bar.value())):
            if room <= _MARGIN and self._open_ends[backward]:
                self._extend(backward)
                return

    def _extend(self, backward: bool) -> None:
        project, query = self._session.project, self._session.query
        start = self.items[0 if backward else -1].position

        def add(items: list[Item]) -> None:
            self._open_ends[backward] = len(items) == PAGE
            top = self.table.verticalScrollBar().value()
            added = self._insert(items, 0 if backward else len(self.items))
            if backward:
                self.table.doItemsLayout()
                self.table.verticalScrollBar().setValue(top + added)

        self._session.jobs.start(
            "list", lambda _: browsing.page(project, query, start, PAGE, backward=backward), add
        )

    def _fill(self, row: QTreeWidgetItem, item: Item) -> None:
        color, status = theme.brush(status_color(item.status)), status_title(item.status)
        frame = status if item.status in (Status.NO_FRAME, Status.DISCARDED) else item.frame or "…"
        # A frame that is chosen from outside the stored ranking has no probability.
        confidence = f"{item.confidence * 100:.0f}" if item.confidence and item.frame else ""
        name = sense_title(item.id, item.predicate)
        self._shown[item.id], metrics = item, self.fontMetrics()
        name, frame = (
            wrapped(text, metrics, self.table.columnWidth(column) - _CELL_MARGINS)
            for column, text in ((NAME, name), (FRAME, frame))
        )
        for column, text in enumerate((STATUS_MARKS[item.status], name, frame, confidence)):
            row.setText(column, text)
        lines = max(name.count("\n"), frame.count("\n")) + 1
        for column in range(4):  # a known size spares Qt from measuring every cell
            row.setSizeHint(column, QSize(0, metrics.height() * lines + 1))
        row.setData(MARK, Qt.ItemDataRole.AccessibleTextRole, status)
        row.setForeground(MARK, color)
        row.setForeground(FRAME, color)
        row.setForeground(CONFIDENCE, theme.brush(theme.colors().muted))

    def _choose(self, row: QTreeWidgetItem) -> None:
        self.case_frame_chosen.emit(self.items[self.table.indexOfTopLevelItem(row)].id)

    def _restyle(self) -> None:
        self._size_columns()
        self.forget()
        self._follow()

    def _size_columns(self) -> None:
        digit = self.fontMetrics().horizontalAdvance("0")
        room = self.width() - 6 * digit - 16
        widths = [int(2.5 * digit), int(room * 0.37), int(room * 0.63), 0]
        if widths[:-1] != [self.table.columnWidth(column) for column in range(3)]:
            for column, width in enumerate(widths):
                self.table.setColumnWidth(column, width)
            for case_frame, row in self._rows.items():
                self._fill(row, self._shown[case_frame])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_columns()
