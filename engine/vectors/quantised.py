"""Vectors as one byte a dimension: the form in which they are shipped, cached and compared."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, unit_rows
from engine.formats.files.atomic import replacing

Codes = NDArray[np.int8]

_LEVELS = 31
"""Six bits lose less than the int8 encoder does, and the files compress."""


def quantise(vectors: Floats) -> Codes:
    """The direction of each (n, d) row; zero rows stay zero."""
    largest = np.abs(vectors).max(axis=1, keepdims=True, initial=0)
    return np.rint(vectors / np.where(largest > 0, largest, 1) * _LEVELS).astype(np.int8)


def restore(codes: Codes) -> Floats:
    """(n, d) float32 unit rows. The squares sum exactly, so every machine gets the same bits."""
    vectors = codes.astype(np.float32)
    return unit_rows(vectors, out=vectors)


def pack_words(words: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(words).encode(), np.uint8)


def unpack_words(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")


def write_word_codes(path: Path, words: Sequence[str], codes: Codes) -> None:
    with replacing(path) as scratch:
        np.savez_compressed(scratch, words=pack_words(words), codes=codes)


def read_word_codes(path: Path) -> dict[str, bytes]:
    with np.load(path) as arrays:
        words = unpack_words(arrays["words"])
        return dict(zip(words, map(bytes, arrays["codes"]), strict=True))


def write_codes(path: Path, codes: Codes) -> None:
    with replacing(path) as scratch:
        np.savez_compressed(scratch, codes=codes)


def read_codes(path: Path) -> Codes:
    with np.load(path) as arrays:
        return arrays["codes"]
