import os
import shutil

import pytest

from framelink_gui.curation.project import open_project
from framelink_gui.curation.recovery import displacement
from framelink_gui.curation.recovery.displacement import Guard
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.safekeeping import DisplacedProject
from framelink_gui.curation.teams.merging import merge_projects
from framelink_gui.store.safety import mirror
from tests.projects import approval, standings, starter_sample

OURS, THEIRS, REFUSED = (each.id for each in starter_sample()[-3:])


@pytest.fixture
def theirs(worked):
    """A copy, with as many commits of its own as ours will have."""
    with open_project(shutil.copyfile(worked, worked.with_name("theirs"))) as project:
        decide(project, [approval(THEIRS)], "there")
    return project.path


def guarded(project):
    guard = Guard(project)
    guard.start()
    decide(project, [approval(OURS)], "here")
    return guard


def overwrite(source, target):
    times = target.stat()
    shutil.copyfile(source, target)
    os.utime(target, ns=(times.st_atime_ns, times.st_mtime_ns))


@pytest.mark.parametrize("displace", [overwrite, os.replace])
def test_both_states_are_kept_and_merge(worked, theirs, displace):
    other_state = theirs.read_bytes()
    with open_project(worked) as project:
        guard = guarded(project)
        ours = standings(project), list(browsing.all_case_frames(project, with_sentences=True))
        assert not guard.is_displaced
        displace(theirs, worked)
        assert guard.is_displaced
        with pytest.raises(DisplacedProject, match="not saved"):
            decide(project, [approval(REFUSED)], "here")
    assert worked.read_bytes() == other_state
    (kept,) = displacement.unmerged(worked)
    with open_project(kept, read_only=True) as project:
        assert standings(project) == ours[0]
        senses = browsing.all_case_frames(project, with_sentences=True)
        assert {each.id: each for each in senses} == {each.id: each for each in ours[1]}
    with open_project(worked) as project:
        assert merge_projects(project, [kept]).case_frames == 0
        found = standings(project)
    assert "here" in found[OURS].verdicts and "there" in found[THEIRS].verdicts
    displacement.settle([kept])
    assert displacement.unmerged(worked) == []


def test_of_a_large_project_the_verbs_that_were_worked_on_are_kept(worked, monkeypatch):
    monkeypatch.setattr(mirror, "MOST_SENSES_HELD_WHOLE", 0)
    with open_project(worked) as project:
        guard = guarded(project)
        ours, total = standings(project), browsing.totals(project).total
        worked.write_bytes(b"")
        with open_project(guard.keep(), read_only=True) as kept:
            assert standings(kept) == ours
            assert browsing.totals(kept).total < total


def test_a_deleted_file_is_put_back(worked):
    with open_project(worked) as project:
        guard = guarded(project)
        ours = standings(project)
        worked.unlink()
        kept = guard.keep()
    displacement.put_back(worked, kept)
    with open_project(worked) as project:
        assert standings(project) == ours
    assert displacement.unmerged(worked) == []


def test_work_is_kept_elsewhere_when_the_whole_folder_goes(worked, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    with open_project(worked.rename(folder / worked.name)) as project:
        guard = guarded(project)
        shutil.rmtree(folder)
        with open_project(guard.keep(), read_only=True) as kept:
            assert OURS in standings(kept)
    assert not folder.exists()


def test_a_touch_or_an_identical_copy_is_no_other_state(worked, tmp_path):
    with open_project(worked) as project:
        guard = guarded(project)
        os.utime(worked, (0, 0))
        worked.write_bytes(worked.read_bytes())
        decide(project, [approval(THEIRS)], "here")
        shutil.copyfile(worked, tmp_path / "twin").replace(worked)
        assert guard.is_displaced and guard.keep() is None


def test_an_overwrite_during_a_transaction_stops_its_commit(worked, theirs):
    with open_project(worked) as project, pytest.raises(DisplacedProject):  # noqa: SIM117
        with project.database.writing() as connection:
            connection.exec_driver_sql("DELETE FROM step")
            overwrite(theirs, worked)
    assert worked.read_bytes() == theirs.read_bytes()
