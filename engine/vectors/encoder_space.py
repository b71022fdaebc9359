"""The vector space of a multilingual encoder."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Floats
from engine.progress import SILENT, Progress
from engine.vectors.cache import VectorCache
from engine.vectors.locking import holding
from engine.vectors.quantised import quantise, restore
from engine.vectors.wording import embedded_text

if TYPE_CHECKING:
    from engine.vectors.encoder import Encoder

_WORDS_BETWEEN_SAVES = 2_048
_RECENT_WORDS = 30_000


class EncoderSpace:
    """Takes a word from the shipped vectors, else the cache, else the encoder.

    Fresh vectors are quantised like stored ones, so a result never depends on which it was.
    """

    reads_phrases = True

    def __init__(
        self,
        name: str,
        dimension: int,
        shipped: Mapping[str, bytes],
        cache: VectorCache,
        load_encoder: Callable[[Progress], "Encoder"] | None,
    ) -> None:
        self.name, self.dimension = name, dimension
        self._shipped, self._cache, self._load_encoder = shipped, cache, load_encoder
        self._encoder: Encoder | None = None
        self._loading = threading.Lock()
        self._recent: dict[str, bytes] = {}

    def embed(self, words: Sequence[str], progress: Progress = SILENT) -> Floats:
        texts = [embedded_text(word) for word in words]
        shipped, recent = self._shipped.get, self._recent.get
        codes = {text: shipped(text) or recent(text, b"") for text in texts}
        codes[""] = bytes(self.dimension)
        cached = self._cache.read([text for text, code in codes.items() if not code], progress)
        self._remember(cached)
        codes |= cached
        if missing := [text for text, code in codes.items() if not code]:
            codes |= self._encode(missing, progress)
        rows = np.frombuffer(b"".join([codes[text] for text in texts]), np.int8)
        return restore(rows.reshape(len(texts), self.dimension))

    embed_english = embed

    def without_encoder(self) -> "EncoderSpace":
        """Gives zeros for a word that is neither shipped nor cached."""
        return EncoderSpace(self.name, self.dimension, self._shipped, self._cache, None)

    def _remember(self, codes: Mapping[str, bytes]) -> None:
        """Common words recur in batch after batch."""
        if len(self._recent) + len(codes) > _RECENT_WORDS:
            self._recent = {}
        if len(codes) <= _RECENT_WORDS:
            self._recent.update(codes)

    def _encode(self, texts: list[str], progress: Progress) -> dict[str, bytes]:
        if (encoder := self._loaded_encoder(progress)) is None:
            return dict.fromkeys(texts, bytes(self.dimension))
        codes: dict[str, bytes] = {}
        for start in range(0, len(texts), _WORDS_BETWEEN_SAVES):
            some = texts[start : start + _WORDS_BETWEEN_SAVES]
            fresh: dict[str, bytes] = {}
            # Another thread may have needed the same words meanwhile.
            codes |= {text: code for text in some if (code := self._recent.get(text))}
            try:
                for batch, vectors in encoder.batches([t for t in some if t not in codes]):
                    fresh.update(zip(batch, map(bytes, quantise(vectors)), strict=True))
                    progress.update("Encoding new words", len(codes) + len(fresh), len(texts))
            finally:
                self._cache.write(fresh, progress)
            self._remember(fresh)
            codes |= fresh
        return codes

    def _loaded_encoder(self, progress: Progress) -> "Encoder | None":
        with holding(self._loading, progress):
            if self._encoder is None and self._load_encoder:
                self._encoder = self._load_encoder(progress)
            return self._encoder
