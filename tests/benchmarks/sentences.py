"""What sentences cost: attaching a corpus, and stepping through senses that have them.

    python -m tests.benchmarks.sentences SHARED [attach|step]

``attach`` adds 25,000 and then 250,000 parsed sentences to a project induced from the Latvian
treebank, each in a process of its own. The corpus is that treebank over and over, with a number
added to each sentence so that none comes twice. ``step`` gives frequent starter senses 200
sentences each, and times the step to the next sense in turns with a project that has none.
The reader, which works in the background once the annotator stays with a sense, is left out.
"""

import lzma
import multiprocessing
import resource
import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from engine.lexicon.case_frame import Example
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.senses.attaching import attach
from framelink_gui.curation.senses.importing import create_project, starter_case_frames
from framelink_gui.curation.senses.induction import induce_case_frames
from framelink_gui.curation.sentences.corpus import attach_corpus
from framelink_gui.ui.sentences.display import loading
from tests.framelink_gui.ui.driver import Driver, private_application, wait_until

SIZES = (25_000, 250_000)
SENSES, ROUNDS = 60, 50
READING_SECONDS = 0.3
CLOCK = time.perf_counter


def write_corpus(treebank, path, size):
    trees = lzma.decompress(treebank.read_bytes()).decode().strip().split("\n\n")
    with path.open("w", encoding="utf-8") as file:
        for number, tree in enumerate(islice(cycle(trees), size)):
            rows = [
                f"{row} {number}" if row.startswith("# text =") else row for row in tree.split("\n")
            ]
            words = [cells for row in rows if (cells := row.split("\t"))[0].isdigit()]
            root = next((cells[0] for cells in words if cells[6] == "0"), "1")
            rows.append(f"{len(words) + 1}\t{number}\t{number}\tX\t_\t_\t{root}\tdep\t_\t_")
            file.write("\n".join(rows) + "\n\n")


def time_attaching(template, corpus):
    with open_project(shutil.copy(template, corpus.with_suffix(".framelink"))) as project:
        start = time.process_time()
        attached = attach_corpus(project, [corpus])
        seconds = time.process_time() - start
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3, attached


def measure_attaching(shared, folder):
    treebank, template = shared / "data/corpora/lv_fullstack.conllu.xz", folder / "lv.framelink"
    senses = induce_case_frames([treebank], "lv", use_encoder=False, examples=0)
    create_project(template, senses, "lv")
    times = []
    with ProcessPoolExecutor(
        1, multiprocessing.get_context("spawn"), max_tasks_per_child=1
    ) as pool:
        for size in SIZES:
            write_corpus(treebank, corpus := folder / f"{size}.conllu", size)
            seconds, megabytes, attached = pool.submit(time_attaching, template, corpus).result()
            print(f"{seconds:.1f} CPU s, {megabytes:.0f} MB: {attached}", flush=True)
            times.append(seconds)
    print(f"larger ÷ smaller: {times[1] / times[0]:.2f}")


def made_up_uses(sense):
    """Of about the length of the starter corpus's sentences."""
    fillers = {case: cycle(words) for case, words in islice(sense.cases.items(), 3)}
    for number in range(200):
        text, spans, words = f"それから{number}日ほどたった朝のことであるが、", {}, {}
        for case in fillers:
            words[case] = next(fillers[case])
            spans[case] = len(text), len(text) + len(words[case])
            text += f"{words[case]}、"
        target = len(text), len(text) + len(sense.predicate)
        yield Example(f"{text}{sense.predicate}ということになった。", target, spans, words, spans)


def time_step(app, *, reading):
    """Milliseconds until the next sense is painted, and until its lines are too."""
    app.window.activateWindow()
    wait_until(app.window.isActiveWindow)
    rested = time.perf_counter() + READING_SECONDS
    wait_until(lambda: time.perf_counter() > rested)
    app.finish_jobs()
    QApplication.processEvents()
    start = CLOCK()
    app.press_ahead("Space")
    wait_until(lambda: app.project_tabs.controller.backlog.is_clear)
    QApplication.sendPostedEvents()
    stepped = CLOCK()
    if reading:
        wait_until(lambda: app.page.sentences.concordance.loader.is_current)
        QApplication.processEvents()
    return 1000 * (stepped - start), 1000 * (CLOCK() - start)


def measure_stepping(folder):
    senses = sorted(starter_case_frames(), key=lambda sense: -sense.uses)[:SENSES]
    create_project(bare := folder / "bare.framelink", senses, "ja")
    with open_project(bare) as project:
        rank_project(project, may_download=False)
    with open_project(full := shutil.copy(bare, folder / "full.framelink")) as project:
        attach(project, ((sense.id, list(made_up_uses(sense))) for sense in senses))
    with private_application(folder), patch.object(loading, "_read", lambda *_: {}):
        apps = [Driver(bare), Driver(Path(full))]
        for reading in (False, True):
            for app in apps:
                app.finish_jobs()
                if reading:
                    app.page.show_sentences_of("", "")
            rounds = [[time_step(app, reading=reading) for app in apps] for _ in range(ROUNDS)]
            for at, what in enumerate(["sense", "lines too"][: 1 + reading]):
                none, many = (statistics.median(each[n][at] for each in rounds) for n in (0, 1))
                print(
                    f"concordance {'shown' if reading else 'put away'}, {what}: {none:.1f} ms with "
                    f"none, {many:.1f} ms with 200, ratio {many / none:.2f}"
                )
        for app in apps:
            app.close()


if __name__ == "__main__":
    parts = sys.argv[2:] or ["attach", "step"]
    with tempfile.TemporaryDirectory() as scratch:
        if "attach" in parts:
            measure_attaching(Path(sys.argv[1]), Path(scratch))
        if "step" in parts:
            measure_stepping(Path(scratch))
