"""Running a converted sentence encoder on CTranslate2."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import ctranslate2
import numpy as np
from tokenizers import Tokenizer, Truncation

from engine.arrays import Floats, unit_rows

MAX_TOKENS = 32
_TOKENS_IN_A_BATCH = 512


class Encoder:
    """Safe to call from several threads. Raises OSError, RuntimeError or ValueError if damaged."""

    def __init__(self, folder: Path) -> None:
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8")

    def batches(self, texts: Sequence[str]) -> Iterator[tuple[list[str], Floats]]:
        """Yield some of the texts with their (n, d) unit vectors, until all are done.

        A batch holds texts of one length, so no padding makes a vector depend on its neighbours.
        """
        by_length = defaultdict(list)
        for text in texts:
            tokens = list(self._tokenizer.encode(text).ids)
            by_length[len(tokens)].append((text, tokens))
        for length, group in by_length.items():
            size = _TOKENS_IN_A_BATCH // length
            for start in range(0, len(group), size):
                batch = group[start : start + size]
                yield [text for text, _ in batch], self._forward([tokens for _, tokens in batch])

    def _forward(self, tokens: list[list[int]]) -> Floats:
        output = self._model.forward_batch(tokens)
        if output.pooler_output is not None:
            return unit_rows(np.array(output.pooler_output))
        return unit_rows(np.array(output.last_hidden_state).mean(axis=1))
