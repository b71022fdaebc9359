from hypothesis import given
from hypothesis import strategies as st

from engine.induction.examples import varied_sample
from engine.lexicon.case_frame import Example


def uses(fillers):
    return [
        Example(f"cut {word} {number}", (0, 3), fillers={"obj": word})
        for number, word in enumerate(fillers)
    ]


def test_a_word_seen_once_among_thousands_has_its_sentence():
    rare = [f"rare{number}" for number in range(140)]
    sample = varied_sample(uses(["bread"] * 3_000 + rare))
    assert len(sample) == 200
    assert {example.fillers["obj"] for example in sample} == {"bread", *rare}
    assert sample[0].fillers["obj"] == "bread"


def test_a_corpus_that_doubles_keeps_much_of_its_sample():
    corpus = uses([f"word{number % 40}" for number in range(4_000)])
    before, after = ({e.id for e in varied_sample(part)} for part in (corpus[:2_000], corpus))
    assert len(before & after) > 80


@given(st.lists(st.sampled_from("abcdef"), max_size=40), st.integers(0, 30), st.randoms())
def test_the_sample_is_full_and_ignores_order_and_repeats(fillers, wanted, random):
    corpus = uses(fillers)
    sample = varied_sample(corpus, wanted)
    assert len({example.id for example in sample}) == len(sample) == min(wanted, len(corpus))
    assert varied_sample(random.sample(corpus * 2, 2 * len(corpus)), wanted) == sample
