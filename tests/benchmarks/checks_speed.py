"""The checks on large projects, beside the time that it takes just to read their links.

python -m tests.benchmarks.checks_speed [--sizes 2000 20000]
"""

import argparse
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from engine.lexicon.link import Verdict
from engine.lexicon.settings import Settings
from framelink_gui.curation.overviews.checks import check_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.bulk import apply_bulk, plan_bulk
from framelink_gui.curation.senses.importing import starter_case_frames
from tests.projects import ranked_project


def cpu_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(folder, size):
    """On copies of the starter set, all approved."""
    copies = enumerate(islice(cycle(starter_case_frames()), size))
    case_frames = [replace(each, id=f"{each.id}.{number}") for number, each in copies]
    with ranked_project(folder / f"{size}.framelink", case_frames, Settings()) as project:
        links = apply_bulk(project, plan_bulk(project, browsing.EVERYTHING, Verdict.APPROVED), "a")
        reading = cpu_seconds(lambda: sum(1 for _ in browsing.reviewed(project)))
        checking = cpu_seconds(lambda: check_project(project))
    print(f"{links:,} links: {checking:.1f} s of CPU, {checking / reading:.1f} times reading them")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", type=int, default=[2_000, 20_000])
    with tempfile.TemporaryDirectory() as folder:
        for size in parser.parse_args().sizes:
            measure(Path(folder), size)
