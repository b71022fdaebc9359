"""Import and the first ranking pass, from 5,000 to 500,000 case frames.

    python -m tests.benchmarks.scale SHARED [--beside CHECKOUT] [--sizes N ...] [--empty-cache N]

``--beside`` names a checkout of release 0.1, whose runs alternate with this tree's.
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

HERE = Path(__file__).resolve().parents[2]

# A small parent, since a child's peak memory starts from that of the process that forked it.
_MEASURE = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
sys.exit(status != 0)
"""


def framelink(tree, cache_home, *arguments):
    """Wall seconds, CPU seconds and peak megabytes of one command."""
    command = [sys.executable, "-c", _MEASURE, sys.executable, "-m", "framelink_gui", *arguments]
    environment = os.environ | {"XDG_CACHE_HOME": str(cache_home), "PYTHONPATH": str(tree)}
    start = time.perf_counter()
    output = subprocess.check_output(command, env=environment, cwd=tree)
    return time.perf_counter() - start, *map(float, output.split())


def private_cache(home):
    """A cache with the installed encoder but no word."""
    (home / "framelink").mkdir(parents=True)
    (home / "framelink" / "encoders").symlink_to(cache_folder() / "encoders")
    return home


def import_and_rank(tree, cache_home, source, project):
    new = ("new", project, "--from", source, "--language", "ja", "--no-rank")
    rank = ("rank", project, "--quick") if tree == HERE else ("rank", project)
    return {"import": framelink(tree, cache_home, *new), "rank": framelink(tree, cache_home, *rank)}


def measure(label, source, beside, cache_for):
    project = source.with_suffix(".framelink")
    phases = import_and_rank(HERE, cache_for("new"), source, project)
    old = source.with_suffix(".old.framelink")
    earlier = beside and import_and_rank(beside.resolve(), cache_for("old"), source, old)
    for phase, (wall, cpu, megabytes) in phases.items():
        line = f"{label}, {phase}: {wall:.1f} s, {cpu:.1f} CPU s, {megabytes:.0f} MB"
        if earlier:
            then, cpu_then, _ = earlier[phase]
            line += f"; {wall / then:.2f} of the release's {then:.1f} s"
            line += f", {cpu / cpu_then:.2f} of its CPU time"
        print(line, flush=True)
    print(f"{label}, file: {project.stat().st_size / 1e6:.0f} MB", flush=True)


def main(options, folder):
    real = list(read_case_frames(options.shared / "data/linking/ja/case-frames.jsonl", "ja"))
    if options.sizes:
        linker = open_linker("ja", Settings(), Sources())
        warm = private_cache(folder / "warm")
        cache = warm / "framelink" / "vectors" / f"{linker.space.name}.sqlite"
        words = load.fill_cache(cache, linker, load.generate(real, max(options.sizes)))
        print(f"Heaps' exponent {load.heaps_exponent(real):.2f}; {words:,} strings at the most")
    for size in options.sizes:
        write_case_frames(source := folder / f"{size}.jsonl", load.generate(real, size))
        measure(f"{size:,}", source, options.beside, lambda _: warm)
    if size := options.empty_cache:
        write_case_frames(source := folder / "cold.jsonl", load.generate(real, size))
        label = f"{size:,}, empty cache"
        measure(label, source, options.beside, lambda name: private_cache(folder / name))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--beside", type=Path)
    parser.add_argument("--sizes", type=int, nargs="*", default=[5_000, 50_000, 500_000])
    parser.add_argument("--empty-cache", type=int, default=5_000, help="0 skips this part")
    parser.add_argument("--keep", type=Path, help="a new folder in which the projects stay")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(options, (options.keep or Path(scratch)).resolve())
