"""The dialog that defines, changes or retires an own frame, or adds FEs to an English one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.link import Origin
from engine.lexicon.own_frames import Definition, OwnFrame
from engine.progress import Progress
from framelink_gui.curation.frames import defining
from framelink_gui.curation.frames.adopting import approvals_for
from framelink_gui.curation.frames.consequences import Consequences, consequences
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.ui.frames.effects import EffectsCard
from framelink_gui.ui.frames.forms import AdditionsForm, FrameForm
from framelink_gui.ui.frames.senses_card import SensesCard
from framelink_gui.ui.notes.translating import translated
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.messages import confirm, show_error
from framelink_gui.ui.widgets.basics import plain_label

_TYPING_PAUSE_MS = 250


class FrameEditor(QDialog):
    """Saves by itself. ``saved`` is then the frame's name, or empty if it was retired."""

    def __init__(
        self,
        project: Project,
        annotator: str,
        parent: QWidget | None = None,
        *,
        frame: str = "",
        parent_frame: str = "",
        senses: Sequence[CaseFrame] = (),
    ) -> None:
        """Without a ``frame`` it defines a new one, and offers to link the ``senses`` to it."""
        super().__init__(parent)
        self._project, self._annotator, self._frame = project, annotator, frame
        self.jobs, self.saved = Jobs(self), ""
        self._catalogue = defining.catalogue_of(project)
        found = self._catalogue.find(frame)
        self._own = found.in_force if found and isinstance(found.in_force, OwnFrame) else None
        self.form: FrameForm | AdditionsForm
        if frame and not self._own:
            self.setWindowTitle(self.tr("Add FEs to {frame}").format(frame=frame))
            self.form = AdditionsForm(self._catalogue, frame)
        else:
            self.setWindowTitle(self.tr("Edit Frame") if frame else self.tr("New Frame"))
            self.form = FrameForm(self._catalogue, self._own, parent_frame)
        self.effects = EffectsCard() if frame else None
        self.senses = SensesCard(senses) if senses else None
        self.problem = plain_label(role="warning", wrap=True)
        self._lay_out()
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._preview)
        self.form.edited.connect(self._pause.start)
        self.form.edited.connect(self.problem.clear)
        QShortcut(QKeySequence("Ctrl+Return"), self, self.save_button.click)
        self.form.begin()
        self._preview()
        if found and found.in_conflict:
            self.problem.setText(self.tr("Its definitions conflict. Saving settles that."))

    def _lay_out(self) -> None:
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._buttons.rejected.connect(self.reject)
        is_retired = bool(self._own and self._own.retired)
        self.save_button = QPushButton(self.tr("Bring Back") if is_retired else self.tr("Save"))
        self._buttons.addButton(self.save_button, QDialogButtonBox.ButtonRole.AcceptRole)
        self.save_button.setDefault(True)
        self.save_button.clicked.connect(self._save)
        self.retire_button = QPushButton(self.tr("&Retire…"), autoDefault=False)
        self.retire_button.clicked.connect(self._retire)
        columns, bottom = QHBoxLayout(), QHBoxLayout()
        columns.addWidget(self.form, 2)
        if side := self.effects or self.senses:
            columns.addWidget(side, 1)
        bottom.addWidget(self.retire_button)
        bottom.addWidget(self.problem, 1)
        bottom.addWidget(JobStrip(self.jobs, self))
        bottom.addWidget(self._buttons, alignment=Qt.AlignmentFlag.AlignBottom)
        layout = QVBoxLayout(self)
        layout.addLayout(columns, 1)
        layout.addLayout(bottom)
        self.retire_button.setVisible(bool(self._own) and not is_retired)
        self.resize(1180 if side else 820, 600)

    def _weigh(self, wanted: Sequence[Definition], progress: Progress) -> Consequences:
        versions = self._catalogue.all_versions_for(wanted)
        return consequences(self._project, self._catalogue, self._frame, versions, progress)

    def _preview(self) -> None:
        if self.effects:
            show = partial(self.effects.show_consequences, self._frame)
            work = partial(self._weigh, self.form.wanted)
            self.jobs.start("preview", work, show, on_error=self._report)

    def _save(self) -> None:
        self._ask(self.form.wanted, self.tr("Save"))

    def _retire(self) -> None:
        assert self._own
        self._ask([replace(self._own, retired=True)], self.tr("Retire"))

    def _ask(self, wanted: Sequence[Definition], action: str) -> None:
        def go_on(found: Consequences) -> None:
            if self.effects:
                self.effects.show_consequences(self._frame, found)
                advice = self.tr("Undo takes this back, and the links with it.")
                question = f"{self.effects.in_brief(found)}\n\n{advice}"
                if (found.losing or found.sentences) and not confirm(self, question, action):
                    self._allow_changes(True)
                    self._preview()
                    return
            self._write(wanted)

        self._pause.stop()
        self._allow_changes(False)
        self.jobs.start("ask", partial(self._weigh, wanted), go_on, on_error=self._fail)

    def _write(self, wanted: Sequence[Definition]) -> None:
        project, annotator = self._project, self._annotator
        senses = self.senses.ticked if self.senses else []

        def write(progress: Progress) -> str:
            versions = self._catalogue.all_versions_for(wanted)
            if not versions:
                return self._frame
            first = versions[0]
            # Whatever can fail or be cancelled comes before the first write.
            after = self._catalogue.after(versions).framenet
            approvals = approvals_for(project, after, first.frame, senses, progress)
            defining.define(project, wanted, annotator)
            if approvals:
                decide(project, approvals, annotator, Origin.BULK)
            return first.frame if first.frame in after else ""

        def close(name: str) -> None:
            self.saved = name
            self.accept()

        self.jobs.start(
            "save",
            write,
            close,
            title=self.tr("Saving"),
            usually_quick=True,
            on_error=self._fail,
            on_cancel=partial(self._allow_changes, True),
        )

    def _allow_changes(self, allowed: bool) -> None:
        for button in (self.save_button, self.retire_button):
            button.setEnabled(allowed)

    def _fail(self, error: Exception) -> None:
        self._allow_changes(True)
        self._report(error)

    def _report(self, error: Exception) -> None:
        if isinstance(error, FrameLinkError):
            self.problem.setText(translated(str(error)))
        else:
            show_error(self, error)

    def reject(self) -> None:
        """A save that is under way may still be written, and the caller must learn of it."""
        if self.jobs.is_running("save"):
            self.jobs.cancel("save")
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._pause.stop()
        self.jobs.close()
        super().done(result)
