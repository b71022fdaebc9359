"""How long the real window takes to open, step, decide, filter, search and follow λ.

    python -m tests.benchmarks.window_speed [PROJECT...]

Each ranked Japanese project is copied and measured in a process of its own, first idle and then
while it is refitted and ranked. With no project it uses the starter set. Times run from the key
until the window is repainted.
"""

import multiprocessing
import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from engine.lexicon.standing import Status
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.curation.senses.importing import create_project, starter_case_frames
from tests.framelink_gui.ui.driver import Driver, private_application, wait_until

REPEATS = 24
READING_SECONDS = 0.3
"""Between keys: a very quick annotator."""
FILTERS = (
    Query(Queue.CONFIDENT),
    Query(frame="Statement"),
    Query(Queue.UNCERTAIN),
    Query(statuses=frozenset({Status.APPROVED})),
    Query(min_confidence=0.2, max_confidence=0.4),
    Query(Queue.SENSITIVE),
)
SEARCHES = tuple(
    Query(text=text) for text in ("切る", "たべる", "hashiru", "write", "手紙", "こと")
)


def timed(app, act):
    """Median milliseconds."""
    times = []
    for turn in range(REPEATS):
        rested = time.perf_counter() + READING_SECONDS
        wait_until(lambda rested=rested: time.perf_counter() > rested)
        start = time.perf_counter()
        act(turn)
        wait_until(lambda: app.project_tabs.controller.backlog.is_clear)
        QApplication.processEvents()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def ask(app, query):
    """Until the list and its first case frame are on screen."""
    app.session.set_query(query)
    app.settle()


def measure(app):
    ticks = []
    clock = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    clock.timeout.connect(lambda: ticks.append(time.perf_counter()))
    ask(app, Query())
    clock.start()
    drag = app.page.lambda_panel.plot.dragged
    figures = {
        "step": timed(app, lambda _turn: app.press_ahead("Space")),
        "λ drag": timed(app, lambda turn: drag.emit(0.3 + turn / 100)),
        "decision": timed(app, lambda _turn: app.press_ahead("Return")),
        "filter": timed(app, lambda turn: ask(app, FILTERS[turn % len(FILTERS)])),
        "search": timed(app, lambda turn: ask(app, SEARCHES[turn % len(SEARCHES)])),
    }
    gaps = [1000 * (later - earlier) for earlier, later in pairwise(ticks)]
    return figures | {"longest stall": max(gaps), "stalls over 100": sum(g > 100 for g in gaps)}


def keep_busy(project_tabs):
    if not any(map(project_tabs.jobs.is_running, ("rank", "refit"))):
        project_tabs.upkeep.refit()


def figures_of(project_file):
    """The project's size, and milliseconds by action."""
    with tempfile.TemporaryDirectory() as scratch, private_application(scratch):
        path = Path(shutil.copy(project_file, scratch))
        start = time.perf_counter()
        app = Driver(path)
        figures = {"open": 1000 * (time.perf_counter() - start)}
        project_tabs = app.project_tabs
        app.session.written.disconnect(project_tabs.upkeep.note_decision)
        project_tabs.jobs.cancel("rank")
        app.finish_jobs()
        figures |= measure(app)
        prompter = QTimer(interval=50)
        prompter.timeout.connect(lambda: keep_busy(project_tabs))
        prompter.start()
        figures |= {f"{name}, while ranking": ms for name, ms in measure(app).items()}
        prompter.stop()
        size = browsing.totals(app.project).total
        app.close()
    return size, figures


def main(paths):
    fresh = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, fresh, max_tasks_per_child=1) as pool:
        sizes, columns = zip(*pool.map(figures_of, paths), strict=True)
    heading = "".join(f"{size:>10,}" for size in sizes)
    print(f"{'ms, by case frames':32}{heading}{'  last ÷ first' * (len(sizes) > 1)}")
    for name, first in columns[0].items():
        row = "".join(f"{column[name]:10.0f}" for column in columns)
        compared = len(columns) > 1 and "stall" not in name
        print(f"{name:32}{row}" + (f"{columns[-1][name] / first:14.2f}" if compared else ""))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        starter = Path(folder) / "starter.framelink"
        if not sys.argv[1:]:
            create_project(starter, starter_case_frames(), "ja")
            with open_project(starter) as project:
                rank_project(project)
        main(sys.argv[1:] or [starter])
