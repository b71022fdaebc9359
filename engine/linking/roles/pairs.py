"""FRP's paired instances without labels: each case against the FEs of its top-ranked frame."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Bools, Floats, Ints
from engine.lexicon.link import Roles
from engine.linking.cases import CaseTable
from engine.linking.roles.english import EnglishRoles

_FILLER_SHARPNESS = 11.0
_RIVALRY = 0.95
_RIVALRY_ROUNDS = 3


@dataclass(frozen=True, eq=False)
class Pairs:
    """Every way to pair a linked case with an FE. The pairs of one case lie together."""

    rows: Ints
    """(linked cases,): their rows in the case table."""
    approved: Bools
    """(linked cases,): an annotator chose the FE, which is then the case's only pair."""
    cases: Ints
    """(pairs,): an index into ``rows``."""
    elements: Ints
    """(pairs,)"""
    seats: Ints
    """(pairs,): equal for the pairs that compete for one FE in one case frame."""
    weights: Floats
    """(pairs,): the case's wt."""
    filler_odds: Floats
    """(pairs,): how much the fillers alone favour the pair."""


def possible_pairs(
    english: EnglishRoles,
    table: CaseTable,
    fillers: Floats,
    frames: Ints,
    approved: Mapping[int, Roles],
) -> Pairs:
    """``fillers`` is (rows, axes); ``frames`` gives each case frame's frame, or -1."""
    rows, chosen, offers, cosines = [], [], [], []
    for row, owner in enumerate(table.owners.tolist()):
        if (frame := frames[owner]) < 0:
            continue
        first, end = english.starts[frame : frame + 2]
        # An approval that does not mention a case says nothing about it.
        is_chosen = table.names[row] in approved.get(owner, ())
        if is_chosen:
            element, names = approved[owner][table.names[row]], english.names[first:end]
            if element is None or element not in names:
                continue
            first += names.index(element)
            end = first + 1
        if end > first:
            rows.append(row)
            chosen.append(is_chosen)
            offers.append(np.arange(first, end))
            cosines.append(english.fillers[first:end] @ fillers[row])
    linked = np.array(rows, int)
    cases = np.repeat(np.arange(len(rows)), [len(offer) for offer in offers])
    elements = np.concatenate([np.zeros(0, int), *offers])
    seats = table.owners[linked][cases] * len(english.names) + elements
    return Pairs(
        rows=linked,
        approved=np.array(chosen, bool),
        cases=cases,
        elements=elements,
        seats=np.unique(seats, return_inverse=True)[1],
        weights=table.weights[linked][cases],
        filler_odds=np.exp(_FILLER_SHARPNESS * np.concatenate([np.zeros(0), *cosines])),
    )


def english_counterparts(
    english: EnglishRoles, pairs: Pairs, realisations: Floats
) -> tuple[Floats, Floats]:
    """What English does with each linked case, given (linked cases, realisations) beliefs.

    Returns the expected (linked cases, realisations) and (linked cases, kinds).
    """
    ways = realisations[pairs.cases] * english.classifier[pairs.elements]
    valence_odds = ways.sum(axis=1)
    odds = valence_odds * pairs.filler_odds
    chances = _by_case(pairs, odds)
    # A soft form of "no two cases share an FE", in which the more frequent case prevails.
    for _ in range(_RIVALRY_ROUNDS):
        claims = np.log1p(-_RIVALRY * chances) * pairs.weights
        rivals = np.bincount(pairs.seats, claims)[pairs.seats] - claims
        chances = _by_case(pairs, odds * np.exp(rivals / np.maximum(pairs.weights, 1)) + 1e-12)
    cells = chances.astype(np.float32), (pairs.cases, np.arange(len(chances)))
    expectation = csr_array(cells, shape=(len(pairs.rows), len(chances)))
    return expectation @ (ways / valence_odds[:, None]), expectation @ english.kinds[pairs.elements]


def _by_case(pairs: Pairs, odds: Floats) -> Floats:
    return odds / np.bincount(pairs.cases, odds)[pairs.cases]
