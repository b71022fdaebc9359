"""The window's longest stall during each kind of job, on the starter project.

    python -m tests.benchmarks.job_stalls DATA

The jobs run in turn on the window's workers, so the first ones also load the encoder.
"""

import shutil
import sys
import tempfile
import time
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer

from engine.formats.case_frames.reading import read_case_frames
from engine.lexicon.link import Verdict
from framelink_gui.curation import safekeeping
from framelink_gui.curation.exports.exporting import export_links
from framelink_gui.curation.overviews.checks import check_project
from framelink_gui.curation.ranking import ranker, refining
from framelink_gui.curation.reviewing import browsing, bulk
from framelink_gui.curation.senses import importing
from framelink_gui.curation.senses.induction import induce_case_frames
from framelink_gui.curation.sentences.corpus import attach_corpus
from framelink_gui.curation.teams.merging import merge_projects
from tests.framelink_gui.ui.driver import Driver, private_application, wait_until


def jobs(project, data, folder):
    corpus, copy = data / "corpora/ja_gsd-ud-dev.conllu.xz", folder / "copy.framelink"
    listed = islice(read_case_frames(data / "linking/ja/case-frames.jsonl", "ja"), 0, None, 20)
    more = [replace(each, predicate=f"{each.predicate}〓", id=f"{each.id}〓") for each in listed]
    ids = [item.id for item in browsing.page(project, limit=32)]

    def approve(progress):
        plan = bulk.plan_bulk(project, browsing.EVERYTHING, Verdict.APPROVED, progress)
        bulk.apply_bulk(project, plan, "annotator-a", progress)

    def merge(progress):
        shutil.copy(safekeeping.back_up(project, progress), copy)
        merge_projects(project, [copy], progress)

    return {
        "attaching sentences": lambda p: attach_corpus(project, [corpus], p),
        "reading": lambda p: refining.refine(project, ids, p),
        "inducing": lambda p: induce_case_frames([corpus], "ja", progress=p, use_encoder=False),
        "importing": lambda p: importing.add_case_frames(project, more, progress=p),
        "ranking, with new words": lambda p: ranker.rank_project(project, p),
        "approving in bulk": approve,
        "checks": lambda p: check_project(project, p),
        "backing up and merging": merge,
        **{
            f"exporting {kind}": lambda p, kind=kind: export_links(
                project, folder / f"out.{kind}", progress=p
            )
            for kind in ("csv", "json", "html", "zip")
        },
    }


def longest_stall(host, work):
    ticks, failures = [time.perf_counter()], []
    ticker = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    ticker.timeout.connect(lambda: ticks.append(time.perf_counter()))
    ticker.start()
    host.jobs.start("measured", work, title="Measuring", on_error=failures.append)
    wait_until(lambda: not host.jobs.is_running("measured"), seconds=600)
    assert not failures, failures
    return 1000 * max(later - earlier for earlier, later in pairwise(ticks)), ticks[-1] - ticks[0]


def main(data, folder):
    importing.create_project(path := folder / "a.framelink", importing.starter_case_frames(), "ja")
    app = Driver(path)
    app.finish_jobs()
    for name, work in jobs(app.project, data, folder).items():
        stall, seconds = longest_stall(app.project_tabs, work)
        print(f"{name}: {stall:.0f} ms, in a job of {seconds:.1f} s", flush=True)
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, private_application(scratch):
        main(Path(sys.argv[1], "data"), Path(scratch))
