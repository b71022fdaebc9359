"""The reader's two heads: small networks on an encoder's token vectors."""

import hashlib
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from scipy.special import softmax

import resources
from engine.arrays import Floats, Ints, unit_rows
from engine.formats.files.atomic import replacing
from engine.vectors.quantised import Codes, pack_words, restore, unpack_words

HEADS_FILE = resources.FOLDER / "reader.npz"
LAYERS = 9
"""How many of LaBSE's layers lie under the heads."""
_UNIT_SHARPNESS = 22
_LINEAR_WEIGHT, _UNIT_WEIGHT = 0.55, 0.5
_NAMES = ("frames", "elements")


@dataclass(frozen=True, eq=False)
class Heads:
    frames: list[str]
    elements: list[str]
    """Each as ``Frame.FE``; ``.FE`` stands for that name in a frame that is not listed."""
    centre: Floats
    """(d,): the mean verb."""
    whitening: Floats
    """(d, sense): shrinks the directions that say little about a verb's frame."""
    frame_weights: Floats
    """(frames, sense)"""
    frame_biases: Floats
    unit_codes: Codes
    """(LUs, sense), frame after frame: where each LU's examples lie."""
    unit_biases: Floats
    unit_starts: Ints
    """(frames,)"""
    hidden_weights: Floats
    """(2 d + sense, hidden): from an argument's phrase, its head and its verb."""
    hidden_biases: Floats
    role_weights: Floats
    """(hidden, role)"""
    element_vectors: Floats
    """(elements, role)"""

    def senses(self, targets: Floats) -> Floats:
        """(n, sense) unit rows for (n, d) verbs: near each other if their frames are alike."""
        return unit_rows((unit_rows(targets) - self.centre) @ self.whitening)

    def frame_chances(self, senses: Floats) -> Floats:
        """(n, frames): a linear layer knows a frame as a whole, and the LUs know its corners."""
        by_units = _UNIT_SHARPNESS * senses @ self._units.T + self.unit_biases
        by_units = np.log(np.add.reduceat(np.exp(by_units), self.unit_starts, axis=1))
        linear = senses @ self.frame_weights.T + self.frame_biases
        return softmax(_LINEAR_WEIGHT * linear + _UNIT_WEIGHT * by_units, axis=1)

    def roles(self, phrases: Floats, heads: Floats, senses: Floats) -> Floats:
        """(n, role): its product with an FE's vector is an argument's log odds of that FE."""
        inputs = np.hstack([unit_rows(phrases), unit_rows(heads), senses])
        return np.maximum(inputs @ self.hidden_weights + self.hidden_biases, 0) @ self.role_weights

    @cached_property
    def name(self) -> str:
        """Changes with the weights, so that it can key a cache of readings."""
        weights = self.frame_biases.tobytes() + self.hidden_biases.tobytes()
        return hashlib.blake2b(weights, digest_size=6).hexdigest()

    @cached_property
    def _units(self) -> Floats:
        return restore(self.unit_codes)


def write_heads(path: Path, heads: Heads) -> None:
    arrays = {
        name: pack_words(value) if name in _NAMES else _as(value, np.float16)
        for name, value in ((each.name, getattr(heads, each.name)) for each in fields(heads))
    }
    with replacing(path) as scratch:
        np.savez(scratch, allow_pickle=False, **arrays)


def read_heads(path: Path) -> Heads:
    with np.load(path) as arrays:
        numbers = {name: _as(arrays[name], np.float32) for name in arrays if name not in _NAMES}
        return Heads(unpack_words(arrays["frames"]), unpack_words(arrays["elements"]), **numbers)


def _as(array: np.ndarray, precision: type[np.floating]) -> np.ndarray:
    return array.astype(precision) if array.dtype.kind == "f" else array


@cache
def shipped_heads() -> Heads:
    return read_heads(HEADS_FILE)
