"""Work that goes on while the annotator reviews: ranking, refitting and backups."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from engine.progress import Progress
from framelink_gui.curation.library.sources import EncoderNeeded, install_encoder
from framelink_gui.curation.project import Project
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.messages import ask_to_download_encoder, show_error

_QUIET_MS = 3000
"""After a decision, how long before looking whether a refit or a backup is due."""
_REPORT_EVERY_MS = 1000


# These run on workers, and import there what the window can open without.
def _rank(project: Project, progress: Progress) -> None:
    from framelink_gui.curation.ranking import ranker

    ranker.rank_project(project, progress, may_download=False)


def _refine(project: Project, progress: Progress) -> None:
    from framelink_gui.curation.ranking import refining

    refining.refine_project(project, progress)


def _refit(project: Project, progress: Progress) -> None:
    from framelink_gui.curation.ranking import ranker

    ranker.refit(project, progress, may_download=False)


def _back_up(project: Project, progress: Progress) -> None:
    from framelink_gui.curation import safekeeping

    safekeeping.back_up(project, progress)


def _refit_and_backup_due(project: Project, _progress: Progress) -> tuple[bool, bool]:
    from framelink_gui.curation import safekeeping
    from framelink_gui.curation.ranking import ranker

    return ranker.refit_due(project), safekeeping.backup_due(project)


class Upkeep(QObject):
    advanced = Signal()
    """Stored rankings changed."""
    refitted = Signal()
    encoder_installed = Signal()
    said = Signal(str)

    def __init__(self, project: Project, jobs: Jobs, parent: QWidget) -> None:
        super().__init__(parent)
        self._project, self._jobs, self._view = project, jobs, parent
        self._paused = self._encoder_offered = False
        self._upkeep = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._upkeep.timeout.connect(self.keep_up)
        self._ticker = QTimer(self, interval=_REPORT_EVERY_MS)
        self._ticker.timeout.connect(self.advanced)

    def stop(self) -> None:
        self._upkeep.stop()
        self._ticker.stop()

    def resume(self) -> None:
        """At the annotator's request, which also offers the encoder again."""
        self._encoder_offered = False
        self.rank()

    def rank(self) -> None:
        self._paused = False
        self._ticker.start()
        self._jobs.start(
            "rank",
            partial(_rank, self._project),
            self._refine,
            title=self.tr("In the background"),
            on_error=self._ranking_failed,
            on_cancel=self._pause,
            usually_quick=True,
            in_background=True,
        )

    def _refine(self, _none: None) -> None:
        """The second pass, which a later ranking interrupts and then resumes."""
        self.advanced.emit()
        self._jobs.start(
            "rank",
            partial(_refine, self._project),
            lambda _none: self._ranking_ended(),
            title=self.tr("In the background"),
            on_error=self._ranking_failed,
            on_cancel=self._pause,
            usually_quick=True,
            in_background=True,
        )

    def note_decision(self) -> None:
        if not self._upkeep.isActive():
            self._upkeep.start()

    def keep_up(self) -> None:
        self._jobs.start("due", partial(_refit_and_backup_due, self._project), self._catch_up)

    def _catch_up(self, due: tuple[bool, bool]) -> None:
        if due[0] and not self._paused and not self._jobs.is_running("refit"):
            self.refit()
        if due[1] and not self._jobs.is_running("backup"):
            self._jobs.start("backup", partial(_back_up, self._project), in_background=True)

    def refit(self) -> None:
        self._jobs.start(
            "refit",
            partial(_refit, self._project),
            self._refitted,
            title=self.tr("Updating the ranker"),
            on_error=self.report,
            on_cancel=self._pause,
            in_background=True,
        )

    def report(self, error: Exception) -> None:
        """Show an error. For a missing encoder, offer the download, but only once."""
        if not isinstance(error, EncoderNeeded):
            show_error(self._view, error)
        elif not self._encoder_offered:
            self._encoder_offered = True
            if ask_to_download_encoder(self._view, error.size):
                title = self.tr("Downloading the encoder")
                self._jobs.start("encoder", install_encoder, self._installed, title=title)
            else:
                self._pause()

    def _refitted(self, _none: None) -> None:
        self.refitted.emit()
        self.rank()

    def _installed(self, _result: object) -> None:
        self.encoder_installed.emit()
        self.rank()

    def _ranking_ended(self) -> None:
        self._ticker.stop()
        self.advanced.emit()

    def _ranking_failed(self, error: Exception) -> None:
        self._paused = True
        self._ranking_ended()
        self.report(error)

    def _pause(self) -> None:
        self._paused = True
        self._jobs.cancel("rank")
        self._ranking_ended()
        self.said.emit(self.tr("Ranking is paused. Engine ▸ Resume Ranking continues it."))
