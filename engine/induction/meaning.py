"""Grouping a verb's uses by the frames that the reader finds in their sentences."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from engine.arrays import Floats, unit_rows
from engine.induction.clustering import Key
from engine.lexicon.case_frame import Example

CUT = 0.33
"""The cosine distance at which average linkage stops."""
MIN_USES = 4
MIN_SENSE_USES = 2
SENSE_USES_FACTOR = 0.3

_COLLOCATION_WEIGHT = 0.5
_PATTERN_WEIGHT = 0.2
_SUBJECT_WEIGHT = 0.7
_LIKELY_FRAMES, _CASES = 100, 50
_READ_OF_A_COLLOCATION = 2
_IDIOM_USES, _IDIOM_SHARE = 8, 0.5
_IDIOM_CUT = 0.15
_SHARE_TO_OVERRULE = 0.5


@dataclass(frozen=True, slots=True)
class Reading:
    """The reader, and how many sentences it may read: some 40 take a CPU second."""

    frames: Callable[[Sequence[Example]], Floats]
    """(examples, frames): probabilities."""
    for_a_verb: int = 150
    in_all: int = 20_000

    def verbs_within_reach(self, sizes: Mapping[str, int]) -> set[str]:
        """The most frequent ones. The others are divided by their fillers alone."""
        verbs, left = set(), self.in_all
        for verb in sorted(sizes, key=lambda verb: (-sizes[verb], verb)):
            left -= min(sizes[verb], self.for_a_verb)
            if left < 0 or sizes[verb] < MIN_USES:
                break
            verbs.add(verb)
        return verbs


def regroup(
    senses: list[list[int]], uses: Sequence[Example], keys: Sequence[Key | None], reading: Reading
) -> list[list[int]]:
    """Senses by meaning, the largest first, from those by fillers.

    ``senses`` hold places in ``uses``, whose fillers are those of all cases but the subject.
    ``keys`` are the uses' telling closest arguments.
    """
    read = _to_read(uses, keys, reading.for_a_verb)
    if len(read) < MIN_USES:
        return senses
    chances = reading.frames([uses[at] for at in read])
    meanings = _meanings(chances, read, keys, senses)
    vectors = np.hstack(
        [sqrt(1 - _PATTERN_WEIGHT) * meanings, sqrt(_PATTERN_WEIGHT) * _patterns(uses)]
    )
    is_glimpse = len(read) < _SHARE_TO_OVERRULE * len(uses)
    # A few sentences can divide the main sense, but not overrule what all the fillers say.
    apart = senses[1:] if is_glimpse else _idioms(senses, keys, meanings)
    taken = {at for sense in apart for at in sense}
    free = [at for at in range(len(uses)) if at not in taken]
    seeds = [at for at in read if at not in taken]
    if len(seeds) < 2:
        return senses
    labels = fcluster(linkage(_distances(vectors[seeds]), "average"), CUT, "distance")
    centres = np.stack(
        [vectors[seeds][labels == label].mean(axis=0) for label in np.unique(labels)]
    )
    least = max(MIN_SENSE_USES, SENSE_USES_FACTOR * sqrt(len(uses)))
    groups = _around(centres, vectors[free], least)
    found = [[free[at] for at in group] for group in groups]
    return sorted([*found, *apart], key=len, reverse=True)


def _to_read(uses: Sequence[Example], keys: Sequence[Key | None], wanted: int) -> list[int]:
    """All if they are few; else some of each frequent collocation, and others by their hash."""
    places = sorted((at for at, use in enumerate(uses) if use.text), key=lambda at: uses[at].id)
    by_key: dict[Key | None, list[int]] = defaultdict(list)
    for at in places:
        by_key[keys[at]].append(at)
    frequent = [group for key, group in by_key.items() if key and len(group) > 1]
    frequent.sort(key=len, reverse=True)
    typical = [at for group in frequent for at in group[:_READ_OF_A_COLLOCATION]]
    return list(dict.fromkeys([*typical[: wanted * 2 // 3], *places]))[:wanted]


def _meanings(
    chances: Floats, read: list[int], keys: Sequence[Key | None], senses: list[list[int]]
) -> Floats:
    """(uses, likely frames): unit rows, the square roots of probabilities.

    A verb with its closest argument mostly has one sense, so a use leans to the others of its
    collocation. One that was not read follows them, or else its sense by fillers.
    """
    likely = np.argsort(-chances.mean(axis=0), kind="stable")[:_LIKELY_FRAMES]
    own = unit_rows(np.sqrt(chances[:, likely]))
    sense_of = {at: number for number, sense in enumerate(senses) for at in sense}
    by_key = _means(own, [keys[at] for at in read])
    by_sense = _means(own, [sense_of[at] for at in read])
    overall = own.mean(axis=0)
    vectors = np.stack([
        by_key[key] if key and key in by_key else by_sense.get(sense_of[at], overall)
        for at, key in enumerate(keys)
    ])  # fmt: skip
    leaning = np.array([_COLLOCATION_WEIGHT * bool(keys[at]) for at in read])[:, None]
    vectors[read] = (1 - leaning) * own + leaning * vectors[read]
    return unit_rows(vectors)


def _patterns(uses: Sequence[Example]) -> Floats:
    """(uses, cases + 1): unit rows that say which cases each has. All have a subject."""
    cases = [
        case for case, _ in Counter(c for use in uses for c in use.fillers).most_common(_CASES)
    ]
    rows = [[*(case in use.fillers for case in cases), _SUBJECT_WEIGHT] for use in uses]
    return unit_rows(np.array(rows, float))


def _means(rows: Floats, labels: Sequence[Hashable]) -> dict[Hashable, Floats]:
    places: dict[Hashable, list[int]] = defaultdict(list)
    for at, label in enumerate(labels):
        places[label].append(at)
    return {label: rows[own].mean(axis=0) for label, own in places.items()}


def _idioms(
    senses: list[list[int]], keys: Sequence[Key | None], vectors: Floats
) -> list[list[int]]:
    """A frequent fixed phrase stays a sense on slighter evidence: the reader takes it literally."""
    idioms = []
    for sense in senses[1:]:
        count = max(Counter(keys[at] for at in sense if keys[at]).values(), default=0)
        if count >= max(_IDIOM_USES, _IDIOM_SHARE * len(sense)):
            own, main = unit_rows(np.stack([vectors[s].mean(axis=0) for s in (sense, senses[0])]))
            idioms += [sense] if 1 - own @ main > _IDIOM_CUT else []
    return idioms


def _distances(vectors: Floats) -> Floats:
    # Rounded, so that the last digits of a machine's arithmetic do not decide a tie.
    return np.clip(1 - vectors @ vectors.T, 0, 2)[np.triu_indices(len(vectors), 1)].round(4)


def _around(centres: Floats, vectors: Floats, least: float) -> list[list[int]]:
    """The rows nearest to each centre, once the centres that draw too few are given up."""
    cosines = vectors @ unit_rows(centres).T
    while True:
        nearest = cosines.argmax(axis=1)
        sizes = np.bincount(nearest, minlength=cosines.shape[1])
        if len(sizes) == 1 or sizes.min() >= least:
            return [np.flatnonzero(nearest == at).tolist() for at in range(len(sizes))]
        cosines = np.delete(cosines, sizes.argmin(), axis=1)
