import pytest

from engine.languages.japanese.jmdict import installed_jmdict
from engine.linking.assisted.glosses import plain_glosses


@pytest.mark.parametrize(
    ("word", "gloss"),
    [
        ("切る", "cut"),
        ("わかる", "understand"),
        ("勉強する", "study"),
        ("思ふ", "think"),
        ("泳げる", "swim"),
        ("電源を切る", "turn off power"),
    ],
)
def test_verbs_are_found_in_the_forms_that_case_frames_have(word, gloss):
    assert gloss in plain_glosses(installed_jmdict().look_up([word])[word])


def test_nouns_and_strange_text_are_not():
    assert installed_jmdict().look_up(["野菜", "", "') OR 1=1 --", '"']) == {}
