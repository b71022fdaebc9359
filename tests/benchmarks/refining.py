"""What the second pass costs: python -m tests.benchmarks.refining SHARED [CASE_FRAMES]

The Japanese set's most frequent case frames, which are the dearest, with no reading cached.
"""

import os
import resource
import statistics
import sys
import tempfile
import time
from heapq import nlargest
from pathlib import Path

from engine.formats.case_frames.reading import read_case_frames
from engine.lexicon.settings import Settings
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.ranking.refining import refine, refine_project
from framelink_gui.curation.senses.importing import create_project
from tests.benchmarks.scale import private_cache

ON_SCREEN = 10


def cpu_seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def main(folder, shared, count=100):
    real = read_case_frames(Path(shared, "data/linking/ja/case-frames.jsonl"), "ja")
    case_frames = nlargest(int(count), real, key=lambda each: each.uses)
    os.environ["XDG_CACHE_HOME"] = str(private_cache(folder))
    create_project(folder / "a.framelink", case_frames, "ja", Settings())
    with open_project(folder / "a.framelink") as project:
        rank_project(project)
        first, *rest = (cpu_seconds(refine, project, [c.id]) for c in case_frames[: ON_SCREEN + 1])
        print(f"The first one on screen, with loading the reader: {first:.2f} CPU s")
        print(f"The next: a median of {statistics.median(rest):.2f} CPU s, at most {max(rest):.2f}")
        seconds = cpu_seconds(refine_project, project) + sum(rest)
    print(f"The whole pass, with offered splits: {seconds / len(case_frames):.2f} CPU s for each")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *sys.argv[1:])
