"""From the ``assisted`` ranker's scores to probabilities that can be taken at their word."""

from dataclasses import astuple, dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, softmax

from engine.arrays import Floats

_FLAT = 0.6
_PENALTIES = np.array([20.0, 4.0, 2.0, 2.0])
"""For each field. The sharpness must not follow the first few verdicts."""


@dataclass(frozen=True, slots=True)
class Calibration:
    """Most rankings deserve a sharper softmax and a few a flatter one, so it mixes the two."""

    log_sharpness: float = 0.0
    sharp_log_odds: float = 1.0
    none_intercept: float = -4.0
    none_slope: float = 0.3
    """Of the log odds that no candidate fits, against the ranking's entropy."""

    def shares(self, scores: Floats) -> Floats:
        """(rows, candidates), adding up to 1 in each row."""
        sharp = float(expit(self.sharp_log_odds))
        sharpened = softmax(scores * float(np.exp(self.log_sharpness)), axis=1)
        return sharp * sharpened + (1 - sharp) * softmax(scores * _FLAT, axis=1)

    def none_fits(self, entropies: Floats) -> Floats:
        return expit(self.none_intercept + self.none_slope * entropies)

    def fit(
        self, scores: Floats, approvals: Floats, entropies: Floats, misses: Floats
    ) -> "Calibration":
        """On (rows, candidates) ``scores`` from weights that did not see these ``approvals``.

        ``misses`` is (rows,): the verdicts that no candidate fits. What users read is the
        probability of the first candidate, so that is what is fitted.
        """
        start, rows = np.array(astuple(self)), np.arange(len(scores))
        listed, first = approvals.sum(axis=1), scores.argmax(axis=1)

        def log_loss(chances: Floats, hits: Floats, others: Floats) -> float:
            chances = chances.clip(1e-6, 1 - 1e-6)
            return float(-hits @ np.log(chances) - others @ np.log1p(-chances))

        def loss(values: Floats) -> float:
            trial, right = Calibration(*values), approvals[rows, first]
            return (
                log_loss(trial.shares(scores)[rows, first], right, listed - right)
                + log_loss(trial.none_fits(entropies), misses, listed)
                + float(_PENALTIES @ (values - start) ** 2) / 2
            )

        return Calibration(*minimize(loss, start, method="L-BFGS-B").x.tolist())
