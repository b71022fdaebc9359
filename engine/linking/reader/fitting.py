"""The heads, laid out for one FrameNet release."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from engine.arrays import Floats
from engine.lexicon.framenet import FrameNet
from engine.linking.reader.heads import Heads
from engine.linking.reader.reading import Opinion

FLOOR = 1e-3
"""Added to every probability, which bounds what the reader can hold against a frame."""
_LENDERS = 3


@dataclass(frozen=True, eq=False)
class FittedHeads:
    heads: Heads
    framenet: FrameNet
    prototypes: Floats
    """(frames, any): unit rows, near each other for frames whose LUs are alike."""

    def evidence(self, opinions: list[Opinion]) -> Floats:
        """(opinions, frames): log probabilities, from 0 for a frame that is not listed."""
        return self.listed_evidence(opinions).toarray()

    def listed_evidence(self, opinions: list[Opinion]) -> csr_array:
        cells = (
            np.concatenate([each.chances for each in opinions]),
            np.concatenate([each.frames for each in opinions]),
            np.cumsum([0, *(len(each.frames) for each in opinions)]),
        )
        listed = csr_array(cells, shape=(len(opinions), len(self.heads.frames)))
        return (listed @ self._lending / np.float32(FLOOR)).log1p()

    @cached_property
    def element_keys(self) -> list[tuple[str, str]]:
        """The frame and the name of every FE."""
        return [(frame.name, fe.name) for frame in self.framenet.frames for fe in frame.elements]

    def elements_of(self, frame: str) -> slice:
        position = self.framenet.positions[frame]
        return slice(*self._starts[position : position + 2])

    @cached_property
    def _starts(self) -> list[int]:
        return np.cumsum([0, *(len(frame.elements) for frame in self.framenet.frames)]).tolist()

    @cached_property
    def element_vectors(self) -> Floats:
        """(FEs, role): an FE that the heads never saw has its name's vector, or else its peers'."""
        rows = {name: row for row, name in enumerate(self.heads.elements)}
        parts = []
        for frame in self.framenet.frames:
            keys = ((f"{frame.name}.{fe.name}", f".{fe.name}") for fe in frame.elements)
            found = np.array([rows.get(own, rows.get(named, -1)) for own, named in keys], int)
            vectors = self.heads.element_vectors[found]
            vectors[found < 0] = vectors[found >= 0].sum(axis=0) / max((found >= 0).sum(), 1)
            parts.append(vectors)
        return np.vstack(parts)

    @cached_property
    def _lending(self) -> csr_array:
        """(heads' frames, frames): one that they never saw takes after the likest that they did."""
        known = {name: row for row, name in enumerate(self.heads.frames)}
        rows = np.array([known.get(frame.name, -1) for frame in self.framenet.frames])
        seen, unseen = np.flatnonzero(rows >= 0), np.flatnonzero(rows < 0)
        lending = np.zeros((len(known), len(rows)), np.float32)
        lending[rows[seen], seen] = 1
        if len(seen):
            cosines = self.prototypes[unseen] @ self.prototypes[seen].T
            likest = np.argsort(-cosines, axis=1)[:, :_LENDERS]
            shares = softmax(10 * np.take_along_axis(cosines, likest, axis=1), axis=1)
            lending[rows[seen][likest], unseen[:, None]] = shares
        return csr_array(lending)
