import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QHeaderView, QWidget

from engine.lexicon.link import Decision, Verdict
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.ui.shell import theme
from tests.framelink_gui.ui.driver import pixels, where_coloured
from tests.framelink_gui.ui.tabs import enter, filled, texts
from tests.projects import approval, starter_sample

BY_ID = {case_frame.id: case_frame for case_frame in starter_sample()}
NOTE = "<b>honorific</b>"


@pytest.fixture
def worked(launch, sample_file, transitive):
    """One link to Fleeing and three no-frame verdicts."""
    with open_project(sample_file) as project:
        gaps = [Decision(each, Verdict.NO_FRAME, note=NOTE) for each in transitive[1:4]]
        decide(project, [approval(transitive[0], "Fleeing", ga="Self_mover"), *gaps], "annotator-a")
    return launch(sample_file)


def test_a_frame_is_found_by_an_english_word_and_leads_to_its_verb(worked, transitive):
    view = enter(worked, "Frames")
    worked.type_ahead("flee")
    filled(worked, view)
    linked = BY_ID[transitive[0]]
    assert texts(view.frames)[0][:2] == ["Fleeing", "1"]
    assert texts(view.verbs)[0][2:4] == [linked.id, "✓ Approved"]
    self_mover = next(row for row in texts(view.elements) if row[0] == "Self_mover•")
    assert self_mover[2].startswith(f"ga:  {max(linked.cases['ga'], key=linked.cases['ga'].get)}")
    worked.press("Return Return")
    assert worked.project_tabs.tabs.current is worked.page and worked.case_frame == linked.id


def test_arrows_in_the_search_field_step_through_the_frames(worked):
    view = enter(worked, "Frames")
    worked.press("Down")
    assert filled(worked, view).lexicon.frame == texts(view.frames)[1][0]
    worked.type_ahead("zzz")
    assert "No frame has this name" in view.frames.accessibleDescription()


def test_no_frame_verdicts_regroup_and_open(worked, transitive):
    view = enter(worked, "No frame")
    view.similarity.setValue(0)
    heading, *members = texts(view.table)
    assert heading[0].endswith("(3)") and {row[0] for row in members} == set(transitive[1:4])
    assert members[0][4] == NOTE
    view.similarity.setValue(1)
    assert texts(view.table)[0][0].startswith("Like no other")
    worked.press("End")
    last = texts(view.table)[-1][0]
    worked.press("Return")
    assert worked.case_frame == last


def test_progress_is_drawn_and_follows_an_undo(worked, transitive):
    view = enter(worked, "Progress")
    share = sum(BY_ID[each].uses for each in transitive[:4]) / sum(c.uses for c in BY_ID.values())
    figures = [each.figure.text() for each in (view.decided, view.frequency, view.frames)]
    assert figures == ["4 of 40", f"{share:.1%}", "1 of 1,221"]
    assert where_coloured(pixels(view.decided.plot), theme.series_color(0)).sum() > 200
    worked.press("Ctrl+Z")
    assert filled(worked, view).decided.figure.text() == "0 of 40"
    assert where_coloured(pixels(view.decided.plot), theme.series_color(0)).sum() < 20


def test_each_tab_of_a_new_project_takes_the_focus_has_names_and_says_what_to_do(
    launch, sample_file
):
    app = launch(sample_file)
    views = {}
    for title in ("Frames", "No frame", "Progress", "Team", "Conflicts", "Evaluation"):
        view = views[title] = enter(app, title)
        assert view.isAncestorOf(app.window.focusWidget()), title
        assert view.minimumSizeHint().width() < 1366, title
        for widget in view.findChildren(QWidget):
            reachable = (
                widget.isVisible() and widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
            )
            if reachable and not widget.focusProxy() and not isinstance(widget, QHeaderView):
                labelled = isinstance(widget, QAbstractButton) and widget.text()
                assert labelled or widget.accessibleName(), (title, widget)
    assert "press N" in views["No frame"].table.accessibleDescription()
    assert "Split the project" in views["Team"].frames.pairs.accessibleDescription()
    assert "Merge Projects" in views["Conflicts"].evidence.view.toPlainText()
