import numpy as np
import pytest

from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.labels import Basis, following, unlabelled_use
from framelink_gui.curation.library.sources import load_framenet
from framelink_gui.ui.sentences import markup
from framelink_gui.ui.sentences.display.line_list import LineList, Shown
from framelink_gui.ui.shell import theme
from tests.framelink_gui.ui.driver import pixels, where_coloured


def use_of(before, subject, verb, thing):
    text = f"{before} {subject} {verb} {thing}."

    def span(words):
        return text.index(words), text.index(words) + len(words)

    example = Example(text, span(verb), {"nsubj": span(subject), "obj": span(thing)})
    use = unlabelled_use(example, CaseFrame("1", verb, {}))
    return following(use, "Cutting", {"nsubj": "Agent", "obj": "Item"}, Basis.APPROVED)


@pytest.mark.parametrize(
    ("words", "openings", "direction"),
    [
        (("māte", "grieza", "maizi"), ("Un", "😀😀 Vakar no rīta"), 1),
        (("אמא", "חתכה", "לחם"), ("אז", "IBM אתמול בבוקר"), -1),
    ],
)
def test_verbs_line_up_with_the_arguments_in_reading_order(qtbot, words, openings, direction):
    frame, uses = load_framenet()["Cutting"], [use_of(each, *words) for each in openings]
    qtbot.addWidget(view := LineList(lambda row: Shown(uses[row], frame)))
    view.resize(600, 100)
    view.align_for(uses)
    view.set_uses(uses)
    view.show()
    picture = pixels(view.viewport())

    def columns(row, element):
        hue = markup.element_hue(element, frame)
        middle = view.visualRect(view.model().index(row)).center().y()
        shade = theme.blend(theme.colors().panel, hue, 0.2)
        return np.flatnonzero(where_coloured(picture, shade, 0)[middle]) - view.verb_x()

    for row in (0, 1):
        assert -10 < (direction * columns(row, "Agent")).max() < 0
        assert (direction * columns(row, "Item")).min() > 0
    assert abs(columns(0, "Item")[0] - columns(1, "Item")[0]) <= 1


def test_positions_map_back_to_characters_past_tags_and_surrogate_pairs():
    use = use_of("😀 𠮷", "māte", "grieza", "maizi")
    runs = markup.runs_of(use, use.labels, None)
    for offset in range(len(use.example.text) + 1):
        assert markup.offset_at(runs, markup.position_of(runs, offset)) == offset


def test_a_sentence_stays_text_and_names_its_fes():
    use = use_of("<img src=x>", "a&b", "cut", "it")
    html = markup.sentence_html(use, use.labels, None)
    assert "&lt;img" in html and "a&amp;b" in html and "Agent" in html
