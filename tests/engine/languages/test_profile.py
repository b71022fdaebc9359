import pytest

from engine.errors import FrameLinkError
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.linking.assisted.phrases import typical_phrases


def test_any_language_aligns_its_five_most_frequent_slots_subject_first():
    counts = {"obl:in": 9, "advmod": 99, "iobj:dat": 8, "obj": 7, "xcomp": 1, "obl": 6, "nsubj": 5}
    case_frame = CaseFrame("dot:1", "dot", {case: {"x": n} for case, n in counts.items()})
    aligned = profile_for("lv-LV").aligned_cases(case_frame)
    assert aligned == ["nsubj", "obj", "iobj:dat", "obl", "obl:in"]


def test_a_language_name_is_refused_with_examples():
    with pytest.raises(FrameLinkError, match="such as ja"):
        profile_for("Latvian")


@pytest.mark.parametrize(
    ("language", "verb", "cases", "phrases"),
    [
        ("ja", "切る", {"ga": {"母": 2}, "wo": {"紙": 1, "<数量>": 9}}, ["紙を切る", "母が切る"]),
        ("fr", "couper", {"obl:avec": {"couteau": 1}}, ["couper avec couteau"]),
        ("lv", "dot", {"iobj:dat": {"bērns": 3}, "nsubj": {"es": 1}}, ["dot bērns", "es dot"]),
        ("tr", "kesmek", {"obj": {"ekmek": 1}}, ["ekmek kesmek"]),
    ],
)
def test_phrases_follow_the_language_and_put_objects_first(language, verb, cases, phrases):
    found = typical_phrases(CaseFrame("1", verb, cases), profile_for(language))
    assert [phrase.text for phrase in found] == phrases


@pytest.mark.parametrize(
    ("language", "verb", "name", "cases", "fixed"),
    [
        ("ja", "入る", "手に入る", {"ga": {"手": 1}, "ni": {"手": 9, "目": 1}}, {"ni": "手"}),
        ("en", "take", "take place", {"obj": {"place": 9, "pl": 2, "take": 1}}, {"obj": "place"}),
        ("en", "bear", "bear in it", {"obj": {"it": 9}, "obl:in": {"it": 2}}, {"obl:in": "it"}),
        ("lv", "ņemt", "ņemt rokās", {"obl:loc": {"roka": 3, "vērs": 9}}, {"obl:loc": "roka"}),
        ("ja", "切る", "手紙を切る", {"wo": {"紙": 3}}, {}),
        ("en", "cut", "slice", {"obj": {"bread": 3}}, {}),
    ],
)  # fmt: skip
def test_a_new_name_fixes_the_fillers_in_it(language, verb, name, cases, fixed):
    assert profile_for(language).fixed_part(name, CaseFrame("1", verb, cases)) == fixed
