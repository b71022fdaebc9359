"""Instances as an encoder's token vectors: the argument's head and the predicate, in context."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, unit_rows
from engine.lexicon.case_frame import digest
from engine.progress import SILENT, Progress
from engine.transfer.instances import Instance
from engine.vectors.cache import VectorCache
from engine.vectors.quantised import Codes, quantise, restore

_SENTENCES_AT_ONCE = 1_024
_AXES = 192
_ROWS_FOR_THE_AXES = 20_000

EncodeWords = Callable[[Sequence[Sequence[str]], Progress], list[Floats]]
"""(words, d) for each sentence."""


@dataclass(frozen=True)
class TokenVectors:
    encode: EncodeWords
    cache: VectorCache

    def __call__(self, instances: Sequence[Instance], progress: Progress = SILENT) -> Codes:
        """(instances, 2, d): the head's vector, then the predicate's. Resumes after a cancel."""
        words = [
            (tree.forms, at) for tree, (predicate, head, _) in instances for at in (head, predicate)
        ]
        names = {forms: digest(" ".join(forms)) for forms in {forms for forms, _ in words}}
        keys = [f"{names[forms]} {at}" for forms, at in words]
        codes = self.cache.read(list(set(keys)), progress)
        wanted: dict[tuple[str, ...], dict[str, int]] = {}
        for (forms, at), key in zip(words, keys, strict=True):
            if key not in codes:
                wanted.setdefault(forms, {})[key] = at
        sentences = sorted(wanted, key=len)  # the encoder batches those of one length
        for start in range(0, len(sentences), _SENTENCES_AT_ONCE):
            progress.update("Encoding sentences", start, len(sentences))
            some = sentences[start : start + _SENTENCES_AT_ONCE]
            fresh: dict[str, bytes] = {}
            for forms, vectors in zip(some, self.encode(some, progress), strict=True):
                own = quantise(vectors[list(wanted[forms].values())])
                fresh.update(zip(wanted[forms], map(bytes, own), strict=True))
            self.cache.write(fresh, progress)
            codes |= fresh
        return np.frombuffer(b"".join(map(codes.__getitem__, keys)), np.int8).reshape(
            len(instances), 2, -1
        )


@dataclass(frozen=True, eq=False)
class Reduction:
    """English's main directions, around the mean of the language at hand."""

    axes: Floats
    """(2, d, axes)"""

    @classmethod
    def of(cls, english: Codes) -> "Reduction":
        sample = restore(english[:: len(english) // _ROWS_FOR_THE_AXES + 1])
        sample -= sample.mean(axis=0)
        directions = [np.linalg.eigh(slot.T @ slot)[1] for slot in sample.swapaxes(0, 1)]
        return cls(np.stack(directions)[..., ::-1][..., :_AXES].copy())

    def __call__(self, codes: Codes, language: Codes) -> Floats:
        """(instances, 2 · axes), centred on the instances of ``language``."""
        parts = []
        for slot, axes in enumerate(self.axes):
            centre = restore(language[:_ROWS_FOR_THE_AXES, slot]).mean(axis=0)
            parts.append(unit_rows(restore(codes[:, slot]) @ axes - centre @ axes))
        return np.hstack(parts)
