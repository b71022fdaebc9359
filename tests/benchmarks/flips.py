"""Flip 1,000 bits of a project, one at a time: python -m tests.benchmarks.flips [BITS]"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.flips import Trial
from tests.worked_project import write_worked_project

if __name__ == "__main__":
    bits = int(sys.argv[1] if sys.argv[1:] else 1000)
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(write_worked_project(Path(scratch) / "worked.framelink"))
        outcomes = Counter(map(trial.flip_once, range(bits)))
    for part in sorted({part for part, _ in outcomes}):
        print(f"{part}: {outcomes[part, 'refused']} refused, {outcomes[part, 'harmless']} harmless")
    refused = sum(number for (_, outcome), number in outcomes.items() if outcome == "refused")
    print(
        f"Of {bits:,} flipped bits, {refused:,} were refused by export, merge and backup, "
        f"and {bits - refused:,} left the exports as they were. None gave a traceback."
    )
