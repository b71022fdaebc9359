"""The heart of FRP: a linear map between two representations, fitted on paired instances."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats

_ROWS_AT_ONCE = 4096


@dataclass(frozen=True, eq=False)
class LinearMap:
    matrix: Floats
    """(inputs, outputs)"""
    intercept: Floats
    """(outputs,)"""

    def __call__(self, inputs: Floats) -> Floats:
        """Map (..., inputs) to (..., outputs)."""
        return inputs @ self.matrix + self.intercept


def fit_linear_map(
    inputs: Floats, outputs: Floats, ridge: float, weights: Floats | None = None
) -> LinearMap:
    """Minimise Σ weight · ‖input · M + b − output‖² + ridge · ‖M‖² over M and b.

    ``inputs`` is (pairs, i), ``outputs`` (pairs, o) and ``weights`` (pairs,). A pair of weight 2
    counts as two pairs. With no pairs, everything maps to zero. The result is float32.
    """
    if len(inputs) != len(outputs):
        raise ValueError(f"{len(inputs)} inputs cannot pair with {len(outputs)} outputs")
    weights = np.ones(len(inputs)) if weights is None else np.asarray(weights, dtype=np.float64)
    shares = weights / (weights.sum() or 1)
    # Slices keep the float64 copies small, however many pairs there are.
    slices = [slice(at, at + _ROWS_AT_ONCE) for at in range(0, len(inputs), _ROWS_AT_ONCE)]

    input_mean, output_mean = np.zeros(inputs.shape[1]), np.zeros(outputs.shape[1])
    for rows in slices:
        input_mean += shares[rows] @ inputs[rows]
        output_mean += shares[rows] @ outputs[rows]

    gram = ridge * np.eye(inputs.shape[1])
    cross = np.zeros((inputs.shape[1], outputs.shape[1]))
    for rows in slices:
        scale = np.sqrt(weights[rows])[:, None]
        centred = (inputs[rows] - input_mean) * scale
        gram += centred.T @ centred
        cross += centred.T @ ((outputs[rows] - output_mean) * scale)

    # Without a ridge the system can be singular.
    matrix = np.linalg.solve(gram, cross) if ridge > 0 else np.linalg.lstsq(gram, cross)[0]
    intercept = output_mean - input_mean @ matrix
    return LinearMap(matrix.astype(np.float32), intercept.astype(np.float32))
