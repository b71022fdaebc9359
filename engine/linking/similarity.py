"""Finding a verb's nearest LUs in every frame, and its best frames, for many verbs at once."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints
from engine.lexicon.framenet import FrameNet

MATCHED_UNITS = 3
VERBS_AT_ONCE = 256


@dataclass(frozen=True)
class UnitTable:
    """A FrameNet's LUs, laid out so that a verb is compared with each lemma once."""

    lemmas: Floats
    """(distinct lemmas, d)"""
    lemma_of: Ints
    """(LUs,): each LU's row of ``lemmas``."""
    starts: Ints
    """(frames + 1,): each frame's first LU."""
    by_size: Ints
    """(frames,): the frames, those with the most LUs first."""
    layers: tuple[Ints, ...]
    """Layer j holds the lemma of LU j of every frame that has one, in ``by_size`` order."""

    @property
    def sizes(self) -> Ints:
        return np.diff(self.starts)


def tabulate_units(framenet: FrameNet, vectors: Floats) -> UnitTable:
    """The table for the (LUs, d) ``vectors`` of a FrameNet."""
    lemmas = [unit.lemma for frame in framenet.frames for unit in frame.units]
    _, first, lemma_of = np.unique(lemmas, return_index=True, return_inverse=True)
    sizes = np.array([len(frame.units) for frame in framenet.frames])
    starts = np.cumsum([0, *sizes])
    by_size = np.argsort(-sizes, kind="stable")
    layers = (lemma_of[starts[by_size[sizes[by_size] > j]] + j] for j in range(sizes.max()))
    return UnitTable(vectors[first], lemma_of, starts, by_size, tuple(layers))


def best_three(table: UnitTable, cosines: Floats) -> Floats:
    """(3, frames, verbs): the highest of (lemmas, verbs) ``cosines`` in each frame, or -inf."""
    if cosines.shape[1] == 1:
        return _best_three_of_one(table, cosines[:, 0])[..., None]
    best = np.full((MATCHED_UNITS, len(table.by_size), cosines.shape[1]), -np.inf, np.float32)
    for layer in table.layers:
        first, second, third = best[:, : len(layer)]
        new = cosines.take(layer, axis=0)
        np.maximum(third, np.minimum(second, new), out=third)
        np.maximum(second, np.minimum(first, new), out=second)
        np.maximum(first, new, out=first)
    return best.take(np.argsort(table.by_size), axis=1)


def _best_three_of_one(table: UnitTable, cosines: Floats) -> Floats:
    """By one sort, as a step for each layer would cost a single verb several milliseconds."""
    own, sizes = cosines[table.lemma_of], table.sizes
    ordered = own[np.argsort(np.repeat(4.0 * np.arange(len(sizes)), sizes) - own)]
    places = np.arange(MATCHED_UNITS)[:, None]
    return np.where(places < sizes, ordered.take(table.starts[:-1] + places, mode="clip"), -np.inf)


def mean_of_best(table: UnitTable, best: Floats) -> Floats:
    """(frames, verbs) from ``best_three``. A frame uses the LUs it has; with none it gets 0."""
    used = np.clip(table.sizes, 1, MATCHED_UNITS).astype(np.float32)
    return np.where(best > -np.inf, best, 0).sum(axis=0) / used[:, None]


def best_frames(table: UnitTable, scores: Floats, count: int) -> Ints:
    """(rows, count): the frames with LUs that score highest in each row, in name order.

    A tie at the cut goes to the earlier name.
    """
    count = min(count, int(np.count_nonzero(table.sizes)))
    scores = np.where(table.sizes > 0, scores, -np.inf)
    cut = np.partition(scores, -count, axis=1)[:, -count, None]
    kept = scores >= cut
    for row in np.flatnonzero(kept.sum(axis=1) > count):
        tied = np.flatnonzero(scores[row] == cut[row])
        kept[row, tied[count - kept[row].sum() :]] = False
    return np.flatnonzero(kept).reshape(len(scores), count) % scores.shape[1]
