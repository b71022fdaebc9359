"""Keys typed before the screen is ready are never lost, and never land on the wrong item."""

import random
import shutil

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from engine.errors import InputError
from engine.lexicon.link import aligned
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.history import history

KEYS = "Return Return Return X N U Z Y 2 3 A S Right Backspace J K Space Ctrl+Return Ctrl+4 Ctrl+Z"


def slow_disk(app):
    """While it is held, no worker can read or write the project."""
    return app.project.database.reading()


def outcome(project):
    steps = [(a.first.case_frame, a.first.kind, a.first.frame, a.undone) for a in history(project)]
    return steps, {r.case_frame.id: aligned(r.standing.roles) for r in browsing.reviewed(project)}


def test_a_burst_of_keys_does_what_the_same_keys_do_slowly(launch, small_file, monkeypatch):
    monkeypatch.setattr("framelink_gui.curation.ranking.ranker.refit_due", lambda _project: False)
    keys = ["Return", *random.Random(0).choices(KEYS.split(), k=25)]
    twin = shutil.copy(small_file, small_file.with_name("twin.framelink"))
    patient = launch(small_file)
    for key in keys:
        patient.press(key)
    expected = outcome(patient.project), patient.case_frame
    patient.close()

    hasty = launch(twin)
    with slow_disk(hasty):
        hasty.press_ahead(" ".join(keys))
    hasty.settle()
    assert (outcome(hasty.project), hasty.case_frame) == expected


def test_text_typed_ahead_reaches_the_picker_and_the_note(app):
    with slow_disk(app):
        app.press_ahead("Return /")
        app.type_ahead("cutting")
        app.press_ahead("Return M")
        app.type_ahead("an unsure x")
        app.press_ahead("Return Return")
    app.settle()
    approval, note, first = (action.first for action in history(app.project))
    assert (approval.frame, note.note) == ("Cutting", "an unsure x")
    assert approval.case_frame == note.case_frame != first.case_frame


def test_a_verdict_is_not_shown_before_it_is_on_disk(app):
    shown = app.case_frame, app.project_tabs.message.text()
    with slow_disk(app):
        app.press_ahead("Return")
        QApplication.processEvents()
        assert (app.case_frame, app.project_tabs.message.text()) == shown
    app.settle()
    assert app.project_tabs.message.text().startswith(f"Approved: {shown[0]}")


def test_a_held_enter_approves_once(app):
    app.press("Return")
    for _ in range(3):
        repeat = QKeyEvent(QEvent.KeyPress, Qt.Key_Return, Qt.NoModifier, "\r", True)
        QApplication.sendEvent(app.page, repeat)
        app.settle()
    assert len(history(app.project)) == 1


def test_when_a_write_fails_the_keys_behind_it_are_dropped_and_the_user_is_told(app, monkeypatch):
    def full_disk(project, *_arguments):
        with project.database.reading():
            raise InputError(project.path, "the disk is full")

    monkeypatch.setattr("framelink_gui.curation.reviewing.deciding.decide", full_disk)
    first = app.case_frame
    with slow_disk(app):
        app.press_ahead("Return J J")
    app.settle()
    assert app.case_frame == first
    assert app.window.findChild(QMessageBox).text().endswith("the disk is full")
    assert app.project_tabs.message.text().endswith("not used: 2.")


def test_closing_waits_for_verdicts_typed_ahead(app, small_file):
    with slow_disk(app):
        app.press_ahead("Return Return N")
        app.window.close()
    app.close()
    with open_project(small_file) as project:
        assert browsing.totals(project).decided == 3


def test_enter_in_the_search_field_searches_and_does_not_approve(app):
    app.press("Ctrl+F")
    app.type_ahead("no such verb")
    app.press("Return")
    assert app.session.scene is None
    assert app.page.list.empty.isVisible()
    app.press("Return X A 2 T V E P")
    assert history(app.project) == []
