import shutil

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.lexicon.labels import Absence, Basis
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.sentences import labelling, recording
from framelink_gui.curation.teams.merging import merge_projects
from framelink_gui.ui.shell.preferences import Preferences
from tests.framelink_gui.ui.driver import wait_until
from tests.framelink_gui.ui.sentences.reading import board, choose, go_to, texts
from tests.sentences import CORPUS, elements_of, texts_of, use_with


def counts(app, case_frame="切る:1"):
    return browsing.review_of(app.project, case_frame).case_frame.cases["wo"]


def test_enter_confirms_sentences_even_when_typed_ahead_and_undo_takes_one_back(app):
    app.press("Return Return Return")
    checked = labelling.checked_uses(app.project)
    assert {use.example.text for use in checked} == set(texts(app)[:3])
    app.press("Z")
    assert [line.use.checked for line in board(app).lines] == [True, True, False, False, False]
    assert app.standing("切る:1").frame == "Cutting"


def test_a_sentence_is_corrected_by_keys(app):
    go_to(app, "昨日")
    choose(app, "Left E", "Instr")
    choose(app, "A" + " Left" * 12 + " Right Shift+Left Return", "Time")
    choose(app, "U", "Pieces INI")
    app.press("D")
    use = use_with(app.project, "昨日")
    assert elements_of(use) == {"昨日": "Time", "父": "Instrument", "肉": "Item"}
    assert (use.labels.absent, use.starred) == ({"Pieces": Absence.INI}, True)
    app.press("0")
    assert use_with(app.project, "昨日").basis == Basis.APPROVED


def test_a_spans_ends_move_after_a_character_outside_the_basic_plane(app):
    go_to(app, "😀")
    app.press("Left B Shift+Right Return")
    assert elements_of(use_with(app.project, "😀"))["肉を"] == "Item"
    app.press("B Left Esc")
    assert "肉を" in elements_of(use_with(app.project, "😀"))


def test_dragging_over_an_argument_sets_its_ends(app):
    go_to(app, "😀")
    view = board(app).whole.text

    def point(words):
        cursor = view.document().find(words)
        cursor.setPosition(cursor.selectionStart())
        return view.cursorRect(cursor).center()

    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=point("肉"))
    QTest.mouseMove(view.viewport(), point("包"))
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=point("包"))
    app.press("Return")
    assert elements_of(use_with(app.project, "😀"))["肉を"] == "Item"


def test_another_frame_for_several_lines_leaves_the_link_alone(app):
    app.page.show_sentences_of("wo", "縁")
    choose(app, "Ctrl+A /", "Forming_rel")
    frames = {use.example.text: use.frame for use in labelling.checked_uses(app.project)}
    assert frames == dict.fromkeys(CORPUS[3:5], "Forming_relationships")
    assert app.draft.frame == app.standing("切る:1").frame == "Cutting"


def test_ctrl_forms_mean_the_sentence_and_after_escape_the_link(app):
    app.press("Ctrl+Shift+N")
    [use] = labelling.checked_uses(app.project)
    assert (use.frame, app.standing("切る:1").frame) == (None, "Cutting")
    app.press("Esc U")
    assert app.standing("切る:1").status == "unsure"


def test_searching_filtering_and_sorting(app):
    choose(app, "L", "")
    board(app).bar.search.textEdited.emit("包丁 母")
    assert set(texts(app)) == {CORPUS[0], CORPUS[2]}
    app.press("Esc")
    go_to(app, "昨日")
    app.press("F")
    assert set(texts(app)) == {CORPUS[1], CORPUS[2]}
    app.press("F")
    go_to(app, "昨日")
    app.press("T")
    assert [line.filler("wo") for line in board(app).lines] == ["縁", "縁", "肉", "肉", "野菜"]
    app.press("T")
    assert texts(app)[0] == CORPUS[2]  # で sorts before を
    app.press("T")
    assert texts(app)[-1] == CORPUS[4]  # らしい comes last


def test_lines_are_moved_or_marked_as_misparsed_and_the_counts_follow(app):
    go_to(app, "野菜")
    app.press("M Return")
    assert CORPUS[0] in texts_of(app.project, "切る:2")
    assert (counts(app)["野菜"], counts(app, "切る:2")["野菜"]) == (8, 1)
    go_to(app, "昨日")
    app.press("X")
    assert (counts(app)["肉"], CORPUS[1] in texts_of(app.project, "切る:1")) == (4, False)
    app.press("X")
    assert counts(app)["肉"] == 5


def test_a_conflict_comes_first_and_a_digit_settles_it(launch, verbs_file, tmp_path):
    copy = shutil.copy(verbs_file, tmp_path / "copy.framelink")
    for path, who, element in ((copy, "b", "Manner"), (verbs_file, "c", "Means")):
        with open_project(path) as project:
            use = use_with(project, "親戚")
            recording.label(project, [(use, use.labels.with_element(0, element))], who)
    with open_project(verbs_file) as project:
        merge_projects(project, [copy])
    app = launch(verbs_file)
    app.project_tabs.open_case_frame("切る:1")
    app.press("O Return")
    [use] = labelling.disputed_uses(app.project)
    assert "Manner" in board(app).whole.facts.toPlainText()
    app.press("2")
    assert use_with(app.project, "親戚").labels == use.opinions[1].labels
    assert labelling.disputed_uses(app.project) == []


def test_lines_show_the_link_on_screen_before_it_is_approved(app):
    app.press("Esc A")
    line = next(line for line in board(app).lines if line.filler("ga"))
    shown = board(app).look(line).use
    assert shown.labels.roles.get("ga") == app.draft.roles["ga"] != "Agent"
    assert shown.basis == Basis.PROPOSED


def test_the_first_label_asks_for_a_name(app):
    Preferences().set("annotator", "")
    app.press_ahead("Return Ctrl+A")
    app.type_ahead("b")
    app.press("Return Return")
    assert [use.checked_by for use in labelling.checked_uses(app.project)] == [("b",)] * 2


def test_the_lines_follow_the_sense_whether_or_not_they_have_the_keyboard(app):
    app.page.show_sentences_of("wo", "縁")
    app.press("J")
    assert texts(app) == [CORPUS[5]]
    app.press("Esc J")
    wait_until(lambda: texts(app) == [CORPUS[6]])
    app.press("O O K O Return")
    assert [use.example.text for use in labelling.checked_uses(app.project)] == [CORPUS[5]]
