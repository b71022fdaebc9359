"""An object and a clause may name the same FE: "say something", "say that it rains".

The alignment gives an FE to one case only, which would leave the other to drift to Time or
Manner. This corrects its roles afterwards, and leaves a frame's score alone.
"""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.linking.alignment import Problems


@dataclass(frozen=True)
class Alternation:
    cases: tuple[str, str]
    shareable: Bools
    """(offered FEs,): English has them as clauses."""
    cost: float
    """By how much a case must prefer the other's FE to its own, or to λ."""

    def applied(
        self,
        elements: Ints,
        cases: list[list[str]],
        problems: Problems,
        starts: Ints,
        lambda_: float,
    ) -> Ints:
        """(n, m, cases) ``elements`` are offered FEs, or -1, and so are the n × m ``starts``."""
        first, second = self.cases
        found = [
            (at, own.index(first), own.index(second))
            for at, own in enumerate(cases)
            if first in own and second in own
        ]
        if not found or not len(problems.cells):
            return elements
        rows, ones, others = np.array(found).T[..., None]
        columns = np.arange(elements.shape[1])
        chosen = rows * len(columns) + columns

        def scores(case: Ints, element: Ints) -> Floats:
            cells = problems.starts[case, chosen] + element - starts[chosen]
            return np.where(element < 0, lambda_, problems.cells.take(cells, mode="clip"))

        def gain(case: Ints, own: Ints, wanted: Ints) -> Floats:
            better = scores(case, wanted) - scores(case, own) - self.cost
            return np.where((wanted >= 0) & self.shareable[wanted], better, 0)

        of_one, of_other = elements[rows, columns, ones], elements[rows, columns, others]
        one_gains, other_gains = gain(ones, of_one, of_other), gain(others, of_other, of_one)
        shared = np.where(one_gains > other_gains, of_other, of_one)
        is_shared = np.maximum(one_gains, other_gains) > 0
        elements = elements.copy()
        elements[rows, columns, ones] = np.where(is_shared, shared, of_one)
        elements[rows, columns, others] = np.where(is_shared, shared, of_other)
        return elements
