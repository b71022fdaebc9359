"""The log-linear classifier that FRP and both baselines share."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeAlias

import numpy as np
from scipy import optimize, sparse, special

from engine.arrays import Floats
from engine.progress import SILENT, Progress

Features: TypeAlias = Floats | sparse.csr_array
"""(instances, features)"""

_MAX_STEPS = 80


@dataclass(frozen=True, eq=False)
class Classifier:
    roles: tuple[str, ...]
    weights: Floats
    """(features, roles)"""
    bias: Floats

    def predict(self, features: Features) -> list[str]:
        return [self.roles[best] for best in (features @ self.weights + self.bias).argmax(1)]


def fit_classifier(
    features: Features, roles: Sequence[str], penalty: float, progress: Progress = SILENT
) -> Classifier:
    """Minimise the summed log loss + ``penalty`` · ‖weights‖² / 2, by L-BFGS.

    Written out, rather than taken from scikit-learn, so that it can be cancelled at each step.
    """
    names, truth = np.unique(roles, return_inverse=True)
    rows, shape = np.arange(len(truth)), (features.shape[1] + 1, len(names))
    # Common and rare features learn at one pace when each is scaled by its curvature.
    squares = np.asarray((features * features).sum(0)).ravel()
    scale = (np.append(squares, len(truth))[:, None] / 20 + penalty) ** -0.5
    steps = count()

    def parameters(flat: Floats) -> Floats:
        return (flat.reshape(shape) * scale).astype(np.float32)

    def loss_and_gradient(flat: Floats) -> tuple[float, Floats]:
        progress.update("Training a classifier", min(next(steps), _MAX_STEPS), _MAX_STEPS)
        current = parameters(flat)
        weights = current[:-1]
        logs = special.log_softmax(features @ weights + current[-1], axis=1)
        errors = np.exp(np.maximum(logs, -30))  # denormal numbers are very slow
        errors[rows, truth] -= 1
        loss = penalty * np.square(weights).sum() / 2 - logs[rows, truth].sum(dtype=np.float64)
        gradient = np.vstack([(errors.T @ features).T + penalty * weights, errors.sum(0)])
        return float(loss), (gradient * scale).ravel()

    start = np.zeros(shape[0] * shape[1])
    options = {"maxiter": _MAX_STEPS, "ftol": 1e-5}
    found = optimize.minimize(
        loss_and_gradient, start, jac=True, method="L-BFGS-B", options=options
    )
    fitted = parameters(found.x)
    return Classifier(tuple(names.tolist()), fitted[:-1], fitted[-1])


def commonest(described: Iterable[Iterable[str]], limit: int, least: int) -> dict[str, int]:
    """Columns for at most ``limit`` features, each seen at least ``least`` times."""
    counts = Counter(feature for features in described for feature in features)
    return {name: at for at, (name, n) in enumerate(counts.most_common(limit)) if n >= least}


def one_hot(described: Iterable[Iterable[str]], columns: Mapping[str, int]) -> sparse.csr_array:
    """(instances, columns); a feature without a column is dropped."""
    indices, ends = [], [0]
    for features in described:
        indices += [columns[feature] for feature in features if feature in columns]
        ends.append(len(indices))
    values = np.ones(len(indices), np.float32)
    return sparse.csr_array((values, indices, ends), shape=(len(ends) - 1, len(columns)))
