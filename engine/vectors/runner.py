"""Running texts through a converted model on CTranslate2, a batch to a core."""

import os
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeAlias

import ctranslate2

from engine.cores import allowed_with_reserve

_TOKENS_IN_A_BATCH = 512
_MOST_THREADS = 4

Output: TypeAlias = ctranslate2.EncoderForwardOutput


class Runner:
    """Safe to call from several threads. Raises OSError, RuntimeError or ValueError if damaged."""

    def __init__(self, folder: Path) -> None:
        # The threads share the weights. Batches are too small to gain from being split.
        self._threads = min(_MOST_THREADS, os.cpu_count() or 1)
        self._model = ctranslate2.Encoder(
            str(folder), compute_type="int8", inter_threads=self._threads, intra_threads=1
        )

    def outputs(self, texts: Sequence[list[int]]) -> Iterator[tuple[list[int], Output]]:
        """Yield the positions of some texts with their output, until all are done.

        A batch starts only when there is a core for it, so a caller that stops leaves no backlog.
        """
        running: deque[Future[tuple[list[int], Output]]] = deque()

        def forward(rows: list[int]) -> tuple[list[int], Output]:
            return rows, self._model.forward_batch([texts[row] for row in rows])

        with ThreadPoolExecutor(self._threads) as workers:
            for rows in _batches(texts):
                running.append(workers.submit(forward, rows))
                while len(running) >= min(self._threads, allowed_with_reserve()):
                    yield running.popleft().result()
            yield from map(Future.result, running)


def _batches(texts: Sequence[list[int]]) -> list[list[int]]:
    """A batch holds texts of one length, so no padding makes a vector depend on its neighbours."""
    by_length = defaultdict(list)
    for row, tokens in enumerate(texts):
        by_length[len(tokens)].append(row)
    batches = []
    for length, rows in by_length.items():
        size = max(_TOKENS_IN_A_BATCH // length, 1)
        batches += [rows[start : start + size] for start in range(0, len(rows), size)]
    # Neighbours run side by side, and take about as long.
    return sorted(batches, key=lambda rows: -len(rows) * len(texts[rows[0]]))
