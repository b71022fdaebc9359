import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.arrays import unit_rows
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.settings import Settings
from engine.linking.cases import SAMPLED_FILLERS, cases_of, embedded_fillers, tabulate_cases
from tests.engine.linking.toy_world import SPACE, linker_for, random_case_frames, random_framenet

JAPANESE = profile_for("ja")
worlds = st.integers(0, 2**32).map(np.random.default_rng)


def test_further_cases_follow_the_aligned_ones_and_a_fixed_part_is_none():
    cases = {
        "he": {"外": 1},
        "kara": {"店": 4},
        "ni": {"手": 9},
        "ga": {"本": 2},
        "made": {"駅": 0},
    }
    case_frame = CaseFrame("入る:3", "手に入る", cases, fixed={"ni": "手"}, base="入る")
    assert cases_of(case_frame, JAPANESE) == ["ga", "kara", "he"]


@pytest.mark.parametrize("power", [0, 1])
def test_a_sample_of_very_many_fillers_keeps_their_mean_and_total(power):
    counts = {f"noun{rank}": 1 + 5_000 // rank**power for rank in range(1, 5_002)}
    table = tabulate_cases([CaseFrame("a", "a", {"wo": counts})], JAPANESE, SPACE)
    exact = unit_rows(np.array(list(counts.values())) @ SPACE.embed(list(counts)))
    assert len(embedded_fillers(counts)) <= SAMPLED_FILLERS
    assert table.vectors[0] @ exact > 0.998
    assert table.totals[0] == pytest.approx(sum(counts.values()))


def test_a_case_frame_with_a_hundred_thousand_fillers_embeds_few():
    huge = CaseFrame("a", "a", {"wo": {f"noun{rank}": 1 for rank in range(100_000)}})
    linker = linker_for(random_framenet(np.random.default_rng(0)), Settings())
    assert len(linker.words([huge])) < SAMPLED_FILLERS + 10


@given(worlds, st.sampled_from(["core", "all"]), st.floats(0, 1))
def test_a_further_case_takes_its_best_fe_but_not_the_subjects(random, elements, lambda_):
    framenet, case_frames = random_framenet(random), random_case_frames(random, 30)
    linker = linker_for(framenet, Settings("assisted", elements, lambda_))
    pairs = zip(case_frames, linker.rank(case_frames), strict=True)
    for case_frame, ranking in [pair for pair in pairs if "kara" in pair[0].cases][:2]:
        explanation = linker.explain(case_frame)
        for each in ranking.candidates:
            matrix = explanation.matrix(each.frame)
            scores = dict(zip(matrix.elements, matrix.views["combined"][-1], strict=True))
            offered = [
                e.name for e in framenet[each.frame].elements if e.is_core or elements == "all"
            ]
            best = max([lambda_, *(scores[e] for e in offered if e != each.roles.get("ga"))])
            assert scores.get(each.roles["kara"], lambda_) == pytest.approx(best, abs=1e-5)


def test_paper_proposes_nothing_for_a_further_case_but_shows_it():
    linker = linker_for(random_framenet(np.random.default_rng(1)), Settings("paper"))
    case_frame = CaseFrame("出る:1", "出る", {"ga": {"人": 3}, "kara": {"部屋": 3}})
    [first] = linker.rank([case_frame], 1)[0].candidates
    assert list(first.roles) == ["ga"]
    assert linker.explain(case_frame).matrix(first.frame).cases == ("ga", "kara")
