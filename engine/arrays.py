"""Array types and helpers that the whole engine shares."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Bools = NDArray[np.bool_]


def unit_rows(vectors: Floats, out: Floats | None = None) -> Floats:
    """Scale (..., d) vectors to length 1; zero vectors stay zero."""
    lengths = np.sqrt(np.einsum("...d,...d->...", vectors, vectors))[..., None]
    return np.divide(vectors, np.where(lengths > 0, lengths, 1), out=out)
