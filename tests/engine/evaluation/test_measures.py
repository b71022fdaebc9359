import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from engine.evaluation import measures
from engine.evaluation.folds import split_verbs
from engine.evaluation.measures import Mistake, Outcome
from engine.evaluation.significance import compare, mcnemar
from engine.lexicon.link import GoldLink
from engine.linking.results import Candidate

ROLES = {"ga": "Agent", "wo": "Item"}


def outcome(verb, rank, *, frame="Cutting", chosen=ROLES, told=ROLES, probability=None):
    first = Candidate(frame if rank == 1 else "Other", 1.0, chosen, probability)
    return Outcome(GoldLink(f"{verb}:1", frame, ROLES), verb, rank, first, told)


def test_recall_counts_occurrences_and_a_missing_frame_is_a_miss():
    recall = measures.recall(
        [outcome("a", 1), outcome("a", 1), outcome("b", 5), outcome("c", None)]
    )
    assert {k: share.correct for k, share in recall.items()} == {
        1: 2, 3: 2, 5: 3, 10: 3, 30: 3, 100: 3
    }  # fmt: skip
    assert recall[1].value == 0.5


def test_roles_count_where_the_frame_is_first_or_given_and_unaligned_is_wrong():
    outcomes = [outcome("a", 1, chosen={"ga": "Agent", "wo": None}), outcome("b", 2, told={})]
    first = measures.role_scores(outcomes, frame_given=False)
    assert (first.overall.correct, first.overall.total) == (1, 2)
    assert {case: share.value for case, share in first.by_case.items()} == {"ga": 1, "wo": 0}
    told = measures.role_scores(outcomes, frame_given=True).overall
    assert (told.correct, told.total) == (2, 4)


def test_nothing_to_count_has_no_value():
    assert measures.role_scores([outcome("a", 2)], frame_given=False).overall.value is None


def test_the_interval_resamples_verbs_not_occurrences():
    trials = [(f"verb{n}", n % 2 == 0) for n in range(100)]
    margin = 1.96 * np.sqrt(0.25 / 100)
    for repeats in (1, 20):
        interval = measures.share_of(trials * repeats).interval
        assert interval == pytest.approx((0.5 - margin, 0.5 + margin), abs=0.012)
    assert measures.share_of([("one", True), ("one", False)]).interval is None


def test_polysemous_verbs_are_those_with_several_gold_frames():
    outcomes = [outcome("a", 1), outcome("a", 2, frame="Other"), outcome("b", 1), outcome("b", 1)]
    assert measures.of_polysemous_verbs(outcomes) == outcomes[:2]


def test_calibration_weighs_each_bin_by_its_occurrences():
    sure = [outcome("a", rank, probability=1.0) for rank in (1, 1, 2)]
    calibration = measures.calibration([*sure, outcome("b", 2, probability=0.2)])
    assert [each.occurrences for each in calibration.bins] == [1, 3]
    assert calibration.error == pytest.approx((0.2 + 3 * (1 / 3)) / 4)
    assert measures.calibration([outcome("a", 1)]) is None


def test_mistakes_are_grouped_most_frequent_first():
    wrong_role = outcome("a", 1, chosen={"ga": "Agent", "wo": "Pieces"})
    assert measures.mistakes([wrong_role, outcome("b", 4), outcome("b", 4), outcome("c", 1)]) == [
        Mistake("b:1", "Cutting", "Other", 4, (), 2),
        Mistake("a:1", "Cutting", "Cutting", 1, (("wo", "Item", "Pieces"),), 1),
    ]


@given(st.integers(0, 300), st.integers(1, 300))
def test_mcnemar_is_the_exact_binomial_test(only_first, only_second):
    reference = binomtest(only_first, only_first + only_second).pvalue
    assert mcnemar(only_first, only_second) == pytest.approx(reference)


def test_bonferroni_can_take_significance_away():
    a_b, a_c, _ = compare({"a": [True] * 6, "b": [False] * 6, "c": [True] * 6})
    assert (a_b.only_first, a_b.only_second) == (6, 0)
    assert (a_b.p, a_b.corrected_p) == pytest.approx((1 / 32, 3 / 32))
    assert not a_b.significant
    assert a_c.p == 1


@given(st.lists(st.text(max_size=3), min_size=1), st.integers(2, 6))
def test_folds_partition_the_verbs_whatever_their_order(verbs, count):
    folds = split_verbs(verbs, count)
    assert sorted(verb for fold in folds for verb in fold) == sorted(set(verbs))
    assert min(map(len, folds)) >= max(1, max(map(len, folds)) - 1)
    assert folds == split_verbs(reversed(verbs), count)


def test_the_share_approvable_in_bulk_ends_where_precision_falls_for_good():
    ranks = [1] * 10 + [2] + [1] * 9 + [2] * 5
    outcomes = [outcome(f"v{at}", rank, probability=1 - at / 50) for at, rank in enumerate(ranks)]
    assert measures.approvable(outcomes) == pytest.approx(20 / 25)
    assert measures.approvable([outcome("a", 2, probability=0.9)]) == 0
