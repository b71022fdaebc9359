"""Kill FrameLink at 1,000 moments of its work: python -m tests.benchmarks.kills [KILLS]"""

import sys
import tempfile
from pathlib import Path

from tests.crashes import WORK, kill_once, prepare

if __name__ == "__main__":
    of_each = int(sys.argv[1] if sys.argv[1:] else 1000) // len(WORK)
    with tempfile.TemporaryDirectory() as scratch:
        prepare(Path(scratch))
        for kind in WORK:
            kills = [kill_once(Path(scratch), kind, seed, "fork") for seed in range(of_each)]
            inside = sum(kill.inside_a_write for kill in kills)
            print(f"{kind}: {len(kills)} kills, {inside} inside its writes; none lost anything")
