import random

import pytest

from framelink_gui.ui.sentences import words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Māte griež maizi, jā.", ["Māte", "griež", "maizi", ",", "jā", "."]),
        ("𠮷田がPCを", ["𠮷", "田", "が", "PC", "を"]),
        ("كَتَبَ الولدُ", ["كَتَبَ", "الولدُ"]),
        ("می\u200cخورم را", ["می\u200cخورم", "را"]),
    ],
)
def test_words_in_several_scripts(text, expected):
    assert [text[start:end] for start, end in words.word_spans(text)] == expected


def test_a_span_that_is_moved_about_always_covers_whole_words():
    draw, spans = random.Random(1), words.word_spans("Vakar māte, 母が, grieza maizi.")
    span, seen = spans[2], set()
    for _ in range(500):
        move = draw.choice([words.with_start_moved, words.with_end_moved])
        span = move(spans, span, draw.choice([-1, 1]))
        assert span[0] < span[1]
        assert span[0] in dict(spans) and span[1] in dict(spans).values()
        seen.update(span)
    assert {0, spans[-1][1]} <= seen


def test_a_new_argument_starts_on_the_nearest_free_word():
    assert words.free_word("Vakar, māte grieza", [(7, 11), (12, 18)], 12) == (0, 5)


def test_direction_goes_by_most_letters():
    assert words.is_right_to_left("IBM שלחה את המכתב")
    assert not words.is_right_to_left("The word שלום means peace")


def test_a_search_ignores_width_case_and_accents_but_not_voicing():
    assert words.plain("ＭĀTE ﾊﾟﾝ") == words.plain("mate パン") != words.plain("mate ハン")
