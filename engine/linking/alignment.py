"""Optimal case-to-FE alignment for many (case frame, frame) pairs at once.

Dynamic programming over the subsets of cases, taking one FE at a time, gives the best sum for
each set of aligned cases whatever λ is. Subset ``s`` holds case ``i`` if its bit ``i`` is set.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.linking.paper import case_alignment_scores, ga_choices, ga_must_align
from engine.priority import giving_way

UNALIGNED = -1
_SUMS_AT_ONCE = 1 << 16  # keeps the programme's table in the processor's cache


@dataclass(frozen=True)
class Problems:
    """Alignment problems that have the same number of cases; a frame's core FEs come first."""

    cells: Floats
    """Flat: case i scores cells[starts[i, p] + e] with FE e in problem p."""
    starts: Ints
    """(cases, problems)"""
    weights: Floats
    """(cases, problems)"""
    widths: Ints
    """(problems,): the number of FEs."""
    cores: Ints
    """(problems,): the number of core FEs."""
    has_subject: Bools
    """(problems,): case 0 must take a core FE; where there is none it stays unaligned."""

    def take(self, chosen: Ints) -> "Problems":
        return Problems(
            self.cells,
            self.starts.take(chosen, axis=1),
            self.weights.take(chosen, axis=1),
            self.widths[chosen],
            self.cores[chosen],
            self.has_subject[chosen],
        )


@cache
def membership(cases: int) -> Bools:
    """(subsets, cases): which cases each subset holds."""
    return (np.arange(1 << cases)[:, None] >> np.arange(cases) & 1).astype(bool)


def best_sums(problems: Problems) -> Floats:
    """(subsets, problems): the best Σ wt × score that aligns exactly each subset, or -inf."""
    cases, total = problems.starts.shape
    sums = np.empty((1 << cases, total), np.float32)
    for chosen, block in _blocks(problems):
        table = _empty_table(block)
        for gains in _gains(block):
            _offer(table[:, : gains.shape[1]], gains)
        sums[:, chosen] = table
    if cases:
        sums[::2, ga_must_align(problems.has_subject, problems.cores)] = -np.inf
    return sums


def assign(problems: Problems, subsets: Ints) -> Ints:
    """(cases, problems): each case's FE in the best alignment of a subset, or ``UNALIGNED``."""
    elements = np.full(problems.starts.shape, UNALIGNED)
    bits = 1 << np.arange(len(elements))[:, None]
    for chosen, block in _blocks(problems):
        table = _empty_table(block)
        steps = []
        for gains in _gains(block):
            steps.append((gains, _offer(table[:, : gains.shape[1]], gains)))
        left = subsets[chosen]
        for element, (gains, before) in reversed(list(enumerate(steps))):
            columns = np.arange(gains.shape[1])
            wanted = left[: len(columns)]
            with_case = np.where(wanted & bits, before[wanted & ~bits, columns] + gains, -np.inf)
            used = np.flatnonzero(with_case.max(axis=0) > before[wanted, columns])
            case = with_case[:, used].argmax(axis=0)
            elements[case, chosen[used]] = element
            left[used] ^= 1 << case
    return elements


def _blocks(problems: Problems) -> Iterator[tuple[Ints, Problems]]:
    """Widest first, so that the problems which have an FE e are always a block's first ones."""
    order = np.argsort(-problems.widths.astype(np.int16), kind="stable")
    size = _SUMS_AT_ONCE >> len(problems.starts)
    for start in giving_way(range(0, len(order), size)):
        chosen = order[start : start + size]
        yield chosen, problems.take(chosen)


def _empty_table(block: Problems) -> Floats:
    table = np.full((1 << len(block.starts), len(block.widths)), -np.inf, np.float32)
    table[0] = 0
    return table


def _gains(block: Problems) -> Iterator[Floats]:
    """For each FE in turn, (cases, problems that have it): what each case would gain by it."""
    if not len(block.starts):
        return
    first_case_limits = ga_choices(block.has_subject, block.cores, block.widths)
    for element, size in enumerate(np.searchsorted(-block.widths, -np.arange(block.widths[0]))):
        cosines = block.cells[element:].take(block.starts[:, :size])
        gains = case_alignment_scores(cosines, block.weights[:, :size])
        np.putmask(gains[0], first_case_limits[:size] <= element, -np.inf)
        yield gains


def _offer(table: Floats, gains: Floats) -> Floats:
    """Let any one case take a new FE, in place; return the table as it was."""
    before = table.copy()
    for case, gain in enumerate(gains):
        shape = (-1, 2, 1 << case, table.shape[1])
        holding = table.reshape(shape)[:, 1]
        np.maximum(holding, before.reshape(shape)[:, 0] + gain, out=holding)
    return before
