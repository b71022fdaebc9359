"""Kill a process in the middle of its work, then check the file that it leaves."""

import multiprocessing
import random
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from itertools import count
from unittest import mock

from framelink_gui.curation.project import configure, open_project
from framelink_gui.curation.ranking.ranker import project_linker, rank_project
from framelink_gui.curation.reviewing import browsing, history
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.importing import add_case_frames
from framelink_gui.curation.teams.packets import merge_projects
from framelink_gui.store import migrate, schema
from tests.projects import PAPER, approval, ranked_project, starter_sample

WORK = ("deciding", "importing", "ranking", "merging", "migrating")

_NEXT_FORMAT = f"""
import sqlalchemy
from alembic import op

revision, down_revision = "next", {schema.FORMAT_VERSION!r}

def upgrade():
    for name in ("log", "case_frame", "review"):
        with op.batch_alter_table(name, recreate="always") as table:
            table.add_column(sqlalchemy.Column("added", sqlalchemy.Text))
"""


@contextmanager
def next_format(folder):
    """Act as a later release, whose migration rebuilds the largest tables."""
    scripts = shutil.copytree(migrate.SCRIPTS, folder / "migrations", dirs_exist_ok=True)
    (scripts / "versions" / "format_next.py").write_text(_NEXT_FORMAT)
    with (
        mock.patch.object(migrate, "SCRIPTS", scripts),
        mock.patch.object(schema, "FORMAT_VERSION", "next"),
    ):
        yield


def _copies(size, tag):
    sample = starter_sample()
    return [replace(sample[n % len(sample)], id=f"{tag}:{n}") for n in range(size)]


def prepare(folder):
    """A project with decisions, and another to merge into it."""
    for name, size in (("template", 400), ("other", 1500)):
        with ranked_project(folder / name, _copies(size, "copy")) as project:
            decide(project, [approval(f"copy:{n}") for n in range(0, size, 2)], name)


def _work(kind, folder, path, acknowledged):
    if kind == "migrating":
        with next_format(path.parent):
            acknowledged.send("ready")
            open_project(path).close()
        time.sleep(60)
    project = open_project(path)
    project_linker(project) if kind == "ranking" else project.framenet
    acknowledged.send("ready")
    for turn in count():
        decide(project, [approval(f"copy:{turn % 400}", note=f"turn {turn}")], "victim")
        acknowledged.send(turn)
        if kind == "importing":
            add_case_frames(project, _copies(600, turn))
        elif kind == "ranking":
            configure(project, replace(PAPER, lambda_=turn % 10 / 10))
            rank_project(project)
        elif kind == "merging":
            merge_projects(project, [folder / "other"])


def kill_once(folder, kind, seed):
    """Returns how many decisions were acknowledged, and whether the kill cut a transaction."""
    scratch = folder / f"{kind}-{seed}"
    scratch.mkdir()
    path = shutil.copyfile(folder / "template", scratch / "victim.framelink")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    reader, writer = context.Pipe(duplex=False)
    victim = context.Process(target=_work, args=(kind, folder, path, writer))
    victim.start()
    writer.close()
    assert reader.recv() == "ready"
    time.sleep(random.Random(seed).uniform(0, 0.15 if kind == "migrating" else 0.7))
    assert victim.is_alive()
    victim.kill()
    victim.join()
    turns = []
    with closing(reader):
        try:
            while True:
                turns.append(reader.recv())
        except (EOFError, OSError):
            pass
    interrupted = path.with_name(f"{path.name}-journal").exists()
    with ExitStack() as stack:
        if kind == "migrating":
            stack.enter_context(next_format(scratch))
        _check(stack.enter_context(open_project(path)), turns)
    shutil.rmtree(scratch)
    return len(turns), interrupted


def _check(project, turns):
    with closing(sqlite3.connect(project.path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    for turn in turns:
        notes = [entry.note for entry in history.entries_of(project, f"copy:{turn % 400}")]
        assert f"turn {turn}" in notes
    reviews = list(browsing.reviewed(project))
    assert sum("template" in review.standing.verdicts for review in reviews) == 200
    statuses = {
        i.id: i.status for items in browsing.pages(project, browsing.Query()) for i in items
    }
    assert all(statuses[review.case_frame.id] == review.standing.status for review in reviews)
    assert +Counter(browsing.totals(project).counts) == Counter(statuses.values())
