"""The controls that make a query: search, queue and filters."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from engine.lexicon.link import Match
from engine.lexicon.standing import Status
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.ui.widgets.basics import plain_label
from framelink_gui.ui.widgets.wording import match_title, queue_titles, status_title

_TYPING_PAUSE_MS = 200


class _Combo(QComboBox):
    closed = Signal()
    """Its list closed. Until then, or while it is worked by keys alone, it keeps the keyboard."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)
        self.setStyleSheet("combobox-popup: 0")

    def hidePopup(self) -> None:
        was_open = self.view().isVisible()
        super().hidePopup()
        if was_open:
            self.closed.emit()


class FilterBar(QWidget):
    changed = Signal()
    finished = Signal()
    """A choice was made, so the keyboard can go back to reviewing."""

    def __init__(self, query: Query) -> None:
        super().__init__()
        self.search = QLineEdit(placeholderText=self.tr("Verb, romaji, gloss, filler, note"))
        self.search.setAccessibleName(self.tr("Search case frames"))
        self.search.setClearButtonEnabled(True)
        self.queue = self._combo(self.tr("Queue"))
        for queue, title in queue_titles().items():
            self.queue.addItem(title, queue.value)
        self.more = QToolButton()
        self.more.setCheckable(True)
        self.more.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.more.setAccessibleName(self.tr("Show the filters"))
        self._filters = self._filter_form()
        self._frames: Iterable[str] = ()
        self.more.toggled.connect(self._show_filters)
        row = QHBoxLayout()
        row.addWidget(self.queue, 1)
        row.addWidget(self.more)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.search)
        layout.addLayout(row)
        layout.addWidget(self._filters)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._announce)
        self.show_query(query)
        for edited in (self.search.textChanged, self.least.valueChanged, self.most.valueChanged):
            edited.connect(self._wait_for_pause)

    def _combo(self, name: str) -> QComboBox:
        combo = _Combo(name)
        combo.activated.connect(self._announce)
        combo.closed.connect(self.finished)
        return combo

    def _filter_form(self) -> QWidget:
        self.status = self._combo(self.tr("Status"))
        self.frame = self._combo(self.tr("Frame"))
        self.annotator = self._combo(self.tr("Annotator"))
        self.match = self._combo(self.tr("Match"))
        self._choices = (self.status, self.frame, self.match, self.annotator)
        for combo in self._choices:
            combo.addItem(self.tr("Any"), None)
        for status in Status:
            self.status.addItem(status_title(status), status.value)
        for match in Match:
            self.match.addItem(match_title(match), match.value)
        self.least, self.most = (QSpinBox(suffix="%", maximum=100, singleStep=5) for _ in range(2))
        self.least.setAccessibleName(self.tr("Lowest confidence"))
        self.most.setAccessibleName(self.tr("Highest confidence"))
        confidence = QHBoxLayout()
        for widget in (self.least, plain_label("–"), self.most):
            confidence.addWidget(widget)
        clear = QPushButton(self.tr("Clear filters"))
        clear.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        clear.clicked.connect(self.clear)
        filters = QWidget(self)
        filters.hide()
        form = QFormLayout(filters)
        form.setContentsMargins(0, 0, 0, 0)
        form.setSpacing(4)
        for combo in self._choices:
            form.addRow(combo.accessibleName(), combo)
        form.addRow(self.tr("Confidence"), confidence)
        form.addRow(clear)
        return filters

    def query(self) -> Query:
        status, match = self.status.currentData(), self.match.currentData()
        return Query(
            Queue(self.queue.currentData()),
            self.search.text().strip(),
            frozenset([Status(status)] if status else Status),
            self.frame.currentData(),
            self.annotator.currentData(),
            self.least.value() / 100,
            self.most.value() / 100,
            Match(match) if match else None,
        )

    def show_query(self, query: Query) -> None:
        self.search.setText(query.text)
        status = next(iter(query.statuses)).value if len(query.statuses) == 1 else None
        for combo, value in (
            (self.queue, query.queue.value),
            (self.status, status),
            (self.frame, query.frame),
            (self.match, query.match and query.match.value),
            (self.annotator, query.annotator),
        ):
            self.offer(combo, [value] if value else [])
            combo.setCurrentIndex(max(combo.findData(value), 0))
        self.least.setValue(round(query.min_confidence * 100))
        self.most.setValue(round(query.max_confidence * 100))
        self._count_filters()

    def offer(self, combo: QComboBox, names: Iterable[str]) -> None:
        """Add the frames or annotators that a filter lacks."""
        known = {combo.itemData(at) for at in range(combo.count())}
        for name in names:
            if name not in known:
                combo.addItem(name, name)

    def offer_frames(self, names: Iterable[str]) -> None:
        """There are over a thousand, so they wait until the filters are shown."""
        self._frames = names
        if self.more.isChecked():
            self.offer(self.frame, names)

    def _show_filters(self, shown: bool) -> None:
        self.offer_frames(self._frames)
        self._filters.setVisible(shown)

    def clear(self) -> None:
        self.show_query(Query(self.query().queue))
        self.finished.emit()
        self._announce()

    def choose_queue(self, queue: Queue) -> None:
        self.queue.setCurrentIndex(self.queue.findData(queue.value))
        self._announce()

    def toggle_filters(self) -> None:
        self.more.toggle()
        if self.more.isChecked():
            self.status.setFocus()
        else:
            self.finished.emit()

    def _count_filters(self) -> None:
        active = sum(combo.currentIndex() > 0 for combo in self._choices)
        active += (self.least.value(), self.most.value()) != (0, 100)
        self.more.setText(self.tr("Filters") + (f" ({active})" if active else ""))

    def _wait_for_pause(self) -> None:
        self._pause.start()

    def _announce(self) -> None:
        self._count_filters()
        self.changed.emit()
