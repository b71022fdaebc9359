"""Word vectors from files, and the space that an aligned pair of them makes."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Floats, unit_rows
from engine.progress import SILENT, Progress
from engine.vectors.locking import holding
from engine.vectors.wording import embedded_text

_SAMPLE = 1_000
_DEGENERATE_COSINE = 0.9
_FEWEST_SHARED_WORDS = 50
_LEAST_ALIGNED_GAIN = 0.1


@dataclass(frozen=True, eq=False)
class WordVectors:
    name: str
    """The file's name, for messages."""
    words: Sequence[str]
    """Most frequent first, as in the file."""
    vectors: Floats
    """(words, d) float16 unit rows."""

    @property
    def dimension(self) -> int:
        return self.vectors.shape[1]

    @cached_property
    def positions(self) -> dict[str, int]:
        return {word: position for position, word in enumerate(self.words)}

    def position(self, word: str) -> int | None:
        """As written, else in lower case or joined by underscores; 勉強する counts as 勉強."""
        text = embedded_text(word)
        forms = (word, text, text.lower(), text.replace(" ", "_"), text.removesuffix("する"))
        return next((self.positions[form] for form in forms if form in self.positions), None)

    def embed(self, words: Sequence[str]) -> Floats:
        """(words, d) unit rows. An unlisted phrase is the mean of its words; else zeros."""
        rows = np.zeros((len(words), self.dimension), np.float32)
        for row, word in zip(rows, words, strict=True):
            whole = self.position(word)
            for part in map(self.position, word.split()) if whole is None else [whole]:
                if part is not None:
                    row += self.vectors[part]
        return unit_rows(rows)


def pair_warnings(target: WordVectors, english: WordVectors) -> list[str]:
    """Signs that rankings in this space would be meaningless."""
    warnings = [*degeneracy_warnings(target), *degeneracy_warnings(english)]
    shared = [word for word in english.words[:100_000] if word in target.positions][:_SAMPLE]
    if len(shared) >= _FEWEST_SHARED_WORDS and not warnings:
        cosines = target.embed(shared) @ english.embed(shared).T
        if cosines.diagonal().mean() - cosines.mean() < _LEAST_ALIGNED_GAIN:
            warnings.append(
                f"{target.name} and {english.name} do not look aligned: words that both have "
                "are no closer than unrelated ones. 'framelink map-vectors' aligns them."
            )
    return warnings


def degeneracy_warnings(table: WordVectors) -> list[str]:
    sample = table.vectors[:: max(len(table.words) // _SAMPLE, 1)].astype(np.float32)
    if len(sample) < 3:
        return []
    median = np.median((sample @ sample.T)[np.triu_indices(len(sample), 1)])
    if median < _DEGENERATE_COSINE:
        return []
    return [
        f"{table.name} is degenerate: unrelated words have a median cosine of {median:.2f}, "
        "so it cannot tell frames apart. Use other vectors."
    ]


class AlignedSpace:
    """Two aligned files, loaded on first use. Reports its coverage as the words asked for grow."""

    reads_phrases = False

    def __init__(
        self, name: str, dimension: int, load: Callable[[Progress], Sequence[WordVectors]]
    ) -> None:
        self.name, self.dimension, self._load = name, dimension, load
        self._sides: list[_Side] = []
        self._lock = threading.Lock()

    def embed(self, words: Sequence[str], progress: Progress = SILENT) -> Floats:
        return self._embed(0, words, progress)

    def embed_english(self, words: Sequence[str], progress: Progress = SILENT) -> Floats:
        return self._embed(1, words, progress)

    def _embed(self, side: int, words: Sequence[str], progress: Progress) -> Floats:
        with holding(self._lock, progress):
            self._sides = self._sides or [_Side(table) for table in self._load(progress)]
            return self._sides[side].embed(words, progress)


class _Side:
    def __init__(self, table: WordVectors) -> None:
        self._table = table
        self._known: dict[str, bool] = {}
        self._reported = 0

    def embed(self, words: Sequence[str], progress: Progress) -> Floats:
        rows = self._table.embed(words)
        self._known.update(zip(words, map(bool, map(np.any, rows)), strict=True))
        if len(self._known) > 4 * self._reported:
            self._reported, known = len(self._known), sum(self._known.values())
            progress.note(
                f"{self._table.name} has vectors for {known:,} of the {self._reported:,} words "
                f"looked up so far ({known / self._reported:.0%})."
            )
        return rows
