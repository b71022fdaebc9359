"""How long the real window takes to open, step, decide and follow λ, idle and while ranking.

    python -m tests.benchmarks.window_speed [PROJECT...]

With no project it uses the starter set. A project is copied, never changed.
"""

import shutil
import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from framelink_gui.curation.importing import create_project, starter_case_frames
from tests.framelink_gui.ui.closing import JOBS
from tests.framelink_gui.ui.driver import Driver, private_application, wait_until

REPEATS = 30
READING_SECONDS = 0.15


def timed(app, act):
    """Median milliseconds from the key or the drag until the window is repainted."""
    times = []
    for turn in range(REPEATS):
        rested = time.perf_counter() + READING_SECONDS
        wait_until(lambda rested=rested: time.perf_counter() > rested)
        start = time.perf_counter()
        act(turn)
        wait_until(lambda: app.workspace.controller.backlog.is_clear)
        QApplication.processEvents()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def measure(app):
    ticks = []
    clock = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    clock.timeout.connect(lambda: ticks.append(time.perf_counter()))
    clock.start()
    drag = app.page.lambda_panel.plot.dragged
    figures = {
        "step": timed(app, lambda _turn: app.press_ahead("Space")),
        "λ drag": timed(app, lambda turn: drag.emit(0.3 + turn / 100)),
        "decision": timed(app, lambda _turn: app.press_ahead("Return")),
        "longest stall": 1000 * max(later - earlier for earlier, later in pairwise(ticks)),
    }
    return ", ".join(f"{name} {value:.0f} ms" for name, value in figures.items())


def report(path):
    start = time.perf_counter()
    app = Driver(path)
    print(f"{app.workspace.decided.text()}: open {time.perf_counter() - start:.2f} s")
    app.workspace.background.stop()
    app.session.written.disconnect(app.workspace.background.note_decision)
    app.workspace.jobs.cancel("rank")
    app.finish_jobs()
    print("  idle:   ", measure(app))
    keep_busy = QTimer(interval=50)
    keep_busy.timeout.connect(lambda: app.workspace.jobs.is_running("rank") or JOBS["ranking"](app))
    keep_busy.start()
    print("  ranking:", measure(app))
    keep_busy.stop()
    app.close()


def main(projects):
    with tempfile.TemporaryDirectory() as scratch, private_application(scratch):
        paths = [Path(shutil.copy(project, scratch)) for project in projects]
        if not paths:
            paths = [Path(scratch) / "starter.framelink"]
            create_project(paths[0], starter_case_frames(), "ja")
        for path in paths:
            report(path)


if __name__ == "__main__":
    main(sys.argv[1:])
