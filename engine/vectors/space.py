"""What linking needs from any source of cross-lingual vectors."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.arrays import Floats
from engine.progress import SILENT, Progress


class VectorSpace(Protocol):
    """Words of two languages in one space. Safe to call from several threads."""

    @property
    def name(self) -> str:
        """Identifies the space; vectors under different names are never compared."""

    @property
    def dimension(self) -> int: ...

    @property
    def reads_phrases(self) -> bool:
        """Whether a phrase's vector shows the sense that its verb has in it."""

    def embed(self, words: Sequence[str], progress: Progress = SILENT) -> Floats:
        """(words, dimension) float32 unit rows in the project's language; zeros if unknown."""

    def embed_english(self, words: Sequence[str], progress: Progress = SILENT) -> Floats:
        """The same for English words."""


@dataclass(frozen=True)
class FrameVectors:
    """A FrameNet's vectors: float32 unit rows, frame after frame in the FrameNet's own order."""

    space: str
    units: Floats
    """(LUs, d): each LU's lemma."""
    elements: Floats
    """(FEs, d): the frequency-weighted mean of each FE's fillers; zeros if it has none."""
    names: Floats
    """(frames, d): each frame's name, as words."""
