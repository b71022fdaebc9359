import krippendorff
import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from engine.evaluation.agreement import cohen_kappa, krippendorff_alpha

LABELS = st.integers(0, 3)


@given(st.lists(st.tuples(LABELS, LABELS), min_size=1))
def test_kappa_equals_scikit_learn(pairs):
    assume(len(set(np.ravel(pairs))) > 1)
    assert cohen_kappa(iter(pairs)) == pytest.approx(cohen_kappa_score(*zip(*pairs, strict=True)))


@given(st.lists(st.tuples(*[st.none() | LABELS] * 4), min_size=1))
def test_alpha_equals_the_krippendorff_package(rows):
    units = [[label for label in row if label is not None] for row in rows]
    assume(len({label for unit in units if len(unit) > 1 for label in unit}) > 1)
    reference = krippendorff.alpha(np.array(rows, dtype=float).T, level_of_measurement="nominal")
    assert krippendorff_alpha(iter(units)) == pytest.approx(reference)


@pytest.mark.parametrize("pairs", [[], [("Cutting", "Cutting")] * 3])
def test_agreement_is_undefined_without_two_labels(pairs):
    assert cohen_kappa(pairs) is None
    assert krippendorff_alpha(pairs) is None


def test_none_is_a_label_like_any_other():
    pairs = [(None, None), ("Agent", "Agent")]
    assert cohen_kappa(pairs) == krippendorff_alpha(pairs) == 1
