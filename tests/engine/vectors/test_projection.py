import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import Ridge

from engine.vectors.projection import fit_linear_map


def test_recovers_a_known_map_from_noisy_pairs():
    random = np.random.default_rng(0)
    matrix, intercept = random.normal(size=(20, 7)), random.normal(size=7)
    inputs = random.normal(loc=3, size=(10_000, 20))
    outputs = inputs @ matrix + intercept + random.normal(scale=0.3, size=(10_000, 7))

    fitted = fit_linear_map(inputs, outputs, ridge=0.1)

    np.testing.assert_allclose(fitted.matrix, matrix, atol=0.02)
    np.testing.assert_allclose(fitted(inputs), inputs @ matrix + intercept, atol=0.1)


@given(st.integers(0, 999), st.integers(1, 30), st.floats(0.01, 100))
def test_agrees_with_weighted_ridge_regression(seed, pairs, ridge):
    random = np.random.default_rng(seed)
    inputs, outputs = random.normal(size=(pairs, 6)), random.normal(size=(pairs, 3))
    weights = random.uniform(0.1, 5, pairs)
    reference = Ridge(alpha=ridge).fit(inputs, outputs, sample_weight=weights)

    fitted = fit_linear_map(inputs, outputs, ridge, weights)

    np.testing.assert_allclose(fitted(inputs), reference.predict(inputs), atol=1e-4)


@pytest.mark.parametrize("ridge", [0, 1])
def test_no_pairs_map_everything_to_zero(ridge):
    fitted = fit_linear_map(np.zeros((0, 4)), np.zeros((0, 2)), ridge)
    assert fitted(np.ones(4)).tolist() == [0, 0]


def test_unequal_sides_are_refused():
    with pytest.raises(ValueError, match="3 inputs"):
        fit_linear_map(np.zeros((3, 4)), np.zeros((2, 2)), 1)
