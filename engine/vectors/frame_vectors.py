"""Embedding a FrameNet's frames, LUs and FEs."""

import numpy as np

from engine.arrays import Floats, unit_rows
from engine.lexicon.framenet import FrameNet
from engine.progress import SILENT, Progress
from engine.vectors.space import VectorSpace
from engine.vectors.wording import lemma_text


def unit_texts(framenet: FrameNet) -> list[str]:
    """What is embedded for each LU, frame after frame."""
    return [lemma_text(unit.lemma) for frame in framenet.frames for unit in frame.units]


def name_vectors(framenet: FrameNet, space: VectorSpace, progress: Progress = SILENT) -> Floats:
    """(frames, d)"""
    names = [frame.name.replace("_", " ").lower() for frame in framenet.frames]
    return space.embed_english(names, progress)


def element_vectors(framenet: FrameNet, space: VectorSpace, progress: Progress = SILENT) -> Floats:
    """(FEs, d): the frequency-weighted mean of each FE's fillers, as a unit row."""
    fillers = [element.fillers for frame in framenet.frames for element in frame.elements]
    words = sorted({word for counts in fillers for word in counts})
    rows = {word: row for row, word in enumerate(words)}
    vectors = space.embed_english(words, progress)
    sums = np.zeros((len(fillers), space.dimension), np.float32)
    for total, counts in zip(sums, fillers, strict=True):
        total[:] = np.fromiter(counts.values(), float) @ vectors[[rows[word] for word in counts]]
    return unit_rows(sums)
