import lzma
import sqlite3
from contextlib import closing

import pytest

from framelink_gui.curation import safekeeping
from framelink_gui.curation.project import open_project
from framelink_gui.curation.recovery.rescuing import rescue
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.deciding import decide
from tests.crashes import FORMAT_1
from tests.flips import Trial, exported, run, used_bytes
from tests.projects import approval, standings, starter_sample

LAST = starter_sample()[-1].id


def misspell(path, text, wrong):
    data = path.read_bytes()
    assert text in data
    path.write_bytes(data.replace(text, wrong))


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        assert connection.execute(statement).rowcount


def contents(path):
    with open_project(path, read_only=True) as project:
        safekeeping.verify(project)
        senses = browsing.all_case_frames(project, with_sentences=True)
        return standings(project), {each.id: each for each in senses}


def test_no_flipped_bit_changes_an_export_or_gives_a_traceback(worked):
    trial = Trial(worked)
    assert [trial.flip_once(seed)[1] for seed in range(30)].count("refused") > 15


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE review SET status = 0 WHERE status = 1",
        "UPDATE review SET drifted = 'x' WHERE status = 1",
        "DELETE FROM participant",
        "UPDATE tally SET count = count + 1",
        "UPDATE ranking SET body = x'789c'",
        "INSERT INTO kin VALUES ('a', 'b')",
    ],
)
def test_a_wrong_derived_row_is_refused_and_a_rescue_loses_nothing(worked, statement):
    before = contents(worked)
    run_sql(worked, statement)
    assert "damaged" in exported(worked)
    assert rescue(worked).lost == 0
    assert contents(worked) == before


def test_a_misspelt_schema_is_damage(worked):
    misspell(worked, b"annotator TEXT NOT NULL, time", b"annotator TEXT NOT NULL, tame")
    assert "damaged" in run("status", worked)[1]


def test_a_damaged_project_never_pushes_out_a_backup(worked):
    for _ in range(5):
        run("backup", worked)
    backups = safekeeping.list_backups(worked)
    misspell(worked, b"note 5", b"note 7")
    succeeded, said = run("backup", worked)
    assert not succeeded and "damaged" in said and "framelink restore" in said
    assert safekeeping.list_backups(worked) == backups


def test_a_rescue_keeps_every_sound_entry_and_names_the_rest(worked):
    verdicts, senses = contents(worked)
    (harmed,) = (
        id for id, each in verdicts.items() if "note 5" in [d.note for d in each.decisions]
    )
    misspell(worked, b"note 5", b"note\xff5")
    damaged = worked.read_bytes()
    rescued = rescue(worked)
    assert (rescued.lost, rescued.harmed, rescued.backup) == (1, [harmed], None)
    assert rescued.kept.read_bytes() == damaged
    del verdicts[harmed]
    assert contents(worked) == (verdicts, senses)


def test_a_backup_fills_the_gaps_and_later_work_stays(worked):
    with open_project(worked) as project:
        safekeeping.back_up(project)
        decide(project, [approval(LAST, note="after the backup")], "c")
    before = contents(worked)
    misspell(worked, b"note 5", b"note 7")
    succeeded, said = run("rescue", worked)
    assert succeeded and "0 lost" in said
    assert contents(worked) == before


@pytest.mark.parametrize("table", ["log", "case_frame", "sample", "arrival", "property"])
def test_a_lost_page_is_made_good_from_the_backup(worked, table):
    run("backup", worked)
    before = contents(worked)
    with closing(sqlite3.connect(worked)) as connection:
        first = "SELECT pageno, pgsize FROM dbstat WHERE name = ? AND pagetype = 'leaf'"
        page, size = connection.execute(first, [table]).fetchone()
    with worked.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    assert rescue(worked).lost == 0
    assert contents(worked) == before


def test_a_file_cut_short_is_rescued(worked):
    run("backup", worked)
    before = contents(worked)
    worked.write_bytes(worked.read_bytes()[:-20_000])
    rescue(worked)
    assert contents(worked) == before


def test_what_is_no_project_is_left_alone(tmp_path):
    (path := tmp_path / "letter.framelink").write_text("Dear colleague, " * 100)
    succeeded, said = run("rescue", path)
    assert not succeeded and "too little of the file" in said
    assert path.read_text() == "Dear colleague, " * 100


def test_a_damaged_file_of_format_1_is_refused_and_rescued(tmp_path):
    path = tmp_path / "old.framelink"
    path.write_bytes(lzma.decompress(FORMAT_1.read_bytes()))
    verdicts, senses = contents(path)
    misspell(path, b"later", b"lager")
    assert "damaged" in exported(path)
    assert "damaged" in run("backup", path)[1] and safekeeping.list_backups(path) == []
    rescued = rescue(path)
    assert (rescued.lost, rescued.harmed) == (1, ["飲む:1"])
    del verdicts["飲む:1"]
    assert contents(path) == (verdicts, senses)


def test_senses_outlive_the_import_that_brought_them(worked):
    verdicts, senses = contents(worked)
    run_sql(worked, "UPDATE arrival SET checksum = 0")
    rescue(worked)
    found = contents(worked)
    assert found[0].keys() == verdicts.keys()
    assert {id: each.cases for id, each in found[1].items()} == {
        id: each.cases for id, each in senses.items()
    }


def test_a_rescued_packet_keeps_its_word_vectors(worked):
    run_sql(worked, "INSERT INTO word_vector VALUES ('space', '野菜', x'0102')")
    rescue(worked)
    with closing(sqlite3.connect(worked)) as connection:
        kept = connection.execute("SELECT * FROM word_vector").fetchall()
    assert kept == [("space", "野菜", b"\x01\x02")]


def test_a_setting_that_its_index_has_lost_is_damage_not_absence(sample_file):
    data = bytearray(sample_file.read_bytes())
    index = used_bytes(sample_file)["sqlite_autoindex_property_1"]
    data[data.index(b"release", index[0]) + 6] ^= 1
    sample_file.write_bytes(data)
    assert "damaged" in run("status", sample_file)[1]
