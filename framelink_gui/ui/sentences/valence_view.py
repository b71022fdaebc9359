"""A lexical unit's valence patterns, with their counts and sentences."""

from collections.abc import Iterable
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QSplitter, QTreeWidgetItem, QVBoxLayout, QWidget

from engine.lexicon.framenet import Frame
from engine.lexicon.labels import LabelledUse
from engine.lexicon.uses import Voice
from engine.lexicon.valence import NO_CASE, Pattern, realisations, valence_patterns
from engine.progress import Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.sentences.labelling import uses_of_unit
from framelink_gui.ui.sentences.display.line_list import LineList, Shown
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.widgets.basics import flat_table

_PATTERN = Qt.ItemDataRole.UserRole


class ValenceView(QWidget):
    case_frame_chosen = Signal(str)

    def __init__(self, project: Project, jobs: Jobs) -> None:
        super().__init__()
        self._project, self._jobs = project, jobs
        self._frame: Frame | None = None
        self._patterns: list[Pattern] = []
        self.uses: tuple[LabelledUse, ...] = ()
        headings = [self.tr("FEs, and how they are realised"), self.tr("Uses"), self.tr("Checked")]
        self.table = flat_table(self.tr("Valence patterns"), headings)
        header = self.table.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.currentItemChanged.connect(self._show_pattern)
        self.lines = LineList(self._look)
        self.lines.shows_cursor = True
        self.lines.activated.connect(
            lambda index: self.case_frame_chosen.emit(self.uses[index.row()].case_frame)
        )
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.table)
        splitter.addWidget(self.lines)
        splitter.setSizes([480, 520])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(splitter)

    def show_unit(self, frame_name: str, case_frames: Iterable[str]) -> None:
        """The unit is these case frames, linked to that frame."""
        project, ids = self._project, list(case_frames)

        def load(_progress: Progress) -> tuple[Frame | None, list[Pattern], list[Pattern]]:
            if frame_name not in project.framenet:
                return None, [], []
            frame = project.framenet[frame_name]
            uses = uses_of_unit(project, frame_name, ids)
            return frame, valence_patterns(uses, frame), realisations(uses, frame)

        self._jobs.start("valence", load, lambda found: self._show(*found))

    def _show(self, frame: Frame | None, patterns: list[Pattern], units: list[Pattern]) -> None:
        self.table.clear()
        self._frame, self._patterns = frame, []
        order = [element.name for element in frame.elements] if frame else []
        units = [unit for name in order for unit in units if unit.elements == (name,)]
        for title, some in ((self.tr("Patterns"), patterns), (self.tr("Each FE"), units)):
            if some:
                self._add_group(title, some)
        self.table.expandAll()
        self.lines.placeholder = self.tr(
            "No sentence of this unit has an FE yet. File ▸ Add Sentences adds a corpus."
        )
        self._show_pattern(None)
        if (group := self.table.topLevelItem(0)) and (first := group.child(0)):
            self.table.setCurrentItem(first)

    def _add_group(self, title: str, patterns: list[Pattern]) -> None:
        group = QTreeWidgetItem(self.table, [title])
        group.setFont(0, theme.scaled(self.font(), bold=True))
        group.setFlags(Qt.ItemFlag.ItemIsEnabled)
        for pattern in patterns:
            cells = [self._name(pattern), f"{pattern.count:,}", f"{pattern.checked or ''}"]
            item = QTreeWidgetItem(group, cells)
            item.setData(0, _PATTERN, len(self._patterns))
            for column in (1, 2):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight)
            self._patterns.append(pattern)

    def _name(self, pattern: Pattern) -> str:
        voices: dict[str, str] = {
            Voice.ACTIVE: "",
            Voice.PASSIVE: self.tr("passive"),
            Voice.CAUSATIVE: self.tr("causative"),
            Voice.CAUSATIVE_PASSIVE: self.tr("causative passive"),
            Voice.POTENTIAL: self.tr("potential"),
        }
        other = self.tr("other")
        elements = (
            f"{name}: {', '.join(other if u.realisation == NO_CASE else u.realisation for u in us)}"
            for name, us in groupby(pattern.units, lambda unit: unit.element)
        )
        voice = voices.get(pattern.voice, pattern.voice)
        return "  +  ".join(elements) + (f"  ({voice})" if voice else "")

    def _show_pattern(self, item: QTreeWidgetItem | None) -> None:
        at = item.data(0, _PATTERN) if item else None
        if at is not None or item is None:
            self.uses = () if at is None else self._patterns[at].uses
            self.lines.align_for(self.uses)
            self.lines.set_uses(self.uses)

    def _look(self, row: int) -> Shown:
        use = self.uses[row]
        mark = "✓" * use.checked + "★" * use.starred
        return Shown(use, self._frame, mark, ink=theme.colors().good)
