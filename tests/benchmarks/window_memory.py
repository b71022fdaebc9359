"""The window's memory after 500 key presses and after 5,000, on the starter project (Linux).

    python -m tests.benchmarks.window_memory [PRESSES]

The keys are a seeded mix of verdicts, steps, corrections, repairs and undos. The ranker is refitted
and the project ranked again as in real work. Each reading is taken once those jobs have ended.
"""

import random
import resource
import sys
import tempfile
from pathlib import Path

from framelink_gui.curation.senses.importing import create_project, starter_case_frames
from tests.framelink_gui.ui.driver import Driver, private_application

MOVES = {"Return": 5, "Space": 2, "J": 2, "K": 1, "2": 2, "A": 2, "S": 2, "W": 1, ".": 0.5}
MOVES |= {
    ",": 0.5,
    "X": 1,
    "U": 0.5,
    "Z": 1,
    "E Esc": 0.5,
    "I I I": 0.2,
    "R 0 Space Return Esc": 0.2,
}


def megabytes():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * resource.getpagesize() / 1e6


def main(presses=5000):
    chance, readings, first = random.Random(0), {}, presses // 10
    with tempfile.TemporaryDirectory() as scratch, private_application(scratch):
        path = Path(scratch) / "starter.framelink"
        create_project(path, starter_case_frames(), "ja")
        app = Driver(path)
        for goal in (first, presses // 2, presses):
            while app.presses < goal:
                app.press(chance.choices(list(MOVES), list(MOVES.values()))[0])
            app.project_tabs.upkeep.keep_up()
            app.finish_jobs()
            readings[goal] = megabytes()
            print(f"{goal:,} presses: {readings[goal]:.0f} MB", flush=True)
        app.close()
    print(f"{presses:,} against {first:,}: {readings[presses] / readings[first]:.2f} (target 1.10)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
