import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from engine.errors import InputError
from framelink_gui.curation import safekeeping
from framelink_gui.curation.project import DamagedProject, open_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.teams.merging import merge_projects
from framelink_gui.store import backups, schema
from tests.crashes import next_format
from tests.projects import approval, standings


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_the_migrations_build_the_declared_schema(sample):
    def declared(name, kind, _parents):
        return kind != "table" or not name.startswith("search")

    with sample.database.reading() as connection:
        options = {"include_name": declared, "compare_type": False}
        context = MigrationContext.configure(connection, opts=options)
        assert context.get_current_revision() == schema.FORMAT_VERSION
        assert compare_metadata(context, schema.metadata) == []


@pytest.mark.parametrize("statement", ["DELETE FROM log", "UPDATE log SET frame = 'Placing'"])
def test_the_log_is_append_only(sample, transitive, statement):
    decide(sample, [approval(transitive[0])], "a")
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        run_sql(sample.path, statement)


def test_a_copy_of_an_open_project_holds_every_decision(sample, transitive, tmp_path):
    decide(sample, [approval(transitive[0])], "a")
    with open_project(shutil.copyfile(sample.path, tmp_path / "copy #1?.framelink")) as copy:
        assert list(standings(copy)) == [transitive[0]]


def test_one_writer_at_a_time_but_any_reader(sample):
    with pytest.raises(InputError, match="open in another FrameLink"):
        open_project(sample.path)
    with open_project(sample.path, read_only=True) as reader:
        assert browsing.totals(reader).total == 40


def test_a_read_only_file_can_be_read_but_not_changed(sample_file):
    sample_file.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        open_project(sample_file)
    with open_project(sample_file, read_only=True) as reader:
        assert browsing.totals(reader).total == 40


def test_a_full_disk_refuses_the_change_and_keeps_the_rest(sample, transitive):
    decide(sample, [approval(transitive[0])], "a")
    with sample.database.writing() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count=1")
    long_notes = [approval(id, note="長" * 9000) for id in transitive[1:]]
    with pytest.raises(InputError, match="the disk is full"):
        decide(sample, long_notes, "a")
    assert list(standings(sample)) == [transitive[0]]
    with sample.database.writing() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count=100000")
    assert decide(sample, long_notes, "a") == len(long_notes)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:-100], "cut short"),
        (lambda data: b"", "not a FrameLink project"),
        (lambda data: b"id,predicate\n" * 500, "not a FrameLink project"),
        (lambda data: data[:68] + b"Else" + data[72:], "not a FrameLink project"),
    ],
)
def test_a_file_that_cannot_be_a_project_is_named_and_left_alone(sample_file, spoil, cause):
    sample_file.write_bytes(spoilt := spoil(sample_file.read_bytes()))
    with pytest.raises(DamagedProject, match=f"sample.framelink: .*{cause}"):
        open_project(sample_file)
    assert sample_file.read_bytes() == spoilt


def test_a_project_from_a_newer_version_is_left_alone(sample_file):
    run_sql(sample_file, "UPDATE alembic_version SET version_num = '999'")
    before = sample_file.read_bytes()
    with pytest.raises(InputError, match="newer FrameLink"):
        open_project(sample_file)
    assert sample_file.read_bytes() == before


def test_a_migration_is_preceded_by_a_backup_and_a_reader_migrates_a_copy(
    sample_file, transitive, tmp_path
):
    with open_project(sample_file) as project:
        decide(project, [approval(transitive[0])], "a")
        before = standings(project)
    old = sample_file.read_bytes()
    with next_format(tmp_path):
        with open_project(sample_file, read_only=True) as reader:
            assert standings(reader) == before
        assert sample_file.read_bytes() == old
        with open_project(sample_file) as project:
            assert standings(project) == before
    (backup,) = safekeeping.list_backups(sample_file)
    assert run_sql(sample_file, "SELECT * FROM alembic_version") == [("next",)]
    with open_project(backup.path, read_only=True) as project:
        assert standings(project) == before


def test_backups_rotate_and_fall_due_with_new_decisions(sample, transitive):
    assert not safekeeping.backup_due(sample)
    decide(sample, [approval(transitive[0])], "a")
    assert safekeeping.backup_due(sample)
    paths = [safekeeping.back_up(sample) for _ in range(backups.ROUTINE_BACKUPS_KEPT + 2)]
    assert [backup.path for backup in safekeeping.list_backups(sample.path)] == paths[:1:-1]
    assert not safekeeping.backup_due(sample)


def test_a_damaged_project_is_not_backed_up(sample_file):
    data = sample_file.read_bytes()
    ((root,),) = run_sql(sample_file, "SELECT rootpage FROM sqlite_master WHERE name = 'ranking'")
    sample_file.write_bytes(data[: (root - 1) * 4096] + b"\xff" * 4096 + data[root * 4096 :])
    with open_project(sample_file) as project, pytest.raises(DamagedProject):
        safekeeping.back_up(project)
    assert safekeeping.list_backups(sample_file) == []


def test_restoring_keeps_the_replaced_file_whose_decisions_merge_back(sample_file, transitive):
    with open_project(sample_file) as project:
        decide(project, [approval(transitive[0])], "a")
        backup = safekeeping.back_up(project)
        decide(project, [approval(transitive[1])], "a")
    replaced = safekeeping.restore(sample_file, backup)
    with open_project(sample_file) as project:
        assert list(standings(project)) == [transitive[0]]
        merge_projects(project, [replaced])
        assert set(standings(project)) == set(transitive[:2])
    sample_file.write_bytes(b"lost")
    assert safekeeping.restore(sample_file, backup).read_bytes() == b"lost"
    with open_project(sample_file) as project:
        assert list(standings(project)) == [transitive[0]]


def test_a_file_replaced_while_open_refuses_the_next_decision(sample, transitive, tmp_path):
    shutil.copyfile(sample.path, tmp_path / "synced").replace(sample.path)
    with pytest.raises(InputError, match="moved or replaced"):
        decide(sample, [approval(transitive[0])], "a")
