"""A feature's (case frames, frames) values, in forms that add up without being spelt out."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats
from engine.linking.assisted.weights import COLUMNS
from engine.priority import giving_way


class Product(NamedTuple):
    """``of_case_frames @ of_frames.T``"""

    of_case_frames: Floats
    of_frames: Floats


Values: TypeAlias = Floats | csr_array | Product
"""An array may also be (frames,), for a feature that is the same for every case frame."""

Features = Iterator[tuple[str, Values]]
"""By their names in ``weights.FEATURES``."""


def spelt_out(values: Values) -> Floats:
    if isinstance(values, Product):
        return values.of_case_frames @ values.of_frames.T
    return values if isinstance(values, np.ndarray) else values.toarray()


def weighted_sum(features: Iterable[tuple[str, Values]], weights: Floats, frames: int) -> Floats:
    """(case frames, frames), for (case frames, features) ``weights``."""
    whole, listed = [], []
    products: dict[int, Product] = {}
    for name, values in giving_way(features):
        weight = weights[:, COLUMNS[name], None]
        if isinstance(values, csr_array):
            listed.append((weight, values.tocoo()))
        elif not isinstance(values, Product) and values.ndim == 2:
            whole.append((weight, values))
        else:
            if not isinstance(values, Product):
                values = Product(np.ones_like(weight), values[:, None])
            left, right = values
            earlier = products[id(right)].of_case_frames if id(right) in products else 0
            products[id(right)] = Product(earlier + weight * left, right)
    total = np.zeros((len(weights), frames), np.float32)
    if products:
        total += spelt_out(Product(*map(np.hstack, zip(*products.values(), strict=True))))
    for weight, values in giving_way(whole):
        if weight.any():
            total += weight * values
    for weight, cells in listed:
        total[cells.row, cells.col] += weight[cells.row, 0] * cells.data
    return total
