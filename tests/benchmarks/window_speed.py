"""How long the real window takes to open, step, decide, filter, search and follow λ.

    python -m tests.benchmarks.window_speed [--beside CHECKOUT] [--sizes 5000 500000] [--keep DIR]

Each size is a load made from the starter set, with sentences attached where the release has them.
``--beside`` names a checkout of release 0.1, whose runs alternate with this tree's. Each run is a
process of its own, and measures first idle and then while the project is refitted and ranked.
Times run from the key until the window is repainted. ``--cpu`` is for a machine that has other
work: it counts the CPU time of the window's thread and of the jobs that it waits for, idle only.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from engine.formats.case_frames.jsonl import write_case_frames
from engine.lexicon.case_frame import Example
from engine.lexicon.settings import Settings
from framelink_gui.curation.library.folders import cache_folder
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.importing import starter_case_frames
from tests.benchmarks import load

HERE = Path(__file__).parents[2]
RUN = Path(__file__).with_name("window_run.py")
SENSES_WITH_SENTENCES, SENTENCES = 1000, 200


def sentences_for(case_frame):
    """Made-up sentences from the case frame's own fillers."""
    for number in range(SENTENCES):
        text, spans, fillers = f"{number}日、", {}, {}
        for case, counts in list(case_frame.cases.items())[:3]:
            word = fillers[case] = list(counts)[number % len(counts)]
            spans[case] = (len(text), len(text) + len(word))
            text += f"{word}、"
        target = (len(text), len(text) + len(case_frame.predicate))
        yield Example(f"{text}{case_frame.predicate}。", target, spans, fillers)


def attach_sentences(path):
    from framelink_gui.curation.senses.attaching import attach

    with open_project(path) as project:
        verbs = [item.predicate for item in browsing.page(project, limit=SENSES_WITH_SENTENCES)]
        senses = browsing.case_frames_of_verbs(project, verbs)[:SENSES_WITH_SENTENCES]
        attach(project, ((sense.id, list(sentences_for(sense))) for sense in senses))


def python(tree, folder, *arguments):
    """Run in ``tree``, with the cache of ``folder``."""
    variables = {
        "PYTHONPATH": str(tree),
        "XDG_CACHE_HOME": str(folder / "cache"),
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        "PYTHONDONTWRITEBYTECODE": "",
    }
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, cwd=tree, env=os.environ | variables)


def make_load(folder, size):
    """The case frames, with their words' vectors in the folder's cache."""
    source, cache = folder / f"{size}.jsonl", folder / "cache" / "framelink"
    if not cache.exists():
        cache.mkdir(parents=True)
        (cache / "encoders").symlink_to(cache_folder() / "encoders")
    if not source.exists():
        real, linker = list(starter_case_frames()), open_linker("ja", Settings(), Sources())
        words = cache / "vectors" / f"{linker.space.name}.sqlite"
        load.fill_cache(words, linker, load.generate(real, size))
        write_case_frames(source, load.generate(real, size))
    return source


def make_project(tree, folder, size):
    path = folder / f"{size}-{'now' if tree == HERE else 'before'}.framelink"
    if not path.exists():
        new = ("new", path, "--from", make_load(folder, size), "--language", "ja")
        python(tree, folder, "-m", "framelink_gui", *new)
        if tree == HERE:
            attach_sentences(path)
    return path


def run(tree, folder, project, clock):
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        copy = shutil.copy(project, scratch)
        os.sync()  # else the first verdicts would wait for the copy to reach the disk
        return json.loads(python(tree, folder, RUN, copy, clock, time.time()))


def main(options, folder):
    trees = [options.beside.resolve(), HERE] if options.beside else [HERE]
    clock = "cpu" if options.cpu else "wall"
    for size in options.sizes:
        projects = {tree: make_project(tree, folder, size) for tree in trees}
        rounds = [
            [run(tree, folder, project, clock) for tree, project in projects.items()]
            for _ in range(options.rounds)
        ]
        heading = f"{'0.1':>10}{'now':>10}{'ratio':>10}" if options.beside else ""
        print(f"{f'ms, {size:,} case frames':32}{heading}")
        for name in rounds[0][-1]:
            times = [statistics.median(r[name] for r in runs) for runs in zip(*rounds, strict=True)]
            ratio = f"{times[1] / times[0]:10.2f}" if options.beside else ""
            print(f"{name:32}" + "".join(f"{ms:10.0f}" for ms in times) + ratio, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path)
    parser.add_argument("--sizes", type=int, nargs="+", default=[5_000, 500_000])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--cpu", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the projects between runs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(options, (options.keep or Path(scratch)).resolve())
