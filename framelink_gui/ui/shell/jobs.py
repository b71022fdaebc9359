"""Engine work on worker threads, with its results delivered on the GUI thread.

The GUI thread owns every QObject. A job's function gets a ``Progress``, touches no widget and
returns plain data.
"""

import gc
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from engine.errors import Cancelled
from engine.priority import hold_back, is_held_back, patient
from engine.progress import Progress
from framelink_gui.ui.shell.memory import free_old_cycles, give_back_free_pages
from framelink_gui.ui.shell.messages import show_error

_COLLECTION_INTERVAL_MS = 100
_JOBS_BETWEEN_FULL_COLLECTIONS = 60
_PATIENCE_SECONDS = 0.4
_PAINTING_SECONDS = 0.05
_LONG_JOB_SECONDS = 0.3


@dataclass(eq=False)
class _Job:
    owner: "Jobs"
    key: str
    title: str
    work: Callable[[Progress], Any]
    on_done: Callable[[Any], object] | None
    on_error: Callable[[Exception], object] | None
    on_cancel: Callable[[], object] | None
    progress: Progress | None = None
    thread: threading.Thread | None = None
    stage: tuple[str, int, int | None] = ("", 0, None)
    shown_from: float = 0.0
    delay: float = 0.0
    in_background: bool = False
    wanted: bool = True
    result: Any = None
    error: Exception | None = None


class _Courier(QObject):
    """Outlives every window, so that a worker never signals an object that is gone.

    While workers run it also takes over Python's cycle collector, which would otherwise destroy
    Qt objects on whichever thread happened to allocate.
    """

    _posted = Signal(int, str, object)

    def __init__(self) -> None:
        super().__init__()
        self.running: dict[int, _Job] = {}
        self._launched = self._collected_at = self._looked_at = 0
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._collector = QTimer(self, interval=_COLLECTION_INTERVAL_MS)
        self._collector.timeout.connect(self._collect)

    def launch(self, job: _Job) -> None:
        self._launched += 1
        number = self._launched
        progress = job.progress = Progress(
            lambda *stage: self._posted.emit(number, "stage", stage),
            lambda note: self._posted.emit(number, "note", note),
        )

        def run() -> None:
            try:
                if job.delay:
                    time.sleep(job.delay)
                    progress.check()
                with patient(0 if job.in_background else _LONG_JOB_SECONDS):
                    job.result = job.work(progress)
                    if job.in_background:
                        give_back_free_pages()
            except Exception as error:
                job.error = error
            finally:
                hold_back(_PAINTING_SECONDS)
                self._posted.emit(number, "end", None)

        if not self.running:
            gc.disable()
            self._collector.start()
        self.running[number] = job
        hold_back(_PAINTING_SECONDS)
        job.thread = threading.Thread(target=run, name=f"framelink-{job.key}")
        job.thread.start()

    def join(self, number: int) -> None:
        thread = self.running[number].thread
        assert thread is not None
        thread.join()
        del self.running[number]
        if not self.running:
            self._collector.stop()
            gc.enable()

    def _deliver(self, number: int, kind: str, content: Any) -> None:
        job = self.running.get(number)
        if job is None:
            return
        if kind == "end":
            self.join(number)
        if shiboken6.isValid(job.owner):
            job.owner._receive(job, kind, content)
        else:
            _abandon(job)
        if kind == "end":
            job.error = None  # its traceback holds the job, and all that the job worked on

    def _collect(self) -> None:
        # Not beside a repaint, which would add up to one long stall, unless keys never stop.
        is_calm, self._looked_at = self._launched == self._looked_at, self._launched
        due = _JOBS_BETWEEN_FULL_COLLECTIONS * (1 if is_calm and not is_held_back() else 3)
        if self._launched - self._collected_at >= due:
            self._collected_at = self._launched
            free_old_cycles()
        elif gc.get_count()[0] > gc.get_threshold()[0]:
            gc.collect(1)


@cache
def _courier() -> _Courier:
    return _Courier()


def _abandon(job: _Job) -> None:
    job.wanted = False
    if job.progress is not None:
        job.progress.cancel()


