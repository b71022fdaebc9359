"""Projects, preferences, the table of actions, and closing."""

import shutil
import threading
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from engine.lexicon.case_frame import CaseFrame
from framelink_gui.curation.library.sources import EncoderNeeded
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.importing import create_project
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.actions import ACTIONS
from framelink_gui.ui.shell.help_sheet import HelpSheet
from framelink_gui.ui.shell.preferences import Preferences
from tests.framelink_gui.ui.closing import JOB_KEYS, JOBS, lasting_until_cancelled
from tests.framelink_gui.ui.driver import pixels, wait_until, where_coloured


def test_every_plain_key_has_a_ctrl_form_and_no_key_has_two_meanings():
    assert all("Ctrl+" in action.shortcuts for action in ACTIONS.values() if action.keys)
    keys = [
        key for action in ACTIONS.values() for key in f"{action.keys} {action.shortcuts}".split()
    ]
    assert [QKeySequence(key).toString() for key in keys] == keys
    assert Counter(keys).most_common(1)[0][1] == 1


def test_every_action_has_a_handler(app):
    assert {name for name, action in app.window.menus.actions.items() if action.isEnabled()} == set(
        ACTIONS
    )


def test_the_help_sheet_lists_every_key(qtbot):
    sheet = HelpSheet()
    qtbot.addWidget(sheet)
    text = sheet.view.toPlainText()
    for action in ACTIONS.values():
        if action.keys and not action.number:
            assert action.title.rstrip("…") in text
            assert action.shortcut_label in text


def test_the_window_fits_a_laptop_and_its_controls_have_accessible_names(app):
    least = app.window.minimumSizeHint()
    assert least.width() <= 1366
    assert least.height() <= 700
    focusable = [
        widget
        for widget in app.page.findChildren(QWidget)
        if widget.isVisible() and widget.focusPolicy() & Qt.TabFocus and not widget.focusProxy()
    ]
    assert len(focusable) > 5
    assert [widget for widget in focusable if not widget.accessibleName()] == []


def test_theme_text_size_and_layout_are_remembered(app, launch, small_file):
    try:
        app.window.themes.actions()[2].trigger()
        app.press("Ctrl+=")
        for widget in (app.page.lambda_panel.plot, app.page.alignment.heat_map, app.page.frame):
            assert where_coloured(pixels(widget), theme.DARK.panel).mean() > 0.3
        assert (Preferences().theme, Preferences().text_size) == ("dark", 11)
        assert app.page.candidates.table.font().pointSize() == 11
    finally:
        theme.apply("light")
    QApplication.processEvents()
    app.page.candidates.parentWidget().parentWidget().setSizes([400, 600, 350])
    QApplication.processEvents()
    width = app.page.list.width()
    app.close()
    assert abs(launch(small_file).page.list.width() - width) <= 3


def test_a_recent_project_opens_and_the_other_is_released(app, small_file):
    other = shutil.copy(small_file, small_file.with_name("other.framelink"))
    app.window.opener.open(other)
    wait_until(lambda: app.project.path == other)
    open_project(small_file).close()
    app.window.recent_menu.aboutToShow.emit()
    app.window.recent_menu.actions()[1].trigger()
    wait_until(lambda: app.project.path == small_file)


def test_keys_switch_tabs_and_verdict_keys_rest_on_the_others(app):
    app.press("Ctrl+Tab")
    assert app.project_tabs.tabs.current is not app.page
    app.press("Ctrl+Return Ctrl+Shift+Tab N")
    assert app.project_tabs.decided.text() == "1 of 150 decided"


def test_new_settings_rank_again_and_keep_decisions(app):
    app.press("Return")

    def respond(dialog):
        dialog.method.setCurrentIndex(dialog.method.findData("paper"))
        dialog.candidates.setValue(7)
        dialog.accept()

    app.answer("settings", respond)
    app.settle()
    app.finish_jobs()
    assert [candidate.probability for candidate in app.draft.ranking.candidates] == [None] * 7
    totals = browsing.totals(app.project)
    assert (totals.decided, totals.ranked) == (1, 150)
    app.window.trigger("why")
    assert "verb similarity" in app.page.score.shares.accessibleDescription()


def test_decisions_carry_the_annotators_name(app):
    app.window.trigger("annotator")
    app.page.question.field.setText(" annotator-c ")
    app.press("Return")
    app.window.trigger("approve")
    app.settle()
    assert browsing.annotators(app.project) == ["annotator-c"] == [Preferences().annotator]


def test_without_the_encoder_the_window_asks_once_and_still_takes_verdicts(
    launch, tmp_path, monkeypatch
):
    def missing(*_arguments, **_options):
        raise EncoderNeeded

    asked = []
    monkeypatch.setattr("framelink_gui.curation.library.sources.load_encoder", missing)
    monkeypatch.setattr(
        "framelink_gui.ui.shell.upkeep.ask_to_download_encoder", lambda _, size: asked.append(size)
    )
    path = tmp_path / "own.framelink"
    create_project(path, [CaseFrame("zq:1", "zqxjkvw", {"obj": {"wvkjxqz": 3}})], "fr")
    app = launch(path)
    app.finish_jobs()
    assert asked == [EncoderNeeded().size]
    assert "wvkjxqz" in app.page.case_frame.view.toPlainText()
    app.press("Return N")
    assert app.project_tabs.decided.text() == "1 of 1 decided"


@pytest.mark.parametrize("job", JOBS)
def test_closing_during_a_job_leaves_no_thread_and_a_sound_project(app, small_file, job):
    app.press("Return")
    with lasting_until_cancelled(JOB_KEYS[job]):
        JOBS[job](app)
        name = f"framelink-{JOB_KEYS[job]}"
        wait_until(lambda: any(thread.name.startswith(name) for thread in threading.enumerate()))
    app.close()
    QApplication.processEvents()
    assert not any(thread.name.startswith("framelink-") for thread in threading.enumerate())
    with open_project(small_file) as project:
        assert browsing.totals(project).decided >= 1
