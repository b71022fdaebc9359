import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from engine.arrays import unit_rows
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.settings import Settings
from engine.linking.splitting.division import Division
from engine.linking.splitting.finding import find_divisions
from engine.linking.splitting.grouping import by_frames, by_vectors
from tests.engine.linking.toy_world import linker_for, random_framenet

TWO_KINDS = np.repeat(np.eye(2), [5, 2], axis=0)
COUNTS = np.array([9, 5, 3, 1, 1, 4, 2.0])


def test_fillers_that_evoke_another_frame_leave():
    assert by_frames(TWO_KINDS, TWO_KINDS, COUNTS, 3).tolist() == [0] * 5 + [1] * 2


def test_a_small_group_or_a_slight_preference_stays():
    assert not by_frames(TWO_KINDS, TWO_KINDS, COUNTS, 7).any()
    assert not by_frames(0.45 + 0.1 * TWO_KINDS, TWO_KINDS, COUNTS, 3).any()


def test_word_vectors_group_without_a_reader():
    vectors = unit_rows(TWO_KINDS + np.random.default_rng(0).normal(0, 0.05, TWO_KINDS.shape))
    assert by_vectors(vectors, COUNTS, 3).tolist() == [0] * 5 + [1] * 2


@given(st.integers(0, 2**32).map(np.random.default_rng), st.sampled_from(["paper", "assisted"]))
def test_a_division_keeps_every_count_and_leaves_no_part_empty(random, method):
    counts = {f"noun{at}": int(random.integers(1, 9)) for at in range(random.integers(1, 12))}
    whole = CaseFrame("a", "a", {"wo": counts})
    [found] = find_divisions(linker_for(random_framenet(random), Settings(method)), [whole])
    parts = [part.cases["wo"] for part in found.parts(whole)] if found else [counts]
    assert all(parts)
    assert sorted(pair for part in parts for pair in part.items()) == sorted(counts.items())
    assert found is None or (0 < found.weight <= 1 and Division.from_json(found.to_json()) == found)