class Jobs(QObject):
    """A view's jobs. Those with one key run one at a time, and the latest request wins."""

    changed = Signal()
    """A job began, advanced or ended."""
    noted = Signal(str)
    """A job called ``Progress.note``."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._running: dict[str, _Job] = {}
        self._waiting: dict[str, _Job] = {}
        self._patience = QTimer(self, singleShot=True, interval=round(1200 * _PATIENCE_SECONDS))
        self._patience.timeout.connect(self.changed)

    def start(
        self,
        key: str,
        work: Callable[[Progress], Any],
        on_done: Callable[[Any], object] | None = None,
        *,
        title: str = "",
        on_error: Callable[[Exception], object] | None = None,
        on_cancel: Callable[[], object] | None = None,
        usually_quick: bool = False,
        unhurried: bool = False,
        in_background: bool = False,
    ) -> None:
        """Run ``work``, then exactly one of the callbacks, unless a later request replaces it.

        A job with a ``title`` appears in a ``JobStrip``, though one that is ``usually_quick``
        only once it drags on. With no ``on_error``, errors are shown. One that is
        ``unhurried`` first lets the window paint. Whenever a job starts or ends, those
        ``in_background`` pause for the window, and so does any other that has become long.
        """
        job = _Job(self, key, title, work, on_done, on_error, on_cancel)
        job.delay, job.in_background = _PAINTING_SECONDS * unhurried, in_background
        if usually_quick:
            job.shown_from = time.monotonic() + _PATIENCE_SECONDS
            self._patience.start()
        if key in self._running:
            _abandon(self._running[key])
            self._waiting[key] = job
        else:
            self._launch(job)

    def is_running(self, key: str | None = None) -> bool:
        return bool(self._running) if key is None else key in self._running

    def cancel(self, key: str) -> None:
        """Ask a job to stop. One that finishes all the same still delivers its result."""
        job = self._running.get(key)
        if job is not None and job.progress is not None:
            job.progress.cancel()
        waiting = self._waiting.pop(key, None)
        if waiting is not None and waiting.on_cancel is not None:
            waiting.on_cancel()

    def close(self) -> None:
        """Cancel every job and wait for it to end. No callback runs afterwards."""
        _stop({number: job for number, job in _courier().running.items() if job.owner is self})

    def shown(self) -> tuple[str, str, str, int, int | None] | None:
        """The key, title, stage, amount done and total of the newest job with a title."""
        for key, running in reversed(self._running.items()):
            job = self._waiting.get(key, running)
            if job.title and time.monotonic() >= job.shown_from:
                return (key, job.title, *job.stage)
        return None

    def _launch(self, job: _Job) -> None:
        self._running[job.key] = job
        _courier().launch(job)
        self.changed.emit()

    def _receive(self, job: _Job, kind: str, content: Any) -> None:
        if kind == "end":
            self._finish(job)
        elif job.wanted and kind == "note":
            self.noted.emit(content)
        elif job.wanted and job.title:
            job.stage = tuple(content)
            self.changed.emit()

    def _finish(self, job: _Job) -> None:
        del self._running[job.key]
        if job.key in self._waiting:
            self._launch(self._waiting.pop(job.key))
        self.changed.emit()
        if not job.wanted:
            return
        if job.error is None:
            if job.on_done is not None:
                job.on_done(job.result)
        elif isinstance(job.error, Cancelled):
            if job.on_cancel is not None:
                job.on_cancel()
        elif job.on_error is not None:
            job.on_error(job.error)
        else:
            parent = self.parent()
            show_error(parent if isinstance(parent, QWidget) else None, job.error)


def _stop(jobs: dict[int, _Job]) -> None:
    for job in jobs.values():
        _abandon(job)
        job.owner._running.clear()
        job.owner._waiting.clear()
    for number in jobs:
        _courier().join(number)
    for job in jobs.values():
        if shiboken6.isValid(job.owner):
            job.owner.changed.emit()


def close_all_jobs() -> None:
    """Cancel and join the jobs of every view, as the main window does when it closes."""
    _stop(dict(_courier().running))
