"""The Review tab's actions, through the real window."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest

from engine.formats.framenet.texts import FrameText
from engine.lexicon.case_frame import Example
from engine.lexicon.link import Decision, Match, Origin, Verdict, aligned
from engine.lexicon.standing import Status
from framelink_gui.curation.reviewing import browsing, deciding
from framelink_gui.curation.reviewing.browsing import Queue
from framelink_gui.curation.reviewing.history import history
from framelink_gui.ui.review.frame_search import relatives
from framelink_gui.ui.review.listing.list_panel import CONFIDENCE, FRAME
from framelink_gui.ui.review.panels.candidates_panel import CASES, FIGURE, UNITS
from framelink_gui.ui.review.why.lambda_plot import spread
from framelink_gui.ui.shell.help_sheet import HelpSheet
from framelink_gui.ui.shell.preferences import Preferences
from tests.framelink_gui.ui.driver import pixels, wait_until


def choose(combo, value):
    combo.setCurrentIndex(combo.findData(value))
    combo.activated.emit(combo.currentIndex())


def find_frame(app, name):
    app.press("/")
    app.type_ahead(name)
    app.press("Return")


def test_rejecting_stays_on_the_case_frame_and_offers_the_next_candidate(app):
    case_frame, (first, second, *_) = app.case_frame, app.draft.ranking.candidates
    app.press("X")
    assert (app.case_frame, app.draft.frame) == (case_frame, second.frame)
    assert app.standing(case_frame).rejected_frames == {first.frame}
    assert app.page.candidates.table.topLevelItem(0).text(1) == f"✕ {first.frame}"


def test_the_cases_column_tells_the_candidates_apart(app):
    table, draft = app.page.candidates.table, app.draft
    for row, candidate in enumerate(draft.ranking.candidates[:5]):
        fit = draft.explanation.evidence(candidate.frame, draft.lambda_).alignment
        assert table.topLevelItem(row).text(CASES) == f"{fit:.2f}".removeprefix("0")
    assert table.headerItem().toolTip(CASES).startswith("Mean")


def test_the_list_and_the_ranked_frames_give_the_same_percentage(app):
    for _ in range(8):
        listed = app.page.list.table.currentItem().text(CONFIDENCE)
        assert app.page.candidates.table.topLevelItem(0).text(FIGURE) == f"{listed}%"
        app.press("J")


def test_long_names_in_the_list_are_wrapped_whole(app):
    name = "Cause_change_of_position_on_a_scale"
    find_frame(app, name)
    app.press("Return K")
    table = app.page.list.table
    lines = table.currentItem().text(FRAME).splitlines()
    assert "".join(lines) == name
    assert max(map(table.fontMetrics().horizontalAdvance, lines)) < table.columnWidth(FRAME)
    height = table.visualItemRect(table.currentItem()).height()
    assert height >= len(lines) * table.fontMetrics().height()


def test_crowded_names_in_the_lambda_plot_leave_the_others_by_their_lines():
    assert spread(np.array([9.0, 0.0, 0.0, 0.0]), 1.0).tolist() == [9, -1, 0, 1]


def test_a_step_to_panels_drawn_ahead_looks_like_one_that_draws_them(app):
    app.finish_jobs()
    wait_until(lambda: not app.page.panels.is_preparing)
    panels, before = app.page.panels, app.page.case_frame
    app.window.trigger("skip")
    assert app.page.case_frame is not before
    for name in ("case_frame", "candidates", "alignment", "frame", "lambda_panel"):
        twins = getattr(panels, name)
        box = QRect(twins.mapTo(app.page, QPoint()), twins.size())
        area = np.s_[box.top() : box.bottom(), box.left() : box.right()]
        ahead = pixels(app.page)[area]
        twins.uncover()
        assert (np.abs(ahead - pixels(app.page)[area]) > 12).mean() < 0.01, name


def test_the_sheet_of_keys_needs_no_scrolling(qtbot):
    sheet = HelpSheet()
    qtbot.addWidget(sheet)
    with qtbot.waitExposed(sheet):
        sheet.show()
    assert sheet.view.verticalScrollBar().maximum() == 0


def test_buttons_give_verdicts_too(app):
    for button, status in (("no_frame", Status.NO_FRAME), ("unsure", Status.UNSURE)):
        case_frame = app.case_frame
        QTest.mouseClick(app.page.buttons[button], Qt.LeftButton)
        app.settle()
        assert app.case_frame != case_frame
        assert app.standing(case_frame).status == status


def test_an_approval_records_the_method_and_score_shown(app):
    case_frame, score = app.case_frame, app.draft.candidate.score
    app.press("Return")
    (decision,) = app.standing(case_frame).agreed
    assert (decision.annotator, decision.method, decision.score) == (
        "annotator-a",
        "assisted",
        score,
    )


def test_one_key_sets_the_kind_of_match_and_the_next_approval_is_close_again(app):
    broad = app.case_frame
    app.press("= = Return")
    close = app.case_frame
    app.press("Return")
    assert [app.standing(each).match for each in (broad, close)] == [Match.BROAD, Match.CLOSE]
    choose(app.page.list.filters.match, Match.BROAD)
    app.settle()
    assert [item.id for item in app.page.list.items] == [broad]
    assert app.draft.match == Match.BROAD


def test_a_name_is_asked_for_before_the_first_verdict(app):
    Preferences().set("annotator", "")
    app.press("Return Return Esc")
    assert history(app.project) == []
    app.press("N")
    app.type_ahead("annotator-c")
    app.press("Return Return")
    actions = [(action.first.kind, action.annotator) for action in history(app.project)]
    assert actions == [("approved", "annotator-c"), ("no-frame", "annotator-c")]


def test_undo_brings_the_link_back_as_the_draft(app):
    app.press("3 A A")
    link = app.draft.frame, aligned(app.draft.roles)
    app.press("Return Z")
    assert (app.draft.frame, aligned(app.draft.roles)) == link


def test_a_frame_without_lexical_units_and_an_fe_without_fillers_can_be_chosen(app):
    frame = next(f for f in app.project.framenet.frames if not f.units and f.elements)
    element = frame.elements[-1].name
    case_frame, case = app.case_frame, app.draft.cases[0]
    find_frame(app, frame.name)
    app.press("E")
    app.type_ahead(element)
    app.press("Return Return")
    standing = app.standing(case_frame)
    assert (standing.frame, standing.roles[case]) == (frame.name, element)


def test_shift_with_a_cases_key_lists_its_fes(app):
    before, wanted = app.draft.roles, app.draft.preferences(1)[2]
    app.press("Shift+S 3")
    assert app.draft.roles == {**before, app.draft.cases[1]: wanted}


def test_the_history_comes_out_from_behind_the_sentences(app):
    app.press("O Esc H")
    assert app.page.history.isVisible()


def test_keys_step_to_related_frames(app):
    framenet = app.project.framenet
    for key, direction in (("P", "parent"), ("C", "child"), ("B", "sibling")):
        find_frame(app, "Motion")
        app.press(key)
        if app.page.picker.isVisible():
            app.press("1")
        assert app.draft.frame in relatives(framenet, "Motion", direction)


def test_two_candidates_stand_side_by_side_until_the_next_case_frame(app):
    first, second = (candidate.frame for candidate in app.draft.ranking.candidates[:2])
    app.press("T")
    assert (app.page.frame.title.text(), app.page.rival.title.text()) == (first, second)
    app.press("2")
    assert (app.page.frame.title.text(), app.page.rival.title.text()) == (second, first)
    app.press("Return")
    assert app.page.rival.isHidden()
    assert app.page.list.isVisible()


def test_one_verdict_for_a_whole_verb_is_one_undo_step(app):
    senses = browsing.case_frames_of_verbs(app.project, [app.session.scene.item.predicate])
    frame = app.draft.frame
    assert len(senses) > 1
    app.press("V A Return")
    assert {app.standing(sense.id).frame for sense in senses} == {frame}
    app.press("Z")
    assert browsing.totals(app.project).decided == 0


def test_a_frame_approved_for_one_sense_is_marked_for_the_verbs_others(app):
    first, frame = app.case_frame, app.draft.frame
    senses = browsing.case_frames_of_verbs(app.project, [app.session.scene.item.predicate])
    app.press("Return")
    app.project_tabs.open_case_frame(next(each.id for each in senses if each.id != first))
    app.settle()
    find_frame(app, frame)
    assert f"✓ {first}" in app.page.candidates.table.currentItem().text(UNITS)


def test_the_matrix_switches_views_and_marks_disagreements(app):
    for _ in range(30):
        if app.draft.disputed:
            break
        app.press("J")
    roles, shown = app.draft.roles, set()
    for _ in app.draft.views:
        app.press("W")
        grid = app.page.alignment.heat_map.grid
        shown.add(grid.values.tobytes())
        assert {app.draft.cases[row] for row, _ in grid.flagged} == set(app.draft.disputed) != set()
    assert len(shown) >= 3
    assert app.draft.roles == roles


def test_the_shares_on_screen_add_up_to_the_score(app):
    app.press("I")
    total = sum(share for _title, share, _rival in app.page.score.shares.rows)
    assert abs(total - app.draft.candidate.score) < 1e-3


def test_a_refit_never_moves_the_case_frame_on_screen(app):
    app.press("2 Return 3 Return 2 Return 4 A")
    before, generation = app.draft, app.project.read("generation")
    app.window.trigger("refit")
    app.finish_jobs()
    app.press("M")
    app.type_ahead("saved after the refit")
    app.press("Return")
    assert app.project.read("generation") > generation
    assert (app.draft.ranking, app.draft.frame, app.draft.roles) == (
        before.ranking,
        before.frame,
        before.roles,
    )


def test_queues_and_filters_change_the_list_and_survive_a_restart(app, launch, small_file):
    unsure = app.case_frame
    app.press("U")
    filters = app.page.list.filters
    choose(filters.queue, Queue.UNCERTAIN)
    app.settle()
    confidences = [item.confidence for item in app.page.list.items]
    assert confidences == sorted(confidences)
    choose(filters.status, Status.UNSURE)
    app.settle()
    assert [item.id for item in app.page.list.items] == [unsure]
    query = app.session.query
    app.close()
    assert launch(small_file).page.list.filters.query() == query


def test_a_queue_and_a_filter_are_chosen_by_keys_that_give_no_verdict(app):
    app.press("Q")
    app.type_ahead("least")
    app.press("Return")
    assert app.session.query.queue == Queue.UNCERTAIN
    app.press("Shift+L")
    app.type_ahead("unsure")  # U and N are verdicts anywhere else
    app.press("Return")
    assert app.session.query.statuses == {Status.UNSURE}
    assert history(app.project) == []
    assert app.page.hasFocus()


def test_the_keyboard_goes_back_to_reviewing_after_a_click_in_the_queue_list(app):
    combo = app.page.list.filters.queue
    combo.setFocus()
    combo.showPopup()
    row = combo.view().visualRect(combo.model().index(combo.findData(Queue.CONFIDENT.value), 0))
    QTest.mouseMove(combo.view().viewport(), row.center())
    QTest.mouseClick(combo.view().viewport(), Qt.LeftButton, pos=row.center())
    app.settle()
    assert app.session.query.queue == Queue.CONFIDENT
    assert app.page.focusWidget() is app.page


def test_an_fe_that_two_cases_take_is_pointed_out(app):
    element, legend = app.draft.columns[0], app.page.alignment.legend
    assert element not in legend.text()
    for case in (0, 1):
        app.page.alignment.role_chosen.emit(case, element)
    assert element in legend.text()


def test_search_finds_a_note_and_notes_stay_text(app):
    app.press("J J M")
    app.type_ahead("<b>zebra</b>")
    app.press("Return")
    noted = app.case_frame
    assert "<b>zebra</b>" in app.page.case_frame.view.toPlainText()
    app.press("K L")
    app.type_ahead("zebra")
    app.press("Return")
    assert [item.id for item in app.page.list.items] == [noted] == [app.case_frame]


def test_the_list_fetches_pages_as_it_scrolls(app):
    panel = app.page.list
    assert len(panel.items) < 150

    def scrolled_to_the_end():
        panel.table.scrollToBottom()
        return len(panel.items) == 150

    wait_until(scrolled_to_the_end, 10)
    assert [item.id for item in panel.items] == [
        i.id for i in browsing.page(app.project, limit=150)
    ]


def test_bulk_previews_skips_decided_items_and_undoes_in_one_step(app):
    decided = app.case_frame
    app.press("N")

    def respond(dialog):
        dialog.least.setValue(0)
        wait_until(dialog.apply_button.isEnabled)
        assert dialog.table.topLevelItemCount() == 149
        assert browsing.totals(app.project).decided == 1
        dialog.apply_button.click()

    app.answer("bulk", respond)
    app.settle()
    assert app.project_tabs.decided.text() == "150 of 150 decided"
    assert app.standing(decided).status == Status.NO_FRAME
    assert history(app.project)[0].first.origin == Origin.BULK
    app.window.trigger("undo")
    app.settle()
    assert app.project_tabs.decided.text() == "1 of 150 decided"


def test_the_history_lists_actions_and_opens_their_case_frames(app):
    first = app.case_frame
    app.press("Return N H")
    table = app.page.history.table
    assert table.topLevelItemCount() == 2
    QTest.mouseClick(
        table.viewport(), Qt.LeftButton, pos=table.visualItemRect(table.topLevelItem(1)).center()
    )
    app.settle()
    assert app.case_frame == first


def test_a_conflict_shows_what_each_annotator_said(app):
    case_frame = app.case_frame
    deciding.decide(app.project, [Decision(case_frame, Verdict.NO_FRAME)], "annotator-b")
    app.press("Return K")
    text = app.page.case_frame.view.toPlainText()
    assert "annotator-a: Approved" in text
    assert "annotator-b: No frame" in text
    assert "conflict" in app.page.case_frame.status.text()


def test_definitions_and_sentences_are_shown(app, monkeypatch):
    element = app.draft.columns[0]
    example = Example("Kim <sang>.", (4, 10), {element: (0, 3)})
    text = FrameText("What <i> means.", {element: "Who does it."}, (example,))
    monkeypatch.setattr("framelink_gui.ui.review.page.text_of", lambda *_: text)
    app.page.reload_texts()
    app.settle()
    shown = app.page.frame.view.toPlainText()
    assert all(
        part in shown for part in ("What <i> means.", "Who does it.", f"Kim{element} <sang>.")
    )

    scene, case = app.session.scene, app.draft.cases[0]
    case_frame = replace(
        scene.review.case_frame, examples=(Example("猫が鳴く", (2, 4), {case: (0, 2)}),)
    )
    app.page.case_frame.show_scene(
        replace(scene, review=replace(scene.review, case_frame=case_frame)), app.draft
    )
    assert f"猫が{case}鳴く" in app.page.case_frame.view.toPlainText()
