import zlib

import numpy as np
import pytest

from engine.linking.reader.heads import shipped_heads
from engine.linking.reader.reader import Reader
from engine.vectors.token_encoder import UseVectors
from framelink_gui.curation.ranking import linkers


class ToyEncoder:
    """Gives each text a vector of its own, and remembers what it was given."""

    def __init__(self):
        self.texts = []

    def uses(self, examples, progress=None):
        self.texts += [example.text for example in examples]
        return list(map(self._use, examples))

    def _use(self, example):
        random = np.random.default_rng(zlib.crc32(example.text.encode()))
        vectors = random.normal(size=(1 + len(example.arguments), 768)).astype(np.float32)
        return UseVectors(vectors[0], vectors[1:], vectors[1:])


@pytest.fixture
def no_encoder(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr("framelink_gui.curation.library.encoder._copy_in_hub_cache", lambda: None)


@pytest.fixture
def encoder(monkeypatch, no_encoder):
    """Stands in for the reader's encoder."""
    toy = ToyEncoder()
    reader = Reader(shipped_heads(), lambda _progress: toy)
    monkeypatch.setattr(linkers, "open_reader", lambda _sources: reader)
    return toy
