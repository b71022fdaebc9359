import numpy as np
import pytest
from scipy.sparse import csr_array

from engine.linking.assisted.features import Product, spelt_out, weighted_sum
from engine.linking.assisted.weights import COLUMNS

ROWS, FRAMES = 7, 11


@pytest.mark.parametrize("seed", range(20))
def test_features_add_up_as_they_would_if_spelt_out(seed):
    chance = np.random.default_rng(seed)
    shared = chance.normal(size=(FRAMES, 3))
    forms = [
        lambda: chance.normal(size=FRAMES),
        lambda: chance.normal(size=(ROWS, FRAMES)),
        lambda: csr_array(chance.normal(size=(ROWS, FRAMES)).clip(1) - 1),
        lambda: Product(chance.normal(size=(ROWS, 3)), shared),
        lambda: Product(chance.normal(size=(ROWS, 2)), chance.normal(size=(FRAMES, 2))),
    ]
    features = [(name, chance.choice(forms)()) for name in list(COLUMNS)[:seed]]
    weights = chance.random((ROWS, len(COLUMNS))) * (chance.random(len(COLUMNS)) > 0.2)
    expected = np.zeros((ROWS, FRAMES))
    for name, values in features:
        expected += weights[:, COLUMNS[name], None] * spelt_out(values)
    assert weighted_sum(features, weights, FRAMES) == pytest.approx(expected, abs=1e-4)
