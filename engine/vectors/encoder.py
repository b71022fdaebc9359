"""A sentence encoder's vectors for words and short phrases."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from engine.arrays import Floats, unit_rows
from engine.vectors.runner import Output, Runner
from engine.vectors.tokenising import load_tokenizer

MAX_TOKENS = 32


class Encoder:
    """Safe to call from several threads. Raises OSError, RuntimeError or ValueError if damaged."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = load_tokenizer(folder)
        self._closing_tokens = len(self._tokenizer.encode("").ids) // 2
        self._runner = Runner(folder)

    def batches(self, texts: Sequence[str]) -> Iterator[tuple[list[str], Floats]]:
        """Yield some of the texts with their (n, d) unit vectors, until all are done."""
        for rows, output in self._runner.outputs(list(map(self._tokens, texts))):
            yield [texts[row] for row in rows], unit_rows(_pooled(output))

    def _tokens(self, text: str) -> list[int]:
        tokens = list(self._tokenizer.encode(text).ids)
        del tokens[MAX_TOKENS - self._closing_tokens : len(tokens) - self._closing_tokens]
        return tokens


def _pooled(output: Output) -> Floats:
    if output.pooler_output is not None:
        return np.array(output.pooler_output)
    return np.array(output.last_hidden_state).mean(axis=1)
