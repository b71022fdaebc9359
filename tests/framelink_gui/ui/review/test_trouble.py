"""Files that cannot be opened, backups, and errors that nobody foresaw."""

import pytest
from PySide6.QtWidgets import QMessageBox

from framelink_gui.curation import safekeeping
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing
from tests.framelink_gui.ui.driver import wait_until


def message(app):
    return app.window.findChild(QMessageBox).text()


def cut_short(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear colleague, " * 20), "not a FrameLink project"),
        (cut_short, "damaged or cut short"),
        (lambda path: path.chmod(0o444), "read-only"),
    ],
)
def test_a_file_that_cannot_be_opened_gets_a_message_and_is_left_alone(
    launch, small_file, spoil, cause
):
    spoil(small_file)
    content = small_file.read_bytes()
    app = launch(small_file)
    assert cause in message(app)
    assert small_file.name in message(app)
    assert app.window.welcome.isVisible()
    assert small_file.read_bytes() == content


def test_a_project_that_is_open_elsewhere_can_be_tried_again_from_the_welcome(launch, small_file):
    launch(small_file).close()
    with open_project(small_file):
        app = launch()
        assert "open in another FrameLink window" in message(app)
    recent = app.window.welcome.recent
    recent.itemActivated.emit(recent.topLevelItem(0), 0)
    wait_until(lambda: app.project_tabs is not None)
    assert app.project.path == small_file


def test_back_up_and_restore(app, small_file):
    app.press("Return")
    app.window.trigger("back_up")
    app.finish_jobs()
    app.press("Return Return")
    app.answer("restore", lambda dialog: dialog.accept())
    wait_until(lambda: app.project_tabs is not None)
    app.settle()
    assert app.project_tabs.decided.text() == "1 of 150 decided"
    with open_project(safekeeping.list_backups(small_file)[0].path, read_only=True) as replaced:
        assert browsing.totals(replaced).decided == 3


def test_an_unexpected_error_is_shown_and_logged_and_work_goes_on(app, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_log_path", lambda *_, **__: tmp_path)
    with monkeypatch.context() as broken:
        broken.setattr("framelink_gui.curation.reviewing.deciding.decide", lambda *_: 1 / 0)
        app.press("Return")
    assert str(tmp_path / "errors.log") in message(app)
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text(encoding="utf-8")
    app.window.findChild(QMessageBox).close()
    app.window.trigger("approve")
    app.settle()
    assert app.project_tabs.decided.text() == "1 of 150 decided"
