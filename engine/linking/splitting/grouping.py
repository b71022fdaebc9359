"""Grouping the fillers of one case. Each function labels the fillers; those labelled 0 stay."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.special import softmax

from engine.arrays import Floats, Ints, unit_rows

MOST_GROUPS = 3
"""That leave."""
_FLOOR = 0.003
_MARGIN = 0.5
"""In log odds: a filler leaves only for a frame that it likes this much better."""
_LEAST_GAIN = 0.025
_NEIGHBOURS_SHARE, _NEIGHBOURS_SHARPNESS = 0.15, 10
_CUT = 0.9


def by_frames(chances: Floats, vectors: Floats, counts: Floats, least: float) -> Ints:
    """Add, one at a time, the frame that explains the uses best, by (fillers, frames) ``chances``.

    A single phrase is weak evidence, so each filler also hears its neighbours among ``vectors``.
    """
    cosines = vectors @ vectors.T
    np.fill_diagonal(cosines, -1)
    neighbours = softmax(_NEIGHBOURS_SHARPNESS * cosines, axis=1) @ chances
    logs = np.log((1 - _NEIGHBOURS_SHARE) * chances + _NEIGHBOURS_SHARE * neighbours + _FLOOR)
    labels = np.zeros(len(counts), int)
    held = logs[:, (counts @ logs).argmax()]
    for label in range(1, MOST_GROUPS + 1):
        gains = (logs - held[:, None] - _MARGIN).clip(0)
        totals = np.where(counts @ (gains > 0) >= least, counts @ gains, 0)
        if totals.max() < _LEAST_GAIN * counts.sum():
            break
        leaving = gains[:, totals.argmax()] > 0
        labels[leaving] = label
        held = np.where(leaving, logs[:, totals.argmax()] - _MARGIN, held)
    return labels


def by_vectors(vectors: Floats, counts: Floats, least: float) -> Ints:
    """The clusters of (fillers, d) ``vectors``; the largest and the small ones stay."""
    centred = unit_rows(vectors - vectors.mean(axis=0))
    distances = (1 - centred @ centred.T)[np.triu_indices(len(vectors), 1)].clip(0)
    clusters = fcluster(linkage(distances, "average"), _CUT, "distance")
    sizes = np.bincount(clusters, counts)
    labels = np.zeros(len(sizes), int)
    leaving = np.argsort(-sizes, kind="stable")[1 : MOST_GROUPS + 1]
    labels[leaving] = np.where(sizes[leaving] >= least, np.arange(len(leaving)) + 1, 0)
    return labels[clusters]
