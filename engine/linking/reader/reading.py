"""What the reader made of a case frame or a sentence, small enough to keep and to ship."""

import base64
import io
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints, unit_rows

LIKELIEST = 48
"""Frames that an opinion lists."""
_STEPS_A_LOG = 16
_LEVELS = 127


@dataclass(frozen=True, slots=True)
class Opinion:
    """The mean frame probabilities of some phrases or sentences."""

    count: int
    frames: Ints
    """(at most ``LIKELIEST``,): positions among the heads' frames."""
    chances: Floats

    @classmethod
    def of(cls, chances: Floats) -> "Opinion":
        """For (examples, frames) ``chances``; with no example, it lists no frame."""
        mean = chances.sum(axis=0) / max(len(chances), 1)
        frames = np.argsort(-mean, kind="stable")[: LIKELIEST if len(chances) else 0]
        return cls(len(chances), frames, mean[frames])


@dataclass(frozen=True, slots=True)
class Reading:
    """Needs the heads that made it, but no encoder."""

    phrases: Opinion
    sentences: Opinion
    sense: Floats
    """(sense,): the verb's mean vector, at unit length."""
    roles: Mapping[str, Floats]
    """Each case's mean (role,) vector."""

    def to_bytes(self) -> bytes:
        parts = []
        for opinion in (self.phrases, self.sentences):
            steps = -_STEPS_A_LOG * np.log(opinion.chances + 1e-7)
            parts += [
                np.array([opinion.count, *opinion.frames], "<u2").tobytes(),
                steps.round().clip(0, 255).astype(np.uint8).tobytes(),
            ]
        parts.append(_packed(self.sense))
        for case, vector in self.roles.items():
            parts += [case.encode(errors="replace"), _packed(vector)]
        return b"".join(len(part).to_bytes(4, "little") + part for part in parts)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Reading":
        stream, parts = io.BytesIO(data), []
        while size := stream.read(4):
            parts.append(stream.read(int.from_bytes(size, "little")))
        roles = {
            case.decode(): _unpacked(vector)
            for case, vector in zip(parts[5::2], parts[6::2], strict=True)
        }
        return cls(
            _opinion(*parts[:2]), _opinion(*parts[2:4]), unit_rows(_unpacked(parts[4])), roles
        )


def as_text(vector: Floats) -> str:
    """For JSON, at a byte a dimension."""
    return base64.b64encode(_packed(vector)).decode()


def from_text(text: str) -> Floats:
    return _unpacked(base64.b64decode(text))


def _opinion(numbers: bytes, steps: bytes) -> Opinion:
    counted = np.frombuffer(numbers, "<u2")
    chances = np.exp(np.frombuffer(steps, np.uint8) / np.float32(-_STEPS_A_LOG))
    return Opinion(int(counted[0]), counted[1:], chances)


def _packed(vector: Floats) -> bytes:
    step = np.float32(np.abs(vector).max() / _LEVELS or 1)
    return step.astype("<f4").tobytes() + np.rint(vector / step).astype(np.int8).tobytes()


def _unpacked(data: bytes) -> Floats:
    return np.frombuffer(data, "<f4", 1) * np.frombuffer(data, np.int8, offset=4)
