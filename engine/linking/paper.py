"""Sasano (2022), section 3, formula by formula and in its order:

    score(CF, FN) = sim(v, LU) × the highest Σ score(CA) of any alignment
    score(CA)     = cos(emb(FE), emb(c)) × wt(c), or λ × wt(c) for a case that stays unaligned

``method.Paper`` puts them together. ``cases.tabulate_cases`` gives emb(c), and
``alignment.best_sums`` tries every alignment. ``assisted`` shares the formulas of section 3.2.
"""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.lexicon.case_frame import CaseFrame
from engine.linking.similarity import (
    VERBS_AT_ONCE,
    UnitTable,
    best_frames,
    best_three,
    mean_of_best,
)

# 3.1 Candidate frame extraction


def distinct_verbs(case_frames: Sequence[CaseFrame]) -> tuple[list[str], Ints]:
    """The predicates, once each, and (case frames,) which of them each case frame has."""
    places: dict[str, int] = {}
    verb_of = [places.setdefault(each.predicate, len(places)) for each in case_frames]
    return list(places), np.array(verb_of, int)


def sim(units: UnitTable, verbs: Floats) -> Floats:
    """(verbs, frames): the mean of the three highest cosines of (verbs, d) with a frame's LUs."""
    sims = np.empty((len(verbs), len(units.by_size)), np.float32)
    for start in range(0, len(verbs), VERBS_AT_ONCE):
        part = slice(start, start + VERBS_AT_ONCE)
        sims[part] = mean_of_best(units, best_three(units, units.lemmas @ verbs[part].T)).T
    return sims


def candidate_frames(units: UnitTable, sims: Floats, k: int) -> Ints:
    """(verbs, k): the top k frames by ``sim``."""
    return best_frames(units, sims, k)


# 3.2 Frame alignment


def wt(frequencies: Floats) -> Floats:
    """A case's weight: the square root of the total frequency of its instances."""
    return np.sqrt(frequencies)


def case_alignment_scores(cosines: Floats, weights: Floats) -> Floats:
    """score(CA) = cos(emb(FE), emb(c)) × wt(c). Overwrites ``cosines``."""
    return np.multiply(cosines, weights, out=cosines)


def unaligned_weights(aligned: Bools, weights: Floats) -> Floats:
    """(alignments, ...): Σ wt of the cases that each of (alignments, cases) leaves to λ."""
    return ~aligned @ weights


def ga_choices(has_ga: Bools, cores: Ints, widths: Ints) -> Ints:
    """The *ga* constraint: of a frame's FEs, core ones first, how many the first case may take."""
    return np.where(has_ga, cores, widths)


def ga_must_align(has_ga: Bools, cores: Ints) -> Bools:
    """The *ga* constraint: λ is not open to *ga*, unless the frame has no core FE."""
    return has_ga & (cores > 0)


def alignment_scores(sims: Floats, sums: Floats, unaligned: Floats) -> tuple[Floats, Floats]:
    """sim × (Σ score(CA) + λ × Σ wt of the unaligned cases), as intercepts and slopes in λ."""
    # A sim of zero must not turn an impossible alignment, at -inf, into a possible one.
    return np.maximum(sims, np.float32(1e-30)) * sums, sims * unaligned


def final_scores(intercepts: Floats, slopes: Floats, lambda_: float) -> Floats:
    """A frame scores what the best of its (alignments, ...) scores at λ."""
    return (intercepts + np.float32(lambda_) * slopes).max(axis=0)
