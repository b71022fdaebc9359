"""Splitting a project into packets, and merging packets again."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from engine.progress import Progress
from framelink_gui.curation.project import SUFFIX, Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.teams import packets as packet_files
from framelink_gui.curation.teams.conflicts import other_conflicts
from framelink_gui.curation.teams.merging import Merged, merge_projects
from framelink_gui.curation.teams.packets import Packet
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.messages import show_error
from framelink_gui.ui.widgets.basics import Card, plain_label
from framelink_gui.ui.widgets.overview_page import Listing

_MOST_PACKETS = 99
_USUAL_OVERLAP = 10


class _TeamDialog(QDialog):
    """``inputs`` above a table, and one job that can be cancelled. It stays open to report."""

    def __init__(
        self, title: str, advice: str, table: Listing, action: str, parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.jobs, self.table, self.inputs = Jobs(self), table, QWidget()
        self.outcome = plain_label(wrap=True)
        self._notes: list[str] = []
        self.jobs.noted.connect(self._notes.append)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.run_button = self._buttons.addButton(action, QDialogButtonBox.ButtonRole.AcceptRole)
        self.run_button.setDefault(True)
        self._buttons.rejected.connect(self.reject)
        card = Card()
        card.body.addWidget(table)
        layout = QVBoxLayout(self)
        layout.addWidget(plain_label(advice, "muted", wrap=True))
        for part in (self.inputs, card, self.outcome, JobStrip(self.jobs, self), self._buttons):
            layout.addWidget(part, int(part is card))
        self.resize(680, 420)

    def _run(
        self, title: str, work: Callable[[Progress], Any], report: Callable[[Any], str], stop: str
    ) -> None:
        """``report`` words the result, and ``stop`` says what a cancelled job leaves."""

        def end(outcome: str) -> None:
            self.inputs.setEnabled(True)
            self.run_button.setEnabled(True)
            self.outcome.setText("\n".join([outcome, *self._notes]))

        def succeed(result: Any) -> None:
            end(report(result))
            self._buttons.button(QDialogButtonBox.StandardButton.Close).setFocus()

        def fail(error: Exception) -> None:
            end("")
            show_error(self, error)

        self._notes.clear()
        self.outcome.clear()
        self.inputs.setEnabled(False)
        self.run_button.setEnabled(False)
        self.jobs.start(
            "run", work, succeed, title=title, on_error=fail, on_cancel=partial(end, stop)
        )

    def done(self, result: int) -> None:
        self.jobs.close()
        super().done(result)


class SplitDialog(_TeamDialog):
    def __init__(self, project: Project, parent: QWidget | None = None) -> None:
        headings = [self.tr("Packet"), self.tr("Verbs"), self.tr("Case frames")]
        headings += [self.tr("In every packet"), ""]
        super().__init__(
            self.tr("Split into Packets"),
            self.tr(
                "Each packet is a project file to send to one annotator, and holds whole verbs. "
                "The verbs that all receive let you measure agreement. This project stays as it is."
            ),
            Listing(self.tr("Packets"), headings, figures=(1, 2, 3)),
            self.tr("Split"),
            parent,
        )
        self._project, self._home = project, project.path.resolve().parent
        self._sizes: dict[str, int] = {}
        self.packets = QSpinBox(minimum=2, maximum=_MOST_PACKETS)
        self.overlap = QSpinBox(suffix="%", maximum=100, singleStep=5, value=_USUAL_OVERLAP)
        self.folder = QLineEdit(str(self._home / "packets"))
        self.folder.setAccessibleName(self.tr("Folder"))
        browse = QPushButton(self.tr("Choose…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        place = QHBoxLayout()
        place.addWidget(self.folder, 1)
        place.addWidget(browse)
        form = QFormLayout(self.inputs)
        form.setContentsMargins(0, 0, 0, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.ExpandingFieldsGrow)
        for name, box in (
            (self.tr("Packets"), self.packets),
            (self.tr("Verbs that all receive"), self.overlap),
        ):
            box.setAccessibleName(name)
            box.valueChanged.connect(self._preview)
            form.addRow(name, box)
        form.addRow(self.folder.accessibleName(), place)
        self.run_button.clicked.connect(self._split)
        self.packets.setFocus()
        self.table.start_over(self.tr("Counting the verbs…"))
        self.jobs.start("verbs", partial(browsing.verb_sizes, project), self._take_sizes)

    def _take_sizes(self, sizes: dict[str, int]) -> None:
        self._sizes = sizes
        self.packets.setMaximum(min(max(len(sizes), 2), _MOST_PACKETS))
        self._preview()

    def _choices(self) -> tuple[Path, int, float]:
        folder = self._home / Path(self.folder.text().strip().strip('"')).expanduser()
        return folder, self.packets.value(), self.overlap.value() / 100

    def _preview(self) -> None:
        if self._sizes:
            plan = partial(packet_files.plan_packets, self._project, self._sizes, *self._choices())
            self.jobs.start("plan", lambda _: plan(), self._list)

    def _list(self, packets: list[Packet]) -> None:
        self.table.start_over()
        for each in packets:
            figures = (f"{n:,}" for n in (len(each.verbs), each.case_frames, each.shared))
            self.table.add([each.path.name, *figures])
        self.table.fit_columns(40)

    def _browse(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, self.windowTitle(), str(self._home)):
            self.folder.setText(name)

    def _split(self) -> None:
        work = partial(packet_files.split_project, self._project, *self._choices())
        self._run(self.tr("Splitting"), work, self._report, self.tr("Stopped. No packet was made."))

    def _report(self, packets: list[Packet]) -> str:
        self._list(packets)
        text = self.tr(
            "The packets are in {folder}. When they come back, merge them into this file."
        )
        return text.format(folder=packets[0].path.parent)


class MergeDialog(_TeamDialog):
    def __init__(self, project: Project, parent: QWidget | None = None) -> None:
        super().__init__(
            self.tr("Merge Projects"),
            self.tr(
                "The decisions and case frames of other project files are added to this one. "
                "Those files stay as they are. Merging twice, or in another order, gives the "
                "same result. Undo does not take a merge back."
            ),
            Listing(self.tr("Files to merge"), [self.tr("File"), self.tr("Folder")]),
            self.tr("Merge"),
            parent,
        )
        self._project = project
        self._paths: list[Path] = []
        self.add_button = QPushButton(self.tr("Add Files…"))
        self.add_button.clicked.connect(self._browse)
        self.remove_button = QPushButton(self.tr("Remove"))
        self.remove_button.clicked.connect(self._remove)
        row = QHBoxLayout(self.inputs)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.add_button)
        row.addWidget(self.remove_button)
        row.addStretch()
        self.run_button.clicked.connect(self._merge)
        self.set_files([])
        self.add_button.setFocus()

    def set_files(self, paths: list[Path]) -> None:
        own = self._project.path.resolve()
        self._paths = [path for path in dict.fromkeys(map(Path.resolve, paths)) if path != own]
        self.table.start_over(self.tr("Add the packets that your annotators sent back."))
        for path in self._paths:
            self.table.add([path.name, str(path.parent)], str(path))
        self.table.fit_columns(40)
        self.table.go_to("")
        for button in (self.run_button, self.remove_button):
            button.setEnabled(bool(self._paths))

    def _browse(self) -> None:
        kinds = self.tr("FrameLink projects (*{suffix});;All files (*)").format(suffix=SUFFIX)
        folder = str(self._project.path.parent)
        if names := QFileDialog.getOpenFileNames(self, self.windowTitle(), folder, kinds)[0]:
            self.set_files([*self._paths, *map(Path, names)])
            self.run_button.setFocus()

    def _remove(self) -> None:
        self.set_files([path for path in self._paths if str(path) != self.table.current_key])

    def _merge(self) -> None:
        project, paths = self._project, self._paths

        def work(progress: Progress) -> tuple[Merged, int]:
            return merge_projects(project, paths, progress), len(other_conflicts(project))

        stop = self.tr("Stopped part way. Merge the same files again to finish.")
        self._run(self.tr("Merging"), work, lambda found: self._report(*found), stop)

    def _report(self, merged: Merged, other_conflicts: int) -> str:
        text = self.tr(
            "New verdicts, edits and notes: {entries:,}. New senses: {new:,}. "
            "Senses matched by content or changed by an edit: {matched:,}."
        )
        lines = [
            text.format(entries=merged.entries, new=merged.case_frames, matched=merged.matched)
        ]
        if merged.check_again:
            text = self.tr("Verdicts that wait in the Check again queue: {count:,}.")
            lines.append(text.format(count=merged.check_again))
        if merged.conflicts:
            text = self.tr("Case frames in conflict: {count:,}. Settle them in the Conflicts tab.")
            lines.append(text.format(count=merged.conflicts))
        if other_conflicts:
            text = self.tr("Definitions and sentence labels in the Conflicts tab: {count:,}.")
            lines.append(text.format(count=other_conflicts))
        return "\n".join(lines)
