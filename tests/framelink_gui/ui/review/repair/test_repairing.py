"""Repairs, through the real window."""

import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.standing import Status
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.offers import Group, Offer
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.flags import Flag, set_flags
from framelink_gui.curation.reviewing.history import history
from framelink_gui.curation.senses import importing
from framelink_gui.ui.review.repair.sorting_sheet import FRAME
from tests.framelink_gui.ui.driver import wait_until

VERBS = ("立つ", "切る", "食べる", "読む", "走る", "歌う")


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    path = tmp_path_factory.mktemp("repairs") / "few.framelink"
    senses = (each for each in importing.starter_case_frames() if each.predicate in VERBS)
    importing.create_project(path, senses, "ja")
    with open_project(path) as project:
        rank_project(project, may_download=False)
    return path


@pytest.fixture
def file(template, tmp_path):
    path = tmp_path / template.name
    path.write_bytes(template.read_bytes())
    return path


@pytest.fixture
def app(launch, file):
    return launch(file)


def sheet_of(app):
    return app.project_tabs.controller.repairs.splitter.sheet


def content(app, case_frame=None):
    return browsing.review_of(app.project, case_frame or app.case_frame).case_frame


def sense_with(app, verb, case, filler):
    """Open the sense that has most of this filler."""
    senses = browsing.case_frames_of_verbs(app.project, [verb])
    sense = max(senses, key=lambda each: each.cases.get(case, {}).get(filler, 0))
    app.project_tabs.open_case_frame(sense.id)
    app.settle()
    return sense


def mark(app, case, filler):
    sheet = sheet_of(app)
    while sheet.case != case:
        app.press("Tab")
    app.press(" ".join(["Home", *["Right"] * sheet.chips.words.index(filler)]))


def test_split_approve_both_rename_undo_restart_and_export(app, launch, file, tmp_path):
    whole = sense_with(app, "立つ", "ga", "腹")
    app.press("R 0")
    mark(app, "ga", "腹")
    app.press("Space Return")
    assert app.case_frame == whole.id
    assert "腹" not in content(app).cases["ga"]
    stays = app.draft.frame
    app.press("Return")
    part = app.case_frame
    assert content(app).cases["ga"] == {"腹": whole.cases["ga"]["腹"]}
    app.press("Shift+R")
    assert app.page.picker.choices[0].name == "腹が立つ"
    app.press("Return /")
    app.type_ahead("emotion directed")
    app.press("Return Return Shift+X Z")
    assert app.project_tabs.message.text().startswith("Undone. Discarded")
    app.close()

    app = launch(file)
    app.press("Z")
    assert (app.case_frame, app.standing(part).status) == (part, Status.UNDECIDED)
    app.press("Z")
    assert content(app).predicate == "立つ"
    app.press("Y Y")
    path = tmp_path / "links.json"

    def respond(dialog):
        dialog.file.setText(str(path))
        dialog.accept()

    app.answer("export", respond)
    wait_until(lambda: path.name in app.project_tabs.message.text())
    links = json.loads(path.read_text(encoding="utf-8"))["links"]
    assert {(link["predicate"], link["frame"]) for link in links} == {
        ("立つ", stays),
        ("腹が立つ", "Emotion_directed"),
    }


def test_one_key_makes_a_filler_a_multiword_unit_in_one_undo_step(app):
    whole = sense_with(app, "立つ", "ga", "腹")
    app.press("R 0")
    mark(app, "ga", "腹")
    app.press("W Return Space")
    assert (content(app).predicate, content(app).fixed) == ("腹が立つ", {"ga": "腹"})
    app.press("Z")
    assert content(app).cases == whole.cases


@pytest.mark.parametrize(("key", "senses"), [("1", 1), ("2", 0)])
def test_a_name_that_fits_few_uses_offers_to_split_them_off(app, key, senses):
    whole, before = sense_with(app, "立つ", "ga", "腹"), browsing.totals(app.project).total
    app.press("Shift+R")
    app.page.picker.field.insert("腹が立つ")
    app.press(f"Return {key}")
    verbs = browsing.senses_of_verb(app.project, "立つ")
    [named] = (each.case_frame for each in verbs if each.case_frame.predicate == "腹が立つ")
    assert browsing.totals(app.project).total == before + senses
    assert (named.fixed, named.id == whole.id) == ({"ga": "腹"}, not senses)


@pytest.mark.parametrize(("weight", "keys"), [(1, "R Return"), (0, "R S Return")])
def test_an_offered_split_takes_at_most_three_keys(app, monkeypatch, weight, keys):
    whole = sense_with(app, "立つ", "ga", "腹")
    groups = (Group(("彼",), "Posture", 9), Group(("腹",), "Emotion_directed", 5))
    offer = Offer("ga", groups, (), 1)
    monkeypatch.setattr("framelink_gui.curation.ranking.offers.offer_split", lambda *_: offer)
    set_flags(app.project, Flag.MIXED, {whole.id: weight})
    app.project_tabs.catch_up()
    app.settle()
    assert ("looks mixed" in app.page.case_frame.view.toPlainText()) == bool(weight)
    app.press_ahead(keys)
    app.press("Space")
    assert list(content(app).cases["ga"]) == ["腹"]


