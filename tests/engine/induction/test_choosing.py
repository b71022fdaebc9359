import random
from functools import partial

import pytest

from engine.induction.choosing import Chooser, triples_of
from engine.induction.similarity import Similarity
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.uses import Argument, Use, Word

FOOD = CaseFrame("切る:1", "切る", {"ga": {"母": 9}, "wo": {"野菜": 9, "肉": 5, "パン": 3}})
POWER = CaseFrame("切る:2", "切る", {"ga": {"母": 5}, "wo": {"電源": 6, "スイッチ": 2}})
OTHERS = [CaseFrame("入れる:1", "入れる", {"wo": {"電源": 4, "スイッチ": 4, "ガス": 3}})]


def use_of(verb="切る", standard="", **fillers):
    arguments = (Argument(c, Word(w, w), (0, 1), (0, 1)) for c, w in fillers.items())
    return Use(Word(verb, standard or verb), (1, 2), tuple(arguments))


def chooser_of(*senses, **statuses):
    similarity = Similarity(triples_of([*senses, *OTHERS]))
    return Chooser(senses, partial(similarity.compare, senses[0].verb), "ga", **statuses)


def chosen(chooser, use, text=""):
    sense = chooser.choose(use, text)
    return sense and sense.id


@pytest.mark.parametrize(("word", "sense"), [("肉", FOOD), ("電源", POWER), ("ガス", POWER)])
def test_a_filler_goes_to_the_sense_whose_fillers_it_is_like(word, sense):
    assert chosen(chooser_of(FOOD, POWER), use_of(wo=word)) == sense.id


def test_an_approved_sense_goes_before_an_undecided_near_duplicate():
    twin = CaseFrame("切る:3", "切る", {"wo": {"野菜": 90, "肉": 40, "魚": 9}})
    for word in ("野菜", "魚", "ケーキ"):
        assert chosen(chooser_of(twin, FOOD), use_of(wo=word)) == twin.id
        assert chosen(chooser_of(twin, FOOD, approved={FOOD.id}), use_of(wo=word)) == FOOD.id
    ruled_out = chooser_of(twin, FOOD, approved={FOOD.id}, decided={twin.id})
    assert chosen(ruled_out, use_of(wo="野菜")) == twin.id


def test_an_approved_sense_takes_its_own_fillers_from_a_mixed_one_and_no_others():
    mixed = CaseFrame("切る:3", "切る", {"wo": {"縁": 200, "スタート": 200, "電源": 60}})
    chooser = chooser_of(mixed, POWER, approved={POWER.id})
    assert chosen(chooser, use_of(wo="電源")) == POWER.id
    assert chosen(chooser, use_of(wo="縁")) == mixed.id


def test_a_shared_subject_makes_no_near_duplicate():
    chooser = chooser_of(FOOD, POWER, approved={FOOD.id})
    assert chosen(chooser, use_of(ga="母", wo="電源")) == POWER.id


def test_a_near_duplicate_may_be_another_spelling():
    kana = CaseFrame("きる:1", "きる", {"wo": {"野菜": 2}})
    use = use_of("きる", "切る", wo="野菜")
    assert chosen(chooser_of(FOOD, kana), use) == kana.id
    assert chosen(chooser_of(FOOD, kana, approved={FOOD.id}), use) == FOOD.id


def test_a_multiword_sense_takes_exactly_the_uses_with_its_fixed_words():
    entering = CaseFrame("入る:1", "入る", {"ga": {"本": 50}, "ni": {"部屋": 90, "手": 1}})
    getting = CaseFrame("入る:2", "手に入る", {"ga": {"金": 99}}, fixed={"ni": "手"}, base="入る")
    chooser = chooser_of(entering, getting, approved={entering.id})
    assert chosen(chooser, use_of("入る", ni="手", ga="本")) == getting.id
    assert chosen(chooser, use_of("入る", ga="金")) == entering.id
    assert chosen(chooser_of(getting), use_of("入る", ni="部屋")) is None


def test_a_name_with_a_word_that_is_no_argument_needs_it_in_the_sentence():
    plain = CaseFrame("give:1", "give", {"obj": {"book": 2}})
    phrasal = CaseFrame("give:2", "give up", {"obj": {"hope": 20}}, base="give")
    chooser, use = chooser_of(plain, phrasal), use_of("give", obj="job")
    assert chosen(chooser, use, "She gave the job up.") == phrasal.id
    assert chosen(chooser, use, "She gave him a job.") == plain.id


def test_a_discarded_sense_takes_only_what_it_has_counted():
    chooser = chooser_of(FOOD, POWER, discarded={FOOD.id})
    assert [chosen(chooser, use_of(wo=word)) for word in ("肉", "木")] == [FOOD.id, POWER.id]


def test_comparing_fillers_together_changes_no_choice():
    draw = random.Random(0)
    words = ["野菜", "肉", "電源", "ガス", "母", "電気", "牛肉", "木"]
    uses = [use_of(wo=draw.choice(words), ga=draw.choice(words)) for _ in range(40)]
    together = chooser_of(FOOD, POWER)
    together.expect(argument for use in uses for argument in use.arguments)
    singly = [chosen(chooser_of(FOOD, POWER), use) for use in uses]
    assert [chosen(together, use) for use in uses] == singly
    assert len(set(singly)) == 2
