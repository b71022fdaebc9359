"""The draft's logic, frame search and highlighting."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QTextDocumentFragment

from engine.lexicon.case_frame import Example
from framelink_gui.curation.library.sources import load_framenet
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import explain
from framelink_gui.curation.reviewing import browsing
from framelink_gui.ui.review.draft import Draft
from framelink_gui.ui.review.frame_search import find_frames
from framelink_gui.ui.widgets.markup import highlighted


@pytest.fixture(scope="module")
def drafts(small_template):
    with open_project(small_template, read_only=True) as project:
        items = browsing.page(project, limit=8)
        return [Draft(explain(project, item.id), project.framenet, 0.5) for item in items]


@given(st.data())
def test_a_cases_key_reaches_every_fe_of_any_frame_and_touches_no_other_case(drafts, data):
    draft = data.draw(st.sampled_from(drafts))
    frame = data.draw(st.sampled_from(draft.framenet.frames))
    case = data.draw(st.integers(0, len(draft.cases) - 1))
    draft = start = draft.choose(frame.name)
    reached = set()
    for _ in range(len(frame.elements) + 1):
        draft = draft.next_best_role(case)
        reached.add(draft.roles[draft.cases[case]])
        assert {**draft.roles, draft.cases[case]: 0} == {**start.roles, draft.cases[case]: 0}
    assert reached == {None, *(element.name for element in frame.elements)} == set(draft.columns)
    assert draft.roles == start.roles


def test_edited_roles_stay_with_their_frame(drafts):
    edited = drafts[0].next_best_role(0)
    other = edited.step_frame(1)
    assert other.roles == other.proposed_roles
    assert other.step_frame(-1).roles == edited.roles != drafts[0].roles
    assert edited.reset_roles().roles == drafts[0].roles


@pytest.mark.parametrize(
    "typed", ["cause harm", "CAUSE_HARM", "ｃａｕｓｅ　ｈａｒｍ", "cau har", "bludgeon"]
)
def test_a_frame_is_found_by_name_abbreviation_or_lexical_unit(typed):
    assert find_frames(load_framenet(), typed, [])[0][0] == "Cause_harm"


def test_among_equal_matches_the_better_ranked_frame_comes_first():
    assert find_frames(load_framenet(), "cau", ["Cause_to_wake"])[0][0] == "Cause_to_wake"


spans = st.tuples(st.integers(0, 12), st.integers(0, 12)).map(lambda ends: tuple(sorted(ends)))


@given(
    st.text("a<>&'切", min_size=12, max_size=12),
    spans,
    st.dictionaries(st.sampled_from("XYZ"), spans),
)
def test_highlighting_keeps_the_sentence_whatever_the_spans(text, target, arguments):
    html = highlighted(Example(text, target, arguments), ["X", "Y"])
    shown = QTextDocumentFragment.fromHtml(f"<p>{html}</p>").toPlainText()
    assert shown.translate(dict.fromkeys(map(ord, "XYZ"))) == text
