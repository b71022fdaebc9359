"""Closes the window in the middle of a job, 100 times running, each time in a new process.

    python -m tests.benchmarks.closing [RUNS]

Each process runs the real program to its exit. A run is clean if its exit status is 0, it prints
no warning, and the project holds the decision made just before.
"""

import os
import random
import shutil
import statistics
import sys
import tempfile
import threading
import time
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QTimer

from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.importing import create_project, starter_case_frames
from framelink_gui.ui.shell import application
from framelink_gui.ui.shell.main_window import MainWindow
from tests.framelink_gui.ui.closing import JOBS, LONG_JOBS
from tests.framelink_gui.ui.driver import Driver, private_settings, wait_until


def close_during(job, path, seed):
    """Prints how long closing took, and whether a worker was running."""

    def play(window):
        app = Driver(window=window)
        app.press("Return")
        JOBS[job](app)
        moment = time.monotonic() + random.Random(seed).uniform(0, 0.5) * (job in LONG_JOBS)
        wait_until(lambda: time.monotonic() >= moment)
        busy = any(thread.name.startswith("framelink-") for thread in threading.enumerate())
        start = time.monotonic()
        window.close()
        print(time.monotonic() - start, int(busy))

    def scripted_window(preferences):
        window = MainWindow(preferences)
        QTimer.singleShot(0, lambda: play(window))
        return window

    def fail(_parent, error):
        print(repr(error), file=sys.stderr, flush=True)
        os._exit(1)

    with (
        private_settings(path.parent),
        patch.multiple(application, MainWindow=scripted_window, show_error=fail),
    ):
        return application.run(path)


def in_new_process(job, path, seed):
    """The exit status and all output. Forking spares each run the imports."""
    with tempfile.TemporaryFile("w+") as output:
        sys.stdout.flush()
        if (child := os.fork()) == 0:
            os.dup2(output.fileno(), 1)
            os.dup2(output.fileno(), 2)
            sys.exit(close_during(job, path, seed))
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        output.seek(0)
        return status, output.read()


def main(runs):
    scratch = Path(tempfile.mkdtemp())  # with a context manager, each child would remove it
    template, path = scratch / "template.framelink", scratch / "run.framelink"
    create_project(template, starter_case_frames(), "ja")
    with open_project(template) as project:
        rank_project(project)
    seconds, busy = [], 0
    for seed, job in enumerate(islice(cycle(JOBS), runs)):
        shutil.copy(template, path)
        status, output = in_new_process(job, path, seed)
        with open_project(path) as project:
            kept = browsing.totals(project).decided >= 1
        if status or len(output.split()) != 2 or not kept:
            print(f"run {seed}, {job}: exit status {status}\n{output}")
        else:
            seconds.append(float(output.split()[0]))
            busy += int(output.split()[1])
    shutil.rmtree(scratch)
    print(f"{len(seconds)} of {runs} clean exits, {busy} of them with a worker running")
    print(f"closing took {statistics.median(seconds):.2f} s, at most {max(seconds):.2f} s")
    return len(seconds) < runs


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100))
