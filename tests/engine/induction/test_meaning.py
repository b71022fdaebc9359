import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from engine.induction.building import build_case_frames
from engine.induction.meaning import Reading, regroup
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import Example
from engine.lexicon.uses import AnalysedSentence, Argument, Use, Word

FOODS, COSTS = ["bread", "meat", "cake", "leek"], ["tax", "price", "wage"]


def induce(words, **limits):
    read = []

    def frames(examples):
        read.extend(examples)
        return np.array(
            [[0.9, 0.1] if e.text.split()[1] in FOODS else [0.02, 0.98] for e in examples]
        )

    sentences = [
        AnalysedSentence(
            f"cut {word} {number}",
            (
                Use(
                    Word("cut", "cut"), (0, 3), (Argument("obj", Word(word, word), (4, 7), (4, 7)),)
                ),
            ),
        )
        for number, word in enumerate(words)
    ]
    reading = Reading(frames, **limits)
    case_frames = build_case_frames(sentences, profile_for("en"), reading=reading, examples=0)
    return [set(each.cases["obj"]) for each in case_frames], len(read)


def test_uses_part_by_their_frames_though_no_filler_recurs():
    assert induce(FOODS + COSTS) == ([set(FOODS), set(COSTS)], 7)


def test_unread_uses_follow_their_collocation():
    assert induce((FOODS + COSTS) * 7, for_a_verb=28) == ([set(FOODS), set(COSTS)], 28)


def test_only_a_verb_that_is_mostly_read_has_its_senses_joined():
    senses, keys = [list(range(30)), list(range(30, 40))], [None] * 40
    uses = [Example(f"cut {at}", (0, 3)) for at in range(40)]

    def alike(examples):
        return np.ones((len(examples), 1))

    assert regroup(senses, uses, keys, Reading(alike, 40)) == [list(range(40))]
    assert regroup(senses, uses, keys, Reading(alike, 10)) == senses


def test_a_verb_beyond_the_budget_is_divided_by_its_fillers():
    assert induce(FOODS + COSTS, in_all=6) == ([{*FOODS, *COSTS}], 0)


@given(
    st.lists(
        st.tuples(st.integers(0, 2), st.sampled_from([None, *"abc"])), min_size=1, max_size=60
    ),
    st.integers(1, 30),
)
def test_every_use_stays_in_exactly_one_sense(uses, allowed):
    random = np.random.default_rng(0)
    senses = [[at for at, use in enumerate(uses) if use[0] == number] for number in range(3)]
    found = regroup(
        [sense for sense in senses if sense],
        [Example(f"cut {at}" * (at % 7 > 0), (0, 0)) for at in range(len(uses))],
        [word and ("obj", word) for _, word in uses],
        Reading(lambda examples: random.dirichlet([0.2] * 5, len(examples)), allowed),
    )
    assert all(found) and sorted(at for sense in found for at in sense) == list(range(len(uses)))
