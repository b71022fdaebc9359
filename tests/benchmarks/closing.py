"""Closes the window in the middle of a job, 100 times running, each time in a new process.

python -m tests.benchmarks.closing
"""

import random
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from itertools import cycle, islice
from pathlib import Path

from framelink_gui.curation import browsing
from framelink_gui.curation.importing import create_project, starter_case_frames
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking import rank_project
from tests.framelink_gui.ui.closing import JOBS
from tests.framelink_gui.ui.driver import Driver, private_application, wait_until

RUNS = 100


def close_during(job, path, seed):
    """Prints how long closing took."""
    with private_application(path.parent):
        app = Driver(path)
        app.press("Return")
        JOBS[job](app)
        moment = time.monotonic() + random.Random(seed).uniform(0, 0.5)
        # A short job is caught at once, a long one at a random moment.
        if job in ("ranking", "refitting", "evaluating"):
            wait_until(lambda: time.monotonic() > moment)
        busy = any(thread.name.startswith("framelink-") for thread in threading.enumerate())
        start = time.monotonic()
        app.window.close()
        print(time.monotonic() - start, int(busy))


def main():
    with tempfile.TemporaryDirectory() as scratch:
        template, path = Path(scratch) / "template.framelink", Path(scratch) / "run.framelink"
        create_project(template, starter_case_frames(), "ja")
        with open_project(template) as project:
            rank_project(project)
        seconds, busy, failures = [], 0, 0
        for seed, job in enumerate(islice(cycle(JOBS), RUNS)):
            shutil.copy(template, path)
            command = [sys.executable, "-m", __spec__.name, job, str(path), str(seed)]
            run = subprocess.run(command, capture_output=True, text=True, timeout=300)
            with open_project(path) as project:
                kept = browsing.totals(project).decided >= 1
            if run.returncode or run.stderr or not kept:
                failures += 1
                print(f"run {seed}, {job}: exit status {run.returncode}\n{run.stderr}")
            else:
                seconds.append(float(run.stdout.split()[0]))
                busy += int(run.stdout.split()[1])
    print(f"{RUNS - failures} of {RUNS} clean exits, {busy} of them with a worker running")
    print(f"closing took {sorted(seconds)[len(seconds) // 2]:.2f} s, at most {max(seconds):.2f} s")
    return failures


if __name__ == "__main__":
    if len(sys.argv) == 4:
        close_during(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
    else:
        sys.exit(main() > 0)
