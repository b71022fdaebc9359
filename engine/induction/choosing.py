"""Which of a verb's case frames a use belongs to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest

import numpy as np

from engine.arrays import Floats
from engine.induction.clustering import Compare
from engine.induction.similarity import Triple
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.uses import Argument

_CASE_SMOOTHING = 0.5
_FILLERS_COMPARED = 50
_NEIGHBOUR_WEIGHT = 0.1
_UNSEEN_FILLER = 0.002
_MAX_TRIPLES = 300_000


def choose(
    arguments: Sequence[Argument], case_frames: Sequence[CaseFrame], compare: Compare
) -> CaseFrame:
    """The likeliest under naive Bayes: P(case frame) × P(case) × P(filler) for each argument."""
    if len(case_frames) == 1:
        return case_frames[0]
    uses = np.array([case_frame.uses for case_frame in case_frames]) + 2 * _CASE_SMOOTHING
    scores = np.log(uses)
    for argument in arguments:
        fillers = [case_frame.cases.get(argument.case, {}) for case_frame in case_frames]
        if any(fillers):
            totals = np.array([sum(counts.values()) for counts in fillers])
            scores += np.log(np.minimum((totals + _CASE_SMOOTHING) / uses, 1))
            scores += np.log(_filler_likelihoods(argument, fillers, compare))
    return case_frames[int(scores.argmax())]


def _filler_likelihoods(
    argument: Argument, fillers: Sequence[Mapping[str, float]], compare: Compare
) -> Floats:
    """(case frames,): the filler's own share of the case, smoothed by those of words like it."""
    filler = argument.filler
    typical = [nlargest(_FILLERS_COMPARED, counts, key=counts.__getitem__) for counts in fillers]
    words = sorted({word for some in typical for word in some})
    closeness = np.maximum(compare([filler.lemma, filler.standard], words).max(axis=0), 0) ** 2
    weights = dict(zip(words, closeness, strict=True))
    likelihoods = []
    for counts, some in zip(fillers, typical, strict=True):
        own = max(counts.get(filler.lemma, 0), counts.get(filler.standard, 0))
        near = sum(counts[word] * weights[word] for word in some)
        total = sum(counts.values()) + 1
        # A case that holds many different words is the likelier to take a new one.
        novelty = (len(counts) + 1) / (total + len(counts))
        likelihoods.append((own + _NEIGHBOUR_WEIGHT * near) / total + _UNSEEN_FILLER * novelty)
    return np.array(likelihoods)


def triples_of(case_frames: Iterable[CaseFrame]) -> Counter[Triple]:
    """The counts that ``Similarity`` learns from, out of as many case frames as it needs."""
    counts: Counter[Triple] = Counter()
    for case_frame in case_frames:
        for case, fillers in case_frame.cases.items():
            for word in nlargest(_FILLERS_COMPARED, fillers, key=fillers.__getitem__):
                counts[word, case_frame.predicate, case] += max(1, round(fillers[word]))
        if len(counts) > _MAX_TRIPLES:
            break
    return counts
