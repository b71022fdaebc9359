import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Cancelled
from engine.induction import building
from engine.induction.building import build_case_frames
from engine.languages.japanese.from_text import analyse_line
from engine.languages.registry import profile_for
from engine.lexicon.uses import AnalysedSentence, Argument, Use, Word
from engine.progress import Progress

JAPANESE = profile_for("ja")
FOODS, DEVICES = ["野菜", "肉", "パン"], ["電源", "スイッチ"]
KITCHEN = [
    *(f"母が{food}を包丁で切った。" for food in FOODS * 4),
    *(f"父が{device}を切った。" for device in DEVICES * 4),
    *(f"{food}を{verb}。" for food in FOODS for verb in ("食べる", "焼く")),
    *(f"{device}を入れる。" for device in DEVICES),
]


def induce(lines, **options):
    sentences = (sentence for line in lines for sentence in analyse_line(line))
    return build_case_frames(sentences, JAPANESE, **options)


def objects_of(case_frames, predicate):
    return [set(c.cases["wo"]) for c in case_frames if c.predicate == predicate]


def test_like_objects_share_a_sense_and_unlike_ones_part():
    case_frames = induce(KITCHEN)
    assert objects_of(case_frames, "切る") == [set(FOODS), set(DEVICES)]
    first = case_frames[0]
    assert (first.id, first.frequency, first.cases["de"]) == ("切る:1", 12, {"包丁": 12})


def test_examples_locate_the_verb_and_its_arguments():
    examples = induce(KITCHEN)[0].examples
    assert {e.text[slice(*e.arguments["wo"])] for e in examples} == set(FOODS)
    assert {e.text[slice(*e.target)] for e in examples} == {"切っ"}
    assert not induce(KITCHEN, examples=0)[0].examples


def test_vectors_join_words_that_the_corpus_says_nothing_about():
    class Space:
        def embed(self, words, _progress):
            return np.array([[word in FOODS, word in DEVICES] for word in words], float)

    lines = [f"{word}を切る。" for word in (FOODS + DEVICES) * 4]
    assert len(induce(lines)) == 5
    assert objects_of(induce(lines, space=Space()), "切る") == [set(FOODS), set(DEVICES)]


def test_the_order_of_sentences_and_spooling_do_not_change_the_counts(monkeypatch):
    lines = KITCHEN * 20
    expected = induce(lines, examples=0)
    random.Random(0).shuffle(lines)
    monkeypatch.setattr(building, "_USES_IN_MEMORY", 100)
    assert induce(lines, examples=0) == expected


def test_spellings_of_a_verb_are_counted_together():
    [case_frame] = induce(["礼を云う。", "礼を云う。", "礼を言う。"])
    assert (case_frame.predicate, case_frame.frequency) == ("言う", 3)
    assert induce(["犬がいる。"])[0].predicate == "いる"


def test_cancelling_stops_it():
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        induce(KITCHEN, progress=progress)


SLOTS = st.dictionaries(
    st.sampled_from(["nsubj", "obj", "obl:in", "ccomp"]), st.sampled_from("abcdefg"), min_size=1
)


@given(st.lists(st.tuples(st.sampled_from(["cut", "go"]), SLOTS), max_size=80))
def test_every_use_is_counted_in_exactly_one_case_frame(occurrences):
    uses = tuple(
        Use(
            Word(verb, verb),
            (0, 1),
            tuple(Argument(case, Word(word, word), (0, 1), (0, 1)) for case, word in slots.items()),
        )
        for verb, slots in occurrences
    )
    case_frames = build_case_frames([AnalysedSentence("x", uses)], profile_for("en"))
    assert sum(case_frame.frequency for case_frame in case_frames) == len(uses)
    assert len({case_frame.id for case_frame in case_frames}) == len(case_frames)
    for case_frame in case_frames:
        assert 0 < max(map(case_frame.case_total, case_frame.cases)) <= case_frame.frequency
