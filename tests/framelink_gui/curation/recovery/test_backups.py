import shutil
import sqlite3

from framelink_gui.curation import safekeeping
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.store import backups
from tests.flips import run
from tests.projects import approval


def test_a_backup_dated_in_the_future_neither_stops_backups_nor_wins(sample, transitive):
    first = safekeeping.back_up(sample)
    future = first.rename(first.with_name("2999" + first.name[4:]))
    shutil.copyfile(future, first.with_name("20261399" + first.name[8:]))
    decide(sample, [approval(transitive[0])], "a")
    assert safekeeping.backup_due(sample)
    latest = safekeeping.back_up(sample)
    sample.close()
    assert [each.path for each in safekeeping.list_backups(sample.path)] == [latest, future]
    assert safekeeping.restore_newest(sample.path)[0] == latest


def test_restore_passes_over_a_damaged_backup(sample):
    older, newer = safekeeping.back_up(sample), safekeeping.back_up(sample)
    sample.close()
    newer.write_bytes(newer.read_bytes()[:-5000])
    succeeded, said = run("restore", sample.path)
    assert succeeded and f"from {older}" in said and f"Passed over {newer}" in said


def test_a_full_disk_is_not_blamed_on_the_backup(sample, monkeypatch):
    backup = safekeeping.back_up(sample)
    sample.close()
    before = sample.path.read_bytes()

    def nearly_full(path):
        driver = sqlite3.connect(path, isolation_level=None)
        driver.execute("PRAGMA max_page_count=3")
        return driver

    monkeypatch.setattr(backups, "connect", nearly_full)
    succeeded, said = run("restore", sample.path)
    assert not succeeded and "disk is full" in said and backup.name not in said
    assert sample.path.read_bytes() == before
