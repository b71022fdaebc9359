"""One run of ``window_speed``, in this tree or in release 0.1. It prints milliseconds as JSON.

python window_run.py PROJECT wall|cpu STARTED_AT
"""

import json
import statistics
import sys
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from engine.lexicon.standing import Status
from framelink_gui.store.listing import Query, Queue
from tests.framelink_gui.ui import driver
from tests.framelink_gui.ui.driver import wait_until

REPEATS = 16
READING_MS = 400
"""Between keys: a very quick annotator."""
FRAMES = ("Statement", "Arriving", "Placing", "Motion", "Giving", "Ingestion", "Cutting", "Killing")
FILTERS = (
    Query(Queue.CONFIDENT),
    Query(Queue.UNCERTAIN),
    Query(Queue.SENSITIVE),
    Query(statuses=frozenset({Status.APPROVED})),
    *(Query(min_confidence=n / 10, max_confidence=n / 10 + 0.1) for n in range(1, 5)),
    *(Query(frame=frame) for frame in FRAMES),
)
WORDS = "切る たべる hashiru write 手紙 こと 読む のむ oyogu sell 電話 時間 歩く まつ utau build"
SEARCHES = tuple(Query(text=word) for word in WORDS.split())
"""Each is asked once in a row, so that nothing that the window keeps can answer it."""


class Run:
    def __init__(self, path, on_the_clock):
        self.on_the_clock, self._awaited_cpu, self._waits_for = on_the_clock, 0.0, ()
        self.window = driver.MainWindow(driver.Preferences())
        self.window.resize(1366, 730)
        self.window.show()
        (self.window.opener if self.is_now else self.window.projects).open_at_start(path)
        wait_until(lambda: self.host and self.host.session.scene and self.host.page.list.items)
        QApplication.processEvents()

    is_now = hasattr(driver.Driver, "project_tabs")
    host = property(
        lambda self: getattr(self.window, "project_tabs" if self.is_now else "workspace")
    )
    background = property(lambda self: self.host.upkeep if self.is_now else self.host.background)

    def count_awaited_jobs(self):
        start = self.host.jobs.start

        def counted(work, progress):
            try:
                return work(progress)
            finally:
                self._awaited_cpu += time.thread_time()

        self.host.jobs.start = lambda key, work, *rest, **options: start(
            key,
            partial(counted, work) if key in ("step", *self._waits_for) else work,
            *rest,
            **options,
        )

    def clock(self):
        return time.perf_counter() if self.on_the_clock else time.thread_time() + self._awaited_cpu

    def timed(self, act, waits_for=()):
        """Median milliseconds."""
        times, jobs, backlog = [], self.host.jobs, self.host.controller.backlog
        loop, self._waits_for = QEventLoop(), waits_for
        jobs.changed.connect(loop.quit)
        for turn in range(REPEATS):
            QTimer.singleShot(READING_MS, rest := QEventLoop(), rest.quit)
            rest.exec()
            while jobs.is_running() and not self.on_the_clock:
                loop.exec()
            if self.is_now and not self.on_the_clock:
                wait_until(lambda: not self.host.page.panels.is_preparing)
            QApplication.processEvents()
            start = self.clock()
            act(turn)
            while not backlog.is_clear or any(map(jobs.is_running, waits_for)):
                loop.exec()
            QApplication.processEvents()
            times.append(1000 * (self.clock() - start))
        return statistics.median(times)

    def measure(self, app):
        ticks, ask = [], app.session.set_query
        ticker = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        ticker.timeout.connect(lambda: ticks.append(time.perf_counter()))
        ask(Query())
        app.settle()
        if self.on_the_clock:
            ticker.start()
        figures = {
            "step": self.timed(lambda _turn: app.press_ahead("Space")),
            "λ drag": self.timed(
                lambda turn: app.page.lambda_panel.plot.dragged.emit(0.3 + turn / 100)
            ),
            "decision": self.timed(lambda _turn: app.press_ahead("Return")),
            "filter": self.timed(lambda turn: ask(FILTERS[turn]), ["list"]),
            "search": self.timed(lambda turn: ask(SEARCHES[turn]), ["list"]),
            "search, with the matrix": self.timed(
                lambda turn: ask(SEARCHES[turn]), ["list", "engine"]
            ),
        }
        gaps = [1000 * (later - earlier) for earlier, later in pairwise(ticks)]
        return figures | ({"longest stall": max(gaps)} if gaps else {})

    def keep_busy(self):
        if not any(map(self.host.jobs.is_running, ("rank", "refit"))):
            self.background.refit()


def main(path, clock_name, started_at):
    on_the_clock = clock_name == "wall"
    run = Run(path, on_the_clock)
    figures = {"open": 1000 * (time.time() - started_at if on_the_clock else time.process_time())}
    app = driver.Driver(window=run.window)
    app.session.written.disconnect(run.background.note_decision)
    run.background._pause()
    app.finish_jobs()
    run.count_awaited_jobs()
    figures |= run.measure(app)
    if on_the_clock:
        prompter = QTimer(interval=50)
        prompter.timeout.connect(run.keep_busy)
        prompter.start()
        figures |= {f"{name}, while ranking": ms for name, ms in run.measure(app).items()}
        prompter.stop()
    app.close()
    print(json.dumps(figures))


if __name__ == "__main__":
    project = Path(sys.argv[1])
    with driver.private_application(project.parent):
        main(project, sys.argv[2], float(sys.argv[3]))
