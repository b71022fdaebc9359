"""Exact λ curves: a frame's score is the upper envelope of one line for each subset of cases."""

import numpy as np

from engine.arrays import Floats, Ints
from engine.linking.results import Curve

_NEGLIGIBLE = 1e-9


def envelope(intercepts: Floats, slopes: Floats) -> list[tuple[int, float, float]]:
    """Which line is highest from λ = 0 to 1, as (line, start, end). Ties go to the earlier line."""
    heights, slopes = intercepts.astype(float), slopes.astype(float)
    pieces = []
    line, start = int(heights.argmax()), 0.0
    while start < 1:
        steeper = np.flatnonzero(slopes > slopes[line])
        crossings = (heights[line] - heights[steeper]) / (slopes[steeper] - slopes[line])
        end = float(np.clip(crossings.min(initial=1.0), start, 1.0))
        if end > start + _NEGLIGIBLE:
            pieces.append((line, start, end))
        if end < 1:
            line = int(steeper[crossings.argmin()])
        start = end
    return pieces


def curve(intercepts: Floats, slopes: Floats) -> Curve:
    """The corners of the envelope of some (lines,)."""
    lambdas = np.array([0.0, *(end for _, _, end in envelope(intercepts, slopes)[:-1]), 1.0])
    return Curve(lambdas, (intercepts + lambdas[:, None] * slopes).max(axis=1))


def margins(intercepts: Floats, slopes: Floats, winners: Ints, lambda_: float) -> Floats:
    """(case frames,): how far λ can move before the winner is overtaken; 1 if it never is.

    ``intercepts`` and ``slopes`` are (lines, case frames, candidates).
    """
    everyone = np.arange(len(winners))
    own_intercepts, own_slopes = intercepts[:, everyone, winners], slopes[:, everyone, winners]
    # A line can only matter if, at one end, it is above the winner's line for the same subset.
    at_one = (own_intercepts + own_slopes)[..., None]
    rising = (intercepts > own_intercepts[..., None]) | (intercepts + slopes > at_one)
    rivals = np.flatnonzero(rising)
    owners = rivals // intercepts.shape[2] % len(winners)
    ahead = intercepts.take(rivals) - own_intercepts.take(owners, axis=1)
    gaining = slopes.take(rivals) - own_slopes.take(owners, axis=1)
    with np.errstate(divide="ignore", invalid="ignore"):
        crossings = -ahead / gaining
    # Each rival is above all of the winner's lines in one range of λ, which may be empty.
    starts = np.where(gaining >= 0, np.nan_to_num(crossings, nan=1), 0).max(axis=0, initial=0)
    ends = np.where(gaining < 0, crossings, 1).min(axis=0, initial=1)
    real = starts < ends
    distances = np.maximum(starts - lambda_, lambda_ - ends)[real].clip(0)
    nearest = np.ones(len(winners), distances.dtype)
    np.minimum.at(nearest, owners[real], distances)
    return nearest
