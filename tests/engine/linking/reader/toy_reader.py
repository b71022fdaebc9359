"""Heads that are made by hand, on an encoder that gives each word a vector of its own."""

import zlib
from dataclasses import replace

import numpy as np

from engine.arrays import unit_rows
from engine.linking.reader.heads import Heads
from engine.linking.reader.reader import Reader
from engine.vectors.quantised import quantise
from engine.vectors.token_encoder import UseVectors

WIDTH = 48


def vector(word):
    random = np.random.default_rng(zlib.crc32(word.encode(errors="replace")))
    return unit_rows(random.normal(size=WIDTH).astype(np.float32))


class WordEncoder:
    """A verb means what its object is called, and an argument what its head is called."""

    def uses(self, examples, progress=None):
        return [self._use(example) for example in examples]

    def _use(self, example):
        spans = {case: example.heads.get(case, span) for case, span in example.arguments.items()}
        heads = np.reshape([vector(example.text[slice(*s)]) for s in spans.values()], (-1, WIDTH))
        return UseVectors(
            vector(example.text[slice(*spans.get("wo", example.target))]), heads, heads
        )


def heads_for(framenet):
    """They see a frame in an object of that name, and an FE in a filler of that name."""
    frames = np.stack([vector(frame.name) for frame in framenet.frames])
    elements = [(frame.name, fe.name) for frame in framenet.frames for fe in frame.elements]
    elements += sorted({("", name) for _, name in elements})
    same, zeros = np.eye(WIDTH, dtype=np.float32), np.zeros(len(frames), np.float32)
    return Heads(
        frames=[frame.name for frame in framenet.frames],
        elements=[f"{frame}.{name}" for frame, name in elements],
        centre=np.zeros(WIDTH, np.float32),
        whitening=same,
        frame_weights=10 * frames,
        frame_biases=zeros,
        unit_codes=quantise(frames),
        unit_biases=zeros,
        unit_starts=np.arange(len(frames)),
        hidden_weights=np.vstack([same, 0 * same, 0 * same]) @ np.hstack([same, -same]),
        hidden_biases=np.zeros(2 * WIDTH, np.float32),
        role_weights=4 * np.vstack([same, -same]),
        element_vectors=np.stack([2 * vector(name) for _, name in elements]),
    )


def reader_for(framenet):
    return Reader(heads_for(framenet), lambda _: WordEncoder())


def reading_with(linker, reader, wanted=lambda _: True):
    def readings(case_frames):
        read = reader.read(case_frames, linker.profile)
        return [r if wanted(each) else None for each, r in zip(case_frames, read, strict=True)]

    method = replace(linker.assisted, load_heads=lambda: reader.heads)
    return replace(linker, fitted=lambda: method).with_readings(readings)
