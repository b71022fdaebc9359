"""The paper's compact representation, ω1: word vectors in place of words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.progress import SILENT, Progress
from engine.transfer.classifier import commonest, one_hot
from engine.transfer.instances import Description, features
from engine.vectors.word_vectors import WordVectors

_MAX_FEATURES = 500
_ROWS_AT_ONCE = 5_000


@dataclass(frozen=True)
class Representation:
    vectors: WordVectors
    columns: dict[str, int]

    def __call__(self, instances: Sequence[Description], progress: Progress = SILENT) -> Floats:
        """(instances, columns + 3 · d): categories, then argument, parent and predicate vectors."""
        width = len(self.columns) + 3 * self.vectors.dimension
        encoded = np.empty((len(instances), width), np.float32)
        for at in range(0, len(instances), _ROWS_AT_ONCE):
            progress.check()
            encoded[at : at + _ROWS_AT_ONCE] = self._encode(instances[at : at + _ROWS_AT_ONCE])
        return encoded

    def _encode(self, instances: Sequence[Description]) -> Floats:
        words = [
            [instance.argument.text for instance in instances],
            # A parent that is the predicate would only repeat its vector.
            ["" if it.path.startswith("child") else it.parent.text for it in instances],
            [instance.predicate.text for instance in instances],
        ]
        categories = one_hot(map(features, instances), self.columns).toarray()
        return np.hstack([categories, *map(self.vectors.embed, words)])


def build_representation(instances: Sequence[Description], vectors: WordVectors) -> Representation:
    return Representation(vectors, commonest(map(features, instances), _MAX_FEATURES, least=3))
