"""Kill FrameLink at 200 random moments: python -m tests.benchmarks.kills"""

import tempfile
from pathlib import Path

from tests.crashes import WORK, kill_once, prepare

KILLS_OF_EACH = 40

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        prepare(Path(scratch))
        for kind in WORK:
            runs = [kill_once(Path(scratch), kind, seed) for seed in range(KILLS_OF_EACH)]
            decisions, interrupted = map(sum, zip(*runs, strict=True))
            print(
                f"{kind}: {len(runs)} kills, {interrupted} inside a write; every file sound, "
                f"all {decisions:,} acknowledged decisions kept",
                flush=True,
            )