def test_a_split_keeps_the_place_in_the_queue_and_marks_estimates(app):
    first, following = app.case_frame, app.page.list.items[1].id
    app.press("R 0 Space Right 3")
    wait_until(lambda: sheet_of(app).groups.topLevelItem(2).text(FRAME))
    app.press("Return")
    shown = [item.id for item in app.page.list.items[:4]]
    assert (shown[0], shown[3]) == (first, following)
    assert "≈" in app.page.case_frame.view.toPlainText()
    assert len(history(app.project)) == 1
    for expected in shown[1:]:
        app.press("Space")
        assert app.case_frame == expected
        assert app.draft.frame


def test_fillers_and_a_case_are_dropped_by_mouse_and_brought_back(app):
    before = content(app)
    QTest.mouseClick(app.page.buttons["repair"], Qt.LeftButton)
    app.settle()
    app.press("0")
    sheet = sheet_of(app)
    case, word, chips = sheet.case, sheet.chips.words[1], sheet.chips
    point = chips.visualItemRect(chips.item(1)).center()
    QTest.mouseClick(chips.viewport(), Qt.RightButton, pos=point)
    app.press("Shift+Tab Shift+D")
    other = sheet.case
    app.press("Return")
    assert word not in content(app).cases[case]
    assert other not in content(app).cases
    assert word in app.page.case_frame.view.toPlainText().partition("Dropped:")[2]
    app.press("R 0")
    mark(app, case, word)
    app.press("D")
    while sheet.case != other:
        app.press("Tab")
    app.press("Shift+D Return")
    assert content(app).cases == before.cases


def test_a_refused_split_keeps_the_sorting(app):
    app.press("R 0")
    sheet = sheet_of(app)
    for case in content(app).cases:
        sheet.sorting = sheet.sorting.put(case, content(app).cases[case], 0)
    app.press("Return")
    assert sheet.isVisible()
    assert history(app.project) == []


def test_joining_senses_with_different_verdicts_asks_first(app):
    one, other = (each.id for each in browsing.case_frames_of_verbs(app.project, ["立つ"])[:2])
    for sense, keys in ((other, "N"), (one, "Return")):
        app.project_tabs.open_case_frame(sense)
        app.press(keys)
    app.project_tabs.open_case_frame(one)
    app.press("Shift+J 1")
    assert "differ" in app.page.picker.title.text()
    app.press("Return")
    assert (app.case_frame, app.standing(one).status) == (one, Status.CONFLICT)
    assert other not in [item.id for item in app.page.list.items]
    app.press("Return")
    assert app.standing(one).status == Status.APPROVED


def test_a_discarded_sense_is_brought_back_from_its_queue(app):
    junk, total = app.case_frame, browsing.totals(app.project).total
    app.press("Shift+X")
    assert app.case_frame != junk
    assert app.project_tabs.decided.text() == f"0 of {total - 1} decided"
    app.press("Q")
    app.type_ahead("discarded")
    app.press("Return")
    assert app.case_frame == junk
    app.press("Shift+X")
    assert app.standing(junk).status == Status.UNDECIDED


def test_a_sense_is_added_by_hand_and_the_review_goes_on_where_it_was(app):
    first, following = app.case_frame, app.page.list.items[1].id
    app.press("Shift+I Return")
    sheet = app.project_tabs.controller.repairs.new_sense
    assert sheet.isVisible()
    sheet.rows[1][1].setText("本、 手紙")
    app.press("Return")
    assert app.case_frame != first
    assert content(app).cases == {"wo": {"本": 1, "手紙": 1}}
    app.press("Space")
    assert app.case_frame == following


def test_check_again_shows_old_and_new_side_by_side(app):
    sense = CaseFrame("書く:1", "書く", {"wo": {"本": 40, "手紙": 30, "小説": 30}})
    importing.add_case_frames(app.project, [sense])
    app.project_tabs.open_case_frame(sense.id)
    app.press("Return")
    frame = app.standing(sense.id).frame
    importing.add_case_frames(app.project, [replace(sense, cases={"wo": {"本": 40, "字": 60}})])
    app.project_tabs.catch_up()
    app.press("Q")
    app.type_ahead("check again")
    app.press("Return")
    assert (app.case_frame, app.draft.frame) == (sense.id, frame)
    text = app.page.case_frame.view.toPlainText()
    assert text.index("When it was judged") < text.index("手紙") < text.index("字")
    app.press("Return")
    assert app.standing(sense.id).status == Status.APPROVED
