"""Import, ranking and the window from 5,000 to 500,000 case frames.

python -m tests.benchmarks.scale ../shared [--sizes 5000 50000 500000] [--empty-cache 5000]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from engine.formats.case_frames.jsonl import write_case_frames
from engine.formats.case_frames.reading import read_case_frames
from engine.lexicon.settings import Settings
from framelink_gui.curation.library.folders import cache_folder
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking.linkers import open_linker
from tests.benchmarks import load

# A small parent, since a child's peak memory starts from that of the process that forked it.
_MEASURE = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
sys.exit(status != 0)
"""


def framelink(cache_home, *arguments):
    """Wall seconds, CPU seconds and peak megabytes of one command."""
    command = [sys.executable, "-c", _MEASURE, sys.executable, "-m", "framelink_gui", *arguments]
    start = time.perf_counter()
    output = subprocess.check_output(command, env=os.environ | {"XDG_CACHE_HOME": str(cache_home)})
    return time.perf_counter() - start, *map(float, output.split())


def private_cache(home):
    """A cache with the installed encoder but no word."""
    (home / "framelink").mkdir(parents=True)
    (home / "framelink" / "encoders").symlink_to(cache_folder() / "encoders")
    return home


def import_and_rank(cache_home, source, project):
    new = ("new", project, "--from", source, "--language", "ja", "--no-rank")
    return {"import": framelink(cache_home, *new), "rank": framelink(cache_home, "rank", project)}


def show(label, phases, baseline=None):
    for phase, (wall, cpu, megabytes) in phases.items():
        line = f"{label} {phase}: {wall:.1f} s, {cpu:.1f} CPU s, {megabytes:.0f} MB"
        if baseline:
            line += f"; {wall / baseline[phase][0]:.1f} times the last size's time"
            line += f", {cpu / baseline[phase][1]:.1f} times its CPU time"
        print(line, flush=True)


def main(options, folder):
    real = list(read_case_frames(options.shared / "data/linking/ja/case-frames.jsonl", "ja"))
    linker = open_linker("ja", Settings(), Sources())
    warm = private_cache(folder / "warm")
    cache = warm / "framelink" / "vectors" / f"{linker.space.name}.sqlite"
    words = load.fill_cache(cache, linker, load.generate(real, max(options.sizes)))
    print(f"Heaps' exponent {load.heaps_exponent(real):.2f}; {words:,} words in the largest load")
    baseline, projects = None, []
    for size in options.sizes:
        source, project = folder / f"{size}.jsonl", folder / f"{size}.framelink"
        write_case_frames(source, load.generate(real, size))
        phases = import_and_rank(warm, source, project)
        show(f"{size:,}", phases, baseline)
        stored = project.stat().st_size
        print(f"{size:,} project: {stored / 1e6:.0f} MB, {stored / size:.0f} bytes a case frame")
        baseline = phases
        projects.append(project)
    window = [sys.executable, "-m", "tests.benchmarks.window_speed", projects[0], projects[-1]]
    sys.stdout.flush()
    subprocess.run(window, env=os.environ | {"XDG_CACHE_HOME": str(warm)}, check=True)
    if size := options.empty_cache:
        write_case_frames(source := folder / "first.jsonl", load.generate(real, size))
        cold = private_cache(folder / "cold")
        show(f"{size:,}, empty cache,", import_and_rank(cold, source, folder / "first.framelink"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--sizes", type=int, nargs="+", default=[5_000, 50_000, 500_000])
    parser.add_argument("--empty-cache", type=int, default=5_000, help="0 skips this part")
    parser.add_argument("--keep", type=Path, help="a new folder in which the projects stay")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(options, options.keep or Path(scratch))
