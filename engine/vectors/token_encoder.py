"""Vectors for the verb and the arguments of a sentence, from an encoder's token vectors."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, unit_rows
from engine.lexicon.case_frame import Example, Span
from engine.progress import SILENT, Progress
from engine.vectors.runner import Runner
from engine.vectors.tokenising import load_tokenizer

REACH = 12
"""Tokens that are read on each side of the verb."""
_HEAD_REACH = 2
_MOST_OF_A_WORD = 8
_MOST_ARGUMENTS = 24
_MOST_CHARACTERS = 400
_MOST_TOKENS = 512


class UseVectors(NamedTuple):
    """Means of unit token vectors. What has no token is zero."""

    target: Floats
    """(d,)"""
    phrases: Floats
    """(arguments, d), in the order of ``Example.arguments``."""
    heads: Floats


class _Excerpt(NamedTuple):
    tokens: list[int]
    parts: list[list[int]]
    """Positions of the target's tokens, then of each argument's, then of each head's."""


class TokenEncoder:
    """Safe to call from several threads. Raises OSError, RuntimeError or ValueError if damaged."""

    def __init__(self, folder: Path, reach: int = REACH) -> None:
        self._reach = reach
        self._tokenizer = load_tokenizer(folder)
        self._first, self._last = self._tokenizer.encode("").ids
        self._runner = Runner(folder)

    def uses(self, examples: Sequence[Example], progress: Progress = SILENT) -> list[UseVectors]:
        excerpts = list(map(self._excerpt, examples))
        found = {}
        for row, vectors in self._encoded([excerpt.tokens for excerpt in excerpts], progress):
            parts = excerpts[row].parts
            means = np.stack([vectors[part].sum(axis=0) / max(len(part), 1) for part in parts])
            found[row] = UseVectors(means[0], *np.split(means[1:], 2))
        return [found[row] for row in range(len(examples))]

    def words(
        self, sentences: Sequence[Sequence[str]], progress: Progress = SILENT
    ) -> list[Floats]:
        """(words, d) for each sentence. Words past the model's 512 tokens are zero."""
        pieces = [[self._tokens(word)[:_MOST_OF_A_WORD] for word in words] for words in sentences]
        inner = [[token for word in words for token in word] for words in pieces]
        tokens = [[self._first, *each[: _MOST_TOKENS - 2], self._last] for each in inner]
        found = {}
        for row, vectors in self._encoded(tokens, progress):
            edges = np.cumsum([0, *map(len, pieces[row])])
            sums = [vectors[1:-1][start:end].sum(axis=0) for start, end in pairwise(edges)]
            found[row] = unit_rows(np.reshape(sums, (-1, vectors.shape[1])))
        return [found[row] for row in range(len(sentences))]

    def _encoded(self, texts: list[list[int]], progress: Progress) -> Iterator[tuple[int, Floats]]:
        progress.check()
        for rows, output in self._runner.outputs(texts):
            yield from zip(rows, unit_rows(np.array(output.last_hidden_state)), strict=True)
            progress.check()

    def _excerpt(self, example: Example) -> _Excerpt:
        """The verb's surroundings, and the heads of the arguments that lie beyond them."""
        heads = [example.heads.get(name, span) for name, span in example.arguments.items()]
        spans = [example.target, *example.arguments.values(), *heads]
        tokens, parts = self._located(example.text, spans)
        kept: set[int] = set()
        for word, reach in [
            (parts[0], self._reach),
            *((head, _HEAD_REACH) for head in parts[1 + len(heads) :][:_MOST_ARGUMENTS]),
        ]:
            word = word[-_MOST_OF_A_WORD:]
            if word:
                kept.update(range(max(word[0] - reach, 0), min(word[-1] + reach + 1, len(tokens))))
        places = {old: new for new, old in enumerate(sorted(kept), 1)}
        return _Excerpt(
            [self._first, *(tokens[old] for old in places), self._last],
            [[places[old] for old in part if old in places] for part in parts],
        )

    def _located(self, text: str, spans: list[Span]) -> tuple[list[int], list[range]]:
        """The tokenizer gives no offsets, so the text is cut at the spans' edges."""
        edges = sorted({0, len(text), *(edge for span in spans for edge in span)})
        tokens: list[int] = []
        reached = {edges[0]: 0}
        for start, end in pairwise(edges):
            piece = text[start:end]
            if len(piece) > 2 * _MOST_CHARACTERS:
                piece = f"{piece[:_MOST_CHARACTERS]} {piece[-_MOST_CHARACTERS:]}"
            tokens += self._tokens(piece)
            reached[end] = len(tokens)
        return tokens, [range(reached[start], reached[end]) for start, end in spans]

    def _tokens(self, text: str) -> list[int]:
        plain = unicodedata.normalize("NFKC", text.encode(errors="replace").decode())
        return list(self._tokenizer.encode(plain).ids)[1:-1]
