"""Mapping one language's word vectors into the English space through a word list."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, unit_rows
from engine.errors import FrameLinkError
from engine.progress import SILENT, Progress
from engine.vectors.projection import LinearMap, fit_linear_map
from engine.vectors.word_vectors import WordVectors

RANKS = (1, 5, 10)
FEWEST_WORDS = 20
_RIDGES = (0.001, 0.01, 0.1, 1.0, 10.0)
_MOST_HELD_OUT = 1_500
_ENGLISH_CANDIDATES = 200_000
_QUERIES_AT_ONCE = 128

_Translations = Mapping[int, set[int]]
"""A word's position to the positions of its English translations."""


@dataclass(frozen=True)
class MappingReport:
    pairs: int
    usable_pairs: int
    """Those with a vector on both sides."""
    held_out_words: int
    precision: Mapping[int, float]
    """For each k, the share of held-out words with a translation among their k nearest."""


def fit_mapping(
    target: WordVectors,
    english: WordVectors,
    pairs: Iterable[tuple[str, str]],
    progress: Progress = SILENT,
) -> tuple[LinearMap, MappingReport]:
    """The map fitted on all pairs, and the precision of one that never saw the test words."""
    distinct = set(pairs)
    translations = defaultdict(set)
    for word, gloss in distinct:
        source, goal = target.position(word), english.position(gloss)
        if source is not None and goal is not None:
            translations[source].add(goal)
    if len(translations) < FEWEST_WORDS:
        raise FrameLinkError(
            f"only {len(translations)} words of the list have a vector in {target.name} and a "
            f"translation in {english.name}; at least {FEWEST_WORDS} are needed, and thousands "
            "are better. The list's first column is your language, the second English"
        )
    # By word, so that no test word is seen with another of its translations.
    words = sorted(translations, key=lambda at: (zlib.crc32(target.words[at].encode()), at))
    size = min(len(words) // 5, _MOST_HELD_OUT)
    test, tuning, training = words[:size], words[size : 2 * size], words[2 * size :]

    def fit(some: list[int], ridge: float) -> LinearMap:
        progress.update("Fitting the map")
        return fit_linear_map(*_paired(target, english, translations, some), ridge)

    inputs, outputs = _paired(target, english, translations, tuning)
    ridge = min(_RIDGES, key=lambda ridge: np.square(fit(training, ridge)(inputs) - outputs).sum())
    mapped = fit(tuning + training, ridge)(target.vectors[test].astype(np.float32))
    ranks = _translation_ranks(mapped, [translations[word] for word in test], english, progress)
    precision = {k: float(np.mean(np.array(ranks) <= k)) for k in RANKS}
    usable = sum(map(len, translations.values()))
    return fit(words, ridge), MappingReport(len(distinct), usable, len(test), precision)


def _paired(
    target: WordVectors, english: WordVectors, translations: _Translations, words: list[int]
) -> tuple[Floats, Floats]:
    sources = [word for word in words for _ in translations[word]]
    goals = [goal for word in words for goal in sorted(translations[word])]
    return target.vectors[sources].astype(np.float32), english.vectors[goals].astype(np.float32)


def _translation_ranks(
    mapped: Floats, goals: list[set[int]], english: WordVectors, progress: Progress
) -> list[int]:
    """The rank by cosine of each row's nearest translation; a tie counts against it."""
    kept = np.union1d(np.arange(len(english.words))[:_ENGLISH_CANDIDATES], [*set().union(*goals)])
    candidates = english.vectors[kept].astype(np.float32)
    ranks = []
    for start in range(0, len(mapped), _QUERIES_AT_ONCE):
        progress.update("Testing on held-out words", start, len(mapped))
        rows = slice(start, start + _QUERIES_AT_ONCE)
        for cosines, right in zip(unit_rows(mapped[rows]) @ candidates.T, goals[rows], strict=True):
            best = cosines[np.searchsorted(kept, list(right))].max()
            ranks.append(int((cosines >= best).sum()))
    return ranks
