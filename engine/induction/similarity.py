"""How alike the fillers of a verb are."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from scipy import sparse

from engine.arrays import Floats, unit_rows
from engine.progress import SILENT, Progress
from engine.vectors.space import VectorSpace

Triple = tuple[str, str, str]
"""Filler, verb and case."""

_CONTEXT_SMOOTHING = 0.75
_CORPUS_SCALE = 3.0
"""Cosines of sparse counts are small; this brings them to the scale of an encoder's."""
_KANJI_WEIGHT = 0.1
_ENCODER_SHARE = 0.6
_WORDS_IN_THE_MEAN = 1_000
_KANJI = re.compile("[一-鿿]")


class Similarity:
    """Two words are alike if they fill the same cases of other verbs, or share kanji.

    With a ``space``, the cosine of their centred vectors counts too.
    """

    def __init__(
        self,
        counts: Mapping[Triple, int],
        space: VectorSpace | None = None,
        progress: Progress = SILENT,
    ) -> None:
        self._rows = {word: at for at, word in enumerate(sorted({key[0] for key in counts}))}
        contexts = {pair: at for at, pair in enumerate(sorted({key[1:] for key in counts}))}
        self._contexts_of: dict[str, list[int]] = defaultdict(list)
        for (verb, _), column in contexts.items():
            self._contexts_of[verb].append(column)
        rows = np.fromiter((self._rows[key[0]] for key in counts), int)
        columns = np.fromiter((contexts[key[1:]] for key in counts), int)
        weights = np.log1p(np.fromiter(counts.values(), float))
        # The last row stays empty, for words that were never counted.
        self._information = sparse.csr_array(
            (_mutual_information(rows, columns, weights), (rows, columns)),
            shape=(len(self._rows) + 1, len(contexts) + 1),
        )
        self._space, self._progress = space if counts else None, progress.quiet()
        if self._space:
            words = list(self._rows)
            commonest = np.argsort(-np.bincount(rows, weights), kind="stable")[:_WORDS_IN_THE_MEAN]
            self._mean = self._space.embed([words[at] for at in commonest], progress).mean(axis=0)

    def compare(self, verb: str, these: Sequence[str], those: Sequence[str]) -> Floats:
        """(these, those): 1 for the same word, about 0 for unrelated ones."""
        words = [*these, *those]
        # That both are fillers of this very verb is no sign that they share one of its senses.
        others = np.ones(self._information.shape[1])
        others[self._contexts_of.get(verb, [])] = 0
        contexts = self._information[[self._rows.get(word, -1) for word in words]].multiply(others)
        similarity = _CORPUS_SCALE * (
            _cosines(contexts, len(these)) + _KANJI_WEIGHT * _cosines(_kanji(words), len(these))
        )
        if self._space:
            vectors = self._space.embed(words, self._progress)
            vectors = unit_rows(vectors - self._mean) * vectors.any(axis=1, keepdims=True)
            encoded = vectors[: len(these)] @ vectors[len(these) :].T
            similarity = (1 - _ENCODER_SHARE) * similarity + _ENCODER_SHARE * encoded
        same = np.array(these)[:, None] == np.array(those)
        return np.where(same, 1, np.minimum(similarity, 1))


def _mutual_information(rows: np.ndarray, columns: np.ndarray, weights: Floats) -> Floats:
    """(cells,): smoothed pointwise mutual information, which trusts repeated pairs more."""
    contexts = np.bincount(columns, weights) ** _CONTEXT_SMOOTHING
    expected = np.bincount(rows, weights)[rows] * contexts[columns] / contexts.sum()
    return np.log1p(weights / expected) * np.sqrt(weights)


def _kanji(words: Sequence[str]) -> sparse.coo_array:
    """(words, code points). The last character counts double: it heads a compound."""
    cells = [
        (1 + (found.end() == len(word)), row, ord(found[0]))
        for row, word in enumerate(words)
        for found in _KANJI.finditer(word)
    ]
    weights, rows, columns = np.array(cells, int).reshape(-1, 3).T
    return sparse.coo_array((weights, (rows, columns)), shape=(len(words), 1 << 16))


def _cosines(vectors: sparse.coo_array, split: int) -> Floats:
    """The first ``split`` rows against the others."""
    rows = sparse.csr_array(vectors, dtype=float)
    lengths = np.sqrt(np.maximum(rows.multiply(rows).sum(axis=1), 1e-12))
    return (rows[:split] @ rows[split:].T).toarray() / np.outer(lengths[:split], lengths[split:])
