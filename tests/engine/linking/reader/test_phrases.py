from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.linking.cases import cases_of
from engine.linking.reader.phrases import PHRASES, phrase_example, typical_examples
from tests.engine.linking.toy_world import random_case_frames

JAPANESE = profile_for("ja")


def parts(example, spans):
    return {case: example.text[start:end] for case, (start, end) in spans.items()}


@pytest.mark.parametrize(
    ("language", "verb", "fillers", "text", "marked"),
    [
        ("ja", "切る", {"wo": "野菜", "ga": "母", "de": "包丁"}, "母が包丁で野菜を切る.", "包丁で"),
        (
            "fr",
            "couper",
            {"obj": "pain", "nsubj": "mère", "obl:avec": "scie"},
            "mère couper pain avec scie.",
            "avec scie",
        ),
    ],
)
def test_a_phrase_has_the_order_and_markers_of_its_language(language, verb, fillers, text, marked):
    example = phrase_example(profile_for(language), verb, fillers)
    assert (example.text, example.text[slice(*example.target)]) == (text, verb)
    assert parts(example, example.heads) == fillers
    assert marked in parts(example, example.arguments).values()


def test_the_target_of_an_idiom_is_its_verb():
    example = phrase_example(JAPANESE, "手に入る", {"ga": "<数量>"}, "入る")
    assert (example.text, example.text[slice(*example.target)]) == ("数量が手に入る.", "入る")


def test_fillers_come_by_frequency_and_a_rare_case_apart():
    cases = {"wo": {"野菜": 70, "肉": 30}, "de": {"包丁": 1}}
    examples = typical_examples(CaseFrame("切る:1", "切る", cases), JAPANESE)
    assert Counter(e.text for e in examples[:PHRASES]) == {"野菜を切る.": 7, "肉を切る.": 3}
    assert {e.text for e in examples[PHRASES:]} == {"包丁で野菜を切る."}


@given(st.integers(0, 2**32 - 1).map(np.random.default_rng))
def test_every_case_is_shown_whatever_the_order_of_the_file(random):
    [case_frame] = random_case_frames(random, 1)
    examples = typical_examples(case_frame, JAPANESE)
    assert {case for e in examples for case in e.arguments} == set(cases_of(case_frame, JAPANESE))
    backward = {
        case: dict(reversed(own.items())) for case, own in reversed(case_frame.cases.items())
    }
    assert typical_examples(CaseFrame("", case_frame.predicate, backward), JAPANESE) == examples
