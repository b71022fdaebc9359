"""The FEs that cases may take, and their scores against the cases of many case frames."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.lexicon.framenet import FrameNet
from engine.linking.alternation import Alternation
from engine.priority import giving_way

_ROWS_AT_ONCE = 96  # gathered rows stay in the processor's cache until they are multiplied


@dataclass(frozen=True)
class ElementTable:
    """The offered FEs, frame after frame, core ones first."""

    vectors: Floats
    """(offered FEs, d)"""
    names: np.ndarray
    """(offered FEs + 1,): their names, then None for an unaligned case."""
    positions: Ints
    """(offered FEs,): where each stands among all the FEs of the FrameNet."""
    starts: Ints
    """(frames,): each frame's first offered FE."""
    widths: Ints
    """(frames,): how many it offers."""
    cores: Ints
    """(frames,): how many of those are core."""
    alternation: Alternation | None = None
    read: Callable[[], Floats] | None = None
    """The reader's (FEs, role) vectors, for cases that have more than d columns.

    A case's further columns are a constant, then a vector whose product with an FE's is counted
    from the best such product in the frame.
    """

    @cached_property
    def of_reader(self) -> "ElementTable":
        assert self.read is not None
        return replace(self, vectors=self.read()[self.positions], read=None)


def offer_elements(
    framenet: FrameNet, vectors: Floats, alignable: Bools, core_only: bool
) -> ElementTable:
    """The table for (FEs, d) ``vectors``, of which the ``alignable`` ones can be offered."""
    elements = [element for frame in framenet.frames for element in frame.elements]
    frames = len(framenet.frames)
    owners = np.repeat(np.arange(frames), [len(frame.elements) for frame in framenet.frames])
    is_core = np.array([element.is_core for element in elements], bool)
    offered = np.flatnonzero(alignable & is_core if core_only else alignable)
    offered = offered[np.lexsort((~is_core[offered], owners[offered]))]
    widths = np.bincount(owners[offered], minlength=frames)
    return ElementTable(
        vectors=vectors[offered].astype(np.float32, copy=False),
        names=np.array([*(elements[position].name for position in offered), None], object),
        positions=offered,
        starts=np.cumsum(widths) - widths,
        widths=widths,
        cores=np.bincount(owners[offered[is_core[offered]]], minlength=frames),
    )


def score_all(table: ElementTable, cases: Floats, frames: Ints) -> tuple[Floats, Ints]:
    """As ``score_candidates``, by one product with every FE: quicker for a few cases."""
    if cases.shape[1] > table.vectors.shape[1]:
        everywhere = np.broadcast_to(np.arange(len(table.widths)), (len(cases), len(table.widths)))
        cells, starts = _with_reader(score_all, table, cases, everywhere)
        return cells, np.take_along_axis(starts, frames, axis=1)
    cells = (table.vectors @ cases.T).T.ravel()
    return cells, np.arange(len(cases))[:, None] * len(table.vectors) + table.starts[frames]


def score_candidates(table: ElementTable, cases: Floats, frames: Ints) -> tuple[Floats, Ints]:
    """Multiply (rows, d) ``cases`` with the FEs of each row's (rows, k) ``frames`` alone.

    Returns the flat products, and (rows, k) where those of each row and frame start.
    """
    if cases.shape[1] > table.vectors.shape[1]:
        return _with_reader(score_candidates, table, cases, frames)
    flat = frames.ravel()
    order = np.argsort(flat.astype(np.min_scalar_type(len(table.widths))), kind="stable")
    rows = order // frames.shape[1]
    widths = table.widths[flat[order]]
    starts = np.empty_like(order)
    starts[order] = np.cumsum(widths) - widths
    cells = np.empty(widths.sum(), np.float32)
    first = written = 0
    ends = np.cumsum(np.bincount(flat, minlength=len(table.widths)))
    blocks = zip(ends.tolist(), table.starts.tolist(), table.widths.tolist(), strict=True)
    for last, start, width in giving_way(blocks):
        elements = table.vectors[start : start + width].T
        for row in range(first, last if width else first, _ROWS_AT_ONCE):
            gathered = cases.take(rows[row : min(row + _ROWS_AT_ONCE, last)], axis=0)
            size = len(gathered) * width
            np.dot(gathered, elements, out=cells[written : written + size].reshape(-1, width))
            written += size
        first = last
    return cells, starts.reshape(frames.shape)


def _with_reader(
    multiply: Callable[[ElementTable, Floats, Ints], tuple[Floats, Ints]],
    table: ElementTable,
    cases: Floats,
    frames: Ints,
) -> tuple[Floats, Ints]:
    plain, constants, roles = np.hsplit(cases, [table.vectors.shape[1], table.vectors.shape[1] + 1])
    cells, starts = multiply(table, np.ascontiguousarray(plain), frames)
    read = multiply(table.of_reader, np.ascontiguousarray(roles), frames)[0]
    widths = table.widths[frames].ravel()
    filled = np.flatnonzero(widths)
    filled = filled[np.argsort(starts.ravel()[filled])]
    best = (
        np.maximum.reduceat(read, starts.ravel()[filled]) - constants[filled // frames.shape[1], 0]
    )
    return cells + read - np.repeat(best, widths[filled]), starts
