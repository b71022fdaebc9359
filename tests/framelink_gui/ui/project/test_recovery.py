import shutil

import pytest
from PySide6.QtWidgets import QMessageBox

from framelink_gui.curation import safekeeping
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.ui.project.file_guard import FileGuard
from framelink_gui.ui.project.restore_dialog import RestoreDialog
from tests.framelink_gui.ui.driver import wait_until
from tests.projects import approval, starter_sample


@pytest.fixture
def app(launch, sample_file):
    """With one verdict given."""
    app = launch(sample_file)
    wait_until(lambda: app.project_tabs.findChild(FileGuard))
    app.finish_jobs()
    app.press("Return")
    return app


def choose(app, label):
    """Press a button of the next offer, and wait for the project. Returns the offer's text."""

    def offers():
        return [box for box in app.window.findChildren(QMessageBox) if box.isVisible()]

    wait_until(offers)
    (box,), before = offers(), app.project_tabs
    text = box.text()
    next(button for button in box.buttons() if button.text() == label).click()
    wait_until(lambda: app.project_tabs not in (None, before))
    app.settle()
    return text


def decided(app):
    return app.project_tabs.decided.text()


def test_an_overwritten_project_is_offered_the_merge(app, sample_file, sample_template, tmp_path):
    with open_project(shutil.copyfile(sample_template, tmp_path / "theirs")) as theirs:
        decide(theirs, [approval(starter_sample()[-1].id)], "colleague")
    shutil.copyfile(theirs.path, sample_file)
    app.press_ahead("Return")
    assert "sync tool" in choose(app, "Merge")
    assert decided(app) == "2 of 40 decided"


def test_a_deleted_project_is_put_back(app, sample_file):
    sample_file.unlink()
    assert "moved or deleted" in choose(app, "Put It Back")
    assert decided(app) == "1 of 40 decided"
    assert sample_file.exists()


def test_damage_that_a_backup_finds_is_offered_a_rescue(app, launch, sample_file):
    app.close()
    with sample_file.open("r+b") as file:
        file.seek(sample_file.read_bytes().index(b"oldest_comparable"))
        file.write(b"O")
    app = launch(sample_file)
    if app.project_tabs is not None:
        app.window.trigger("back_up")
    assert "damaged" in choose(app, "Rescue")
    assert decided(app) == "1 of 40 decided"


def test_a_project_cut_short_is_offered_the_backup_that_was_made_unasked(
    app, launch, sample_file, monkeypatch
):
    wait_until(lambda: safekeeping.list_backups(sample_file))
    app.close()
    sample_file.write_bytes(sample_file.read_bytes()[:50_000])
    monkeypatch.setattr(RestoreDialog, "exec", lambda dialog: dialog.DialogCode.Accepted)
    app = launch(sample_file)
    choose(app, "Choose a Backup…")
    assert decided(app) == "1 of 40 decided"
