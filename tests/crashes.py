"""Kill a process in the middle of its work, then check the file that it leaves."""

import lzma
import multiprocessing
import random
import shutil
import time
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from unittest import mock

from engine.lexicon.edits import Drop, Split
from framelink_gui.curation import safekeeping
from framelink_gui.curation.exports.exporting import export_links
from framelink_gui.curation.project import configure, open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.reviewing import browsing, history
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.attaching import attach
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.senses.importing import add_case_frames
from framelink_gui.curation.teams.merging import merge_projects
from framelink_gui.store import backups, migrate, schema
from tests.projects import PAPER, approval, ranked_project, standings, starter_sample
from tests.worked_project import made_up_uses

FORMAT_1 = Path(__file__).parent / "framelink_gui" / "store" / "kept" / "format-1.framelink.xz"
_ROUNDS = 3
_LONGEST_WAIT = 0.2

_NEXT_FORMAT = f"""
import sqlalchemy
from alembic import op

revision, down_revision = "next", {schema.FORMAT_VERSION!r}

def upgrade():
    with op.batch_alter_table("review", recreate="always") as table:
        table.add_column(sqlalchemy.Column("added", sqlalchemy.Text))
"""


@contextmanager
def next_format(folder):
    """Act as a later release, whose migration rebuilds a table."""
    scripts = shutil.copytree(migrate.SCRIPTS, folder / "migrations", dirs_exist_ok=True)
    (scripts / "versions" / "format_next.py").write_text(_NEXT_FORMAT)
    with (
        mock.patch.object(migrate, "SCRIPTS", scripts),
        mock.patch.object(schema, "FORMAT_VERSION", "next"),
    ):
        yield


def _senses():
    return [each for each in starter_sample() if len(each.cases.get("wo", ())) > 2 * _ROUNDS]


def _decide(project, _folder, turn):
    decide(project, [approval(each.id, note=f"all {turn}") for each in _senses()], "bulk")


def _import(project, _folder, turn):
    new = [
        replace(each, id=f"{turn}:{each.id}", predicate=f"{turn}{each.predicate}")
        for each in starter_sample()
    ]
    add_case_frames(project, new)


def _rank(project, _folder, turn):
    configure(project, replace(PAPER, lambda_=turn / 10))
    rank_project(project, may_download=False)


def _merge(project, folder, turn):
    merge_projects(project, [folder / f"other-{turn}"])


def _edit(project, _folder, turn):
    """Once only: an edit is one transaction, so it is there whole or not at all."""
    first, second = _senses()[:2]
    taken, dropped = (tuple(each.cases["wo"])[turn] for each in (first, second))
    still = [
        filler in browsing.review_of(project, each.id).case_frame.cases["wo"]
        for each, filler in ((first, taken), (second, dropped))
    ]
    assert still[0] == still[1]
    if still[0]:
        edit(project, [Split(first.id, "wo", (taken,)), Drop(second.id, "wo", (dropped,))], "a")


def _attach(project, _folder, turn):
    attach(project, [(each.id, made_up_uses(each, f"{turn}日、")) for each in _senses()])


def _publish(project, _folder, _turn):
    export_links(project, project.path.with_name("links.json"))
    safekeeping.back_up(project)


WORK = {
    "deciding": _decide,
    "importing": _import,
    "ranking": _rank,
    "merging": _merge,
    "editing": _edit,
    "importing sentences": _attach,
    "exporting and backing up": _publish,
    "migrating": None,
}


@dataclass(frozen=True)
class Kill:
    acknowledged: int
    inside_a_write: bool
    """The victim was in its named work, and left a journal or a scratch file."""


def prepare(folder):
    """A project with decisions, others to merge into it, and one of format 1."""
    with ranked_project(folder / "template") as project:
        decide(project, [approval(each.id, "Placing") for each in starter_sample()[::2]], "earlier")
    for turn in range(_ROUNDS):
        with open_project(shutil.copyfile(folder / "template", folder / f"other-{turn}")) as other:
            _import(other, folder, turn)
            decide(other, [approval(each.id) for each in starter_sample()], f"colleague {turn}")
    (folder / "format-1").write_bytes(lzma.decompress(FORMAT_1.read_bytes()))


def _victim(kind, folder, path, is_at_work, acknowledged):
    if kind == "migrating":
        is_at_work.value = True
        open_project(path).close()
    else:
        project = open_project(path)
        for turn in range(_ROUNDS):
            decide(project, [approval(starter_sample()[-1].id, note=f"turn {turn}")], "victim")
            acknowledged.value = turn + 1
            is_at_work.value = True
            WORK[kind](project, folder, turn)
            is_at_work.value = False
    is_at_work.value, acknowledged.value = False, -1


def _is_writing(path):
    return backups.journal_of(path).exists() or any(path.parent.rglob(".*.part.*"))


def kill_once(folder, kind, seed, start_method="forkserver"):
    """With an odd seed the kill follows the start of a write; else it falls anywhere."""
    chance = random.Random(seed)
    context = multiprocessing.get_context(start_method)
    context.set_forkserver_preload([__name__])
    for attempt in count():
        scratch = folder / f"{kind}-{seed}"
        scratch.mkdir()
        source = folder / ("format-1" if kind == "migrating" else "template")
        path = shutil.copyfile(source, scratch / "victim.framelink")
        is_at_work, acknowledged = (context.Value(code, 0, lock=False) for code in "bi")
        victim = context.Process(
            target=_victim, args=(kind, folder, path, is_at_work, acknowledged)
        )
        victim.start()
        while victim.is_alive() and not (
            is_at_work.value and (seed % 2 == 0 or backups.journal_of(path).exists())
        ):
            time.sleep(0.002)
        time.sleep(chance.uniform(0, _LONGEST_WAIT / (20 if seed % 2 else 1) / 2**attempt))
        victim.kill()
        victim.join()
        assert victim.exitcode <= 0
        if acknowledged.value >= 0:
            break
        shutil.rmtree(scratch)  # it had finished: that is no kill
    kill = Kill(acknowledged.value, bool(is_at_work.value) and _is_writing(path))
    _check(folder, kind, path, kill.acknowledged)
    shutil.rmtree(scratch)
    return kill


def _check(folder, kind, path, acknowledged):
    """Nothing acknowledged is missing, and doing the work again ends as if never interrupted."""
    with open_project(path) as project:
        safekeeping.verify(project)
        if acknowledged:
            notes = {entry.note for entry in history.entries_of(project, starter_sample()[-1].id)}
            assert notes >= {f"turn {turn}" for turn in range(acknowledged)}
            WORK[kind](project, folder, acknowledged - 1)
        assert _state(project) == _uninterrupted(folder, kind, acknowledged)
    assert not list(path.parent.rglob(".*"))


_states = {}


def _uninterrupted(folder, kind, turns):
    if (folder, kind, turns) not in _states:
        source = folder / ("format-1" if kind == "migrating" else "template")
        with open_project(shutil.copyfile(source, folder / "uninterrupted")) as project:
            for turn in range(turns):
                WORK[kind](project, folder, turn)
            _states[folder, kind, turns] = _state(project)
    return _states[folder, kind, turns]


def _state(project):
    verdicts = {
        (id, who): (verdict.frame, verdict.note)
        for id, standing in standings(project).items()
        for who, verdict in standing.verdicts.items()
        if who != "victim"
    }
    return verdicts, {
        each.id: each for each in browsing.all_case_frames(project, with_sentences=True)
    }
