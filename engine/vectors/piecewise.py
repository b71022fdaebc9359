"""Standing in for an encoder that is not installed, with the vectors that are at hand."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from engine.arrays import Floats, unit_rows
from engine.progress import SILENT, Progress
from engine.vectors.space import VectorSpace

_LONGEST_PIECE = 24


class Piecewise:
    """While ``must_estimate``, an unknown text is the sum of the longest known texts in it.

    A repaired sense has new phrases and perhaps a new name, but they are made of its old words.
    """

    def __init__(
        self, exact: VectorSpace, at_hand: VectorSpace, must_estimate: Callable[[], bool]
    ) -> None:
        """``at_hand`` is ``exact`` without its encoder: it gives zeros for what it lacks."""
        self._exact, self._at_hand, self._must_estimate = exact, at_hand, must_estimate
        self.name, self.dimension = exact.name, exact.dimension
        self.embed_english, self.reads_phrases = exact.embed_english, exact.reads_phrases

    def require(self, words: Iterable[str], progress: Progress) -> None:
        """Call for the encoder if any of the words is unknown, since those are never estimated."""
        if self._must_estimate():
            self._exact.embed(list(words), progress)

    def embed(self, words: Sequence[str], progress: Progress = SILENT) -> Floats:
        if not self._must_estimate():
            return self._exact.embed(words, progress)
        vectors = self._at_hand.embed(words, progress)
        for row in np.flatnonzero(~vectors.any(axis=1)).tolist():
            vectors[row] = self._estimate(words[row])
        return vectors

    def _estimate(self, text: str) -> Floats:
        total = np.zeros(self.dimension, np.float32)
        pieces = sorted(_pieces(text), key=len, reverse=True)
        for piece, vector in zip(pieces, self._at_hand.embed(pieces), strict=True):
            if piece in text and vector.any():
                total += vector
                text = text.replace(piece, "\n", 1)
        return unit_rows(total)


def _pieces(text: str) -> list[str]:
    """The words of a text with spaces, or else its substrings."""
    if " " in text:
        return [word.strip(",;()") for word in text.split()]
    spans = ((at, size) for at in range(len(text)) for size in range(1, _LONGEST_PIECE + 1))
    return [text[at : at + size] for at, size in spans if at + size <= len(text)]
