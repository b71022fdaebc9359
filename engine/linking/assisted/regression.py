"""Fitting the ranker's weights by penalised maximum likelihood, starting from earlier ones."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from engine.arrays import Bools, Floats, Ints
from engine.linking.assisted.calibration import Calibration
from engine.linking.assisted.weights import READ, Weights
from engine.progress import SILENT, Progress

_FEATURE_PENALTY = 24.0
_EARLIER_VERDICTS = 80
"""What fitted weights are worth, for each language. Else one verdict would swing a feature."""
_USAGE_PENALTY = 1.5
_CALIBRATION_FOLDS = 4
_STEP = 8
"""Features vary more than a frame's usage does; this evens out the optimiser's steps."""
_SMALLEST_USAGE = 0.02


@dataclass(frozen=True)
class Observations:
    """A row for each case frame with a verdict, and a column for each of its candidates."""

    verbs: Ints
    """(rows,): a hash of the predicate."""
    features: Floats
    """(rows, candidates, features)"""
    frames: Ints
    """(rows, candidates)"""
    kinds: Ints
    """(rows,): which set of weights applies."""
    approvals: Floats
    """(rows, candidates): how much each counts as the right frame."""
    rejected: Bools
    """(rows, candidates); only in rows with no approval."""
    entropies: Floats
    """(rows,): of the ranking before the alignment."""
    unlisted: Bools
    """(rows, candidates): there only because it was judged; the ranker had left it out."""
    no_frame: Floats
    """(rows,): how much the row counts as having no frame."""

    @classmethod
    def joined(cls, parts: Sequence["Observations"]) -> "Observations":
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))

    def take(self, rows: Bools) -> "Observations":
        return Observations(*(getattr(self, each.name)[rows] for each in fields(self)))

    def scores(self, weights: Weights, frame_names: Sequence[str]) -> Floats:
        """(rows, candidates)"""
        of_features = self.features @ weights.features[self.kinds, :, None]
        return of_features[..., 0] + weights.usage_of(frame_names)[self.frames]


def fit_weights(
    start: Weights, seen: Observations, frame_names: Sequence[str], progress: Progress = SILENT
) -> Weights:
    """Calibrated on verbs that were held out, since the ranker is surer of those that it saw."""
    scores, folds = np.zeros(seen.frames.shape), seen.verbs % _CALIBRATION_FOLDS
    for fold in np.unique(folds):
        others = _fit(start, seen.take(folds != fold), frame_names, progress)
        scores[folds == fold] = seen.take(folds == fold).scores(others, frame_names)
    calibration = calibrate(start.calibration, seen, scores)
    return replace(_fit(start, seen, frame_names, progress), calibration=calibration)


def calibrate(start: Calibration, seen: Observations, scores: Floats) -> Calibration:
    approvals = seen.approvals * ~seen.unlisted
    misses = seen.no_frame + (seen.approvals - approvals).sum(axis=1)
    return start.fit(scores, approvals, seen.entropies, misses)


def _fit(
    start: Weights, seen: Observations, frame_names: Sequence[str], progress: Progress
) -> Weights:
    """No feature gets a negative weight, so that a signal's share means what its name says."""
    usage = start.usage_of(frame_names)
    size = start.features.size
    values = seen.features - seen.features.mean(axis=1, keepdims=True)
    # Each verdict has one unread row, and its read rows must not count for its frame again.
    usage_penalty = _USAGE_PENALTY * max(len(seen.kinds), 1) / max((seen.kinds < READ).sum(), 1)
    variances = (values**2).sum(axis=(0, 1)) / max(seen.frames.size, 1)
    penalties = _FEATURE_PENALTY + _EARLIER_VERDICTS * len(start.languages) * variances
    only_rejections = seen.rejected.any(axis=1) & ~seen.rejected.all(axis=1)

    def loss(changes: Floats) -> tuple[float, Floats]:
        progress.check()
        of_features, of_usage = changes[:size].reshape(start.features.shape) / _STEP, changes[size:]
        weights = (start.features + of_features).astype(np.float32)[seen.kinds, :, None]
        logs = log_softmax((values @ weights)[..., 0] + (usage + of_usage)[seen.frames], axis=1)
        chances, targets = np.exp(logs), seen.approvals.astype(float)
        total = -(targets * logs).sum()
        # A rejection says only that the right frame is among the others.
        others = np.where(seen.rejected, 0, chances + 1e-300)[only_rejections]
        total -= np.log(others.sum(axis=1)).sum()
        targets[only_rejections] = others / others.sum(axis=1, keepdims=True)
        errors = targets.sum(axis=1, keepdims=True) * chances - targets
        by_row = (errors.astype(np.float32)[:, None] @ values)[:, 0]
        by_feature = np.eye(len(of_features))[seen.kinds].T @ by_row + penalties * of_features
        by_frame = np.bincount(seen.frames.ravel(), errors.ravel(), len(usage))
        total += ((penalties * of_features**2).sum() + usage_penalty * of_usage @ of_usage) / 2
        gradient = [by_feature.ravel() / _STEP, by_frame + usage_penalty * of_usage]
        return total, np.concatenate(gradient)

    floors = [*(-_STEP * start.features.ravel()), *[-np.inf] * len(usage)]
    changes = minimize(
        loss,
        np.zeros(len(floors)),
        jac=True,
        method="L-BFGS-B",
        bounds=[(floor, np.inf) for floor in floors],
        options={"maxiter": 80, "ftol": 1e-6},
    ).x
    fitted_usage = zip(frame_names, (usage + changes[size:]).tolist(), strict=True)
    return replace(
        start,
        features=(start.features + changes[:size].reshape(start.features.shape) / _STEP).clip(0),
        usage={name: value for name, value in fitted_usage if abs(value) >= _SMALLEST_USAGE},
    )
