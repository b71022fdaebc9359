"""Time ``--help`` beside another checkout: python -m tests.benchmarks.help_speed FOLDER"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

RUNS = 7


def seconds(checkout):
    command = [sys.executable, "-m", "framelink_gui", "--help"]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    start = time.perf_counter()
    subprocess.run(command, cwd=checkout, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    checkouts = Path(__file__).parents[2], Path(sys.argv[1]).resolve()
    pairs = [[seconds(checkout) for checkout in checkouts] for _ in range(RUNS)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    print(f"--help: {ours:.2f} s, against {theirs:.2f} s; a ratio of {ours / theirs:.2f}")
