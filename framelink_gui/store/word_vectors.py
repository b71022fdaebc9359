"""Word vectors that travel inside a project, so that whoever receives it needs no encoder."""

from collections.abc import Sequence

import numpy as np
from sqlalchemy import select

from engine.arrays import Floats
from engine.progress import SILENT, Progress
from engine.vectors.quantised import quantise, restore
from engine.vectors.space import VectorSpace
from framelink_gui.store.batches import among, batched
from framelink_gui.store.database import Database
from framelink_gui.store.schema import word_vectors

_WORDS_PER_TRANSACTION = 2000


def pack(database: Database, space: VectorSpace, words: Sequence[str], progress: Progress) -> None:
    for batch in batched(words, _WORDS_PER_TRANSACTION):
        codes = quantise(space.embed(batch, progress))
        rows = [
            {"space": space.name, "word": word, "vector": code.tobytes()}
            for word, code in zip(batch, codes, strict=True)
        ]
        with database.writing() as connection:
            connection.execute(word_vectors.insert().prefix_with("OR IGNORE"), rows)


def with_packed_vectors(database: Database, space: VectorSpace) -> VectorSpace:
    with database.reading() as connection:
        any_word = select(word_vectors.c.word).where(word_vectors.c.space == space.name).limit(1)
        return _PackedFirst(database, space) if connection.scalar(any_word) else space


class _PackedFirst:
    def __init__(self, database: Database, rest: VectorSpace) -> None:
        self._database, self._rest = database, rest
        self.name, self.dimension = rest.name, rest.dimension
        self.embed_english, self.reads_phrases = rest.embed_english, rest.reads_phrases

    def embed(self, words: Sequence[str], progress: Progress = SILENT) -> Floats:
        packed: dict[str, bytes] = {}
        for batch in batched(words, _WORDS_PER_TRANSACTION):
            statement = select(word_vectors.c.word, word_vectors.c.vector).where(
                word_vectors.c.space == self.name, among(word_vectors.c.word, batch)
            )
            with self._database.reading() as connection:
                packed.update((word, code) for word, code in connection.execute(statement))
        here = np.array([word in packed for word in words], bool)
        codes = b"".join(packed[word] for word in words if word in packed)
        vectors = np.empty((len(words), self.dimension), np.float32)
        vectors[here] = restore(np.frombuffer(codes, np.int8).reshape(-1, self.dimension))
        if not here.all():
            vectors[~here] = self._rest.embed([w for w in words if w not in packed], progress)
        return vectors
