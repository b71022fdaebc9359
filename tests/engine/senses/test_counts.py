from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from engine.lexicon.case_frame import Example
from engine.senses.arrivals import revision_of
from engine.senses.counts import Selection, divided, joined
from engine.senses.likeness import has_drifted
from tests.kiru import APRIL, MARCH, MIXED, from_uses, kiru, use

THINGS = ["野菜", "紙", "電源", "縁"]
uses = st.lists(st.tuples(st.sampled_from(["母", "父"]), st.sampled_from(THINGS)), min_size=1)


@given(uses, st.frozensets(st.sampled_from(THINGS), min_size=1), st.integers(0, 12))
def test_a_split_loses_no_count_and_is_exact_with_all_sentences(pairs, fillers, sampled):
    examples = [use(*pair, when=f"{day}日に") for day, pair in enumerate(pairs)]
    whole = replace(from_uses(1, *examples), examples=tuple(examples[:sampled]))
    staying, leaving = divided(whole, Selection("wo", fillers))
    assert set(leaving.cases.get("wo", ())) == fillers & set(whole.cases["wo"])
    together = joined(staying, leaving)
    assert together.uses == whole.uses
    assert all(together.cases[case] == approx(whole.cases[case]) for case in whole.cases)
    assert sorted(e.id for e in together.examples) == sorted(e.id for e in whole.examples)
    if sampled >= len(examples) and leaving.uses:
        exact = from_uses(1, *(e for e in examples if e.fillers["wo"] in fillers))
        assert (leaving.cases, leaving.estimated) == (exact.cases, set())


def test_counts_alone_are_shared_in_proportion_and_marked():
    staying, leaving = divided(MIXED, Selection("wo", frozenset({"電源"})))
    assert leaving.cases == {"ga": {"母": 1, "父": 1}, "wo": {"電源": 3}, "de": {"包丁": 1}}
    assert (staying.uses, leaving.uses) == (9, 3)
    assert staying.estimated == leaving.estimated == {"ga", "de"}


def test_an_example_with_spans_alone_follows_its_filler():
    example = Example("古い電源を切る", (5, 7), {"wo": (0, 5)})
    _, leaving = divided(replace(MIXED, examples=(example,)), Selection("wo", frozenset({"電源"})))
    assert leaving.examples == (example,)


def test_a_revision_ignores_how_counts_were_written():
    written = kiru(7, wo={"紙": 3.0, "野菜": 6.0}, ga={"母": 2.0}, de={"包丁": 2})
    assert revision_of(written) == revision_of(MARCH[0]) != revision_of(APRIL[1])


def test_growth_is_no_drift_but_swamping_and_loss_are():
    vegetables = MARCH[0]
    assert not has_drifted(vegetables, APRIL[1], "ga")
    assert has_drifted(vegetables, joined(vegetables, APRIL[0]), "ga")
    assert has_drifted(vegetables, kiru(1, ga={"母": 2}, wo={"紙": 3, "縁": 5}), "ga")
