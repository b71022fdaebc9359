import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from engine.lexicon.link import Decision, Origin, Verdict
from engine.lexicon.own_frames import OwnElement, OwnFrame
from engine.lexicon.standing import Status
from framelink_gui.curation.frames.defining import define
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.ui.frames.editor import FrameEditor
from tests.framelink_gui.ui.driver import wait_until
from tests.framelink_gui.ui.tabs import enter, filled, texts
from tests.projects import approval, standing

SHOEING = OwnFrame(
    "Shoeing", "<b>Shoes</b> go on.", "Dressing", (OwnElement("Wearer"), OwnElement("Shoe"))
)


def idle(editor):
    wait_until(lambda: not editor.jobs.is_running() and not editor._pause.isActive())
    return editor


def save(editor):
    editor.save_button.click()
    return idle(editor)


def names(editor):
    return [row.name.text() for row in editor.form.elements.rows]


@pytest.fixture
def editing(qtbot, sample):
    def start(**what):
        editor = FrameEditor(sample, "a", **what)
        qtbot.addWidget(editor)
        editor.show()
        return idle(editor)

    return start


def test_a_frame_defined_in_review_is_marked_and_approved(launch, sample_file):
    app = launch(sample_file)
    case_frame, marked = app.case_frame, app.draft.frame

    def fill(editor):
        assert names(editor) == [each.name for each in app.project.framenet[marked].elements]
        editor.form.name.setText("our frame")
        save(editor)

    app.answer("new-frame", fill)
    app.settle()
    app.press("Return")
    assert app.standing(case_frame).frame == "our_frame" and app.standing(case_frame).roles
    assert app.project.framenet.parents("our_frame")[0].parent == marked


def test_another_parent_replaces_the_fes_that_were_left_alone(editing, sample):
    editor = editing(parent_frame="Cutting")
    editor.form.elements.rows[0].name.setText("Cook")
    editor.form.parent_name.setText("dressing")
    editor.form.parent_name.editingFinished.emit()
    assert names(editor) == ["Cook", *(each.name for each in sample.framenet["Dressing"].elements)]
    assert "needs a name" in save(editor).problem.text() and editor.isVisible()
    editor.form.name.setText("Shoeing")
    assert save(editor).saved == "Shoeing"


def test_a_change_says_which_links_it_touches_and_asks_before_a_loss(
    editing, sample, transitive, monkeypatch
):
    define(sample, [SHOEING], "a")
    decide(sample, [approval(transitive[0], "Shoeing", ga="Wearer", wo="Shoe")], "a")
    editor = editing(frame="Shoeing")
    editor.form.elements.rows[0].name.setText("Walker")
    editor.form.elements.rows[1].remove.click()
    assert texts(idle(editor).effects.links) == [[transitive[0], "Wearer → Walker, loses Shoe"]]
    answers = [True, False]
    monkeypatch.setattr("framelink_gui.ui.frames.editor.confirm", lambda *_: answers.pop())
    save(editor)
    assert standing(sample, transitive[0]).roles == {"ga": "Wearer", "wo": "Shoe"}
    editor.retire_button.click()
    assert idle(editor).saved == "" and standing(sample, transitive[0]).frame is None
    assert (
        save(editing(frame="Shoeing")).saved == standing(sample, transitive[0]).frame == "Shoeing"
    )


def test_an_english_frame_gains_and_loses_an_fe(editing, sample):
    editor = editing(frame="Cutting")
    editor.form.elements.rows[0].name.setText("Board")
    assert save(editor).saved == "Cutting"
    assert [each.name for each in sample.framenet["Cutting"].elements if each.own] == ["Board"]
    editor = editing(frame="Cutting")
    editor.form.elements.rows[0].remove.click()
    save(editor)
    assert sample.framenet is sample.shipped_framenet


def test_a_no_frame_group_becomes_a_frame_that_the_frames_tab_finds(
    launch, sample_file, transitive
):
    with open_project(sample_file) as project:
        decide(
            project, [Decision(each, Verdict.NO_FRAME) for each in transitive[:3]], "annotator-a"
        )
    app = launch(sample_file)
    view = enter(app, "No frame")
    view.similarity.setValue(0)

    def fill():
        editor = QApplication.activeModalWidget()
        editor.form.name.setText("Ours")
        editor.form.definition.setPlainText("An <i>honorific</i> act.")
        editor.save_button.click()

    QTimer.singleShot(0, fill)
    app.press("D")
    assert not filled(app, view).table.rows
    for now in map(app.standing, transitive[:3]):
        assert (now.status, now.frame, now.agreed[0].origin) == (
            Status.APPROVED,
            "Ours",
            Origin.BULK,
        )
    app.window.activateWindow()
    wait_until(app.window.isActiveWindow)
    view = enter(app, "Frames")
    app.type_ahead("honorific")
    assert texts(filled(app, view).frames)[0][:2] == ["Ours ◆", "3"]
    assert "An <i>honorific</i> act." in view.units.text()
