"""Random little FrameNets, case frames and vectors."""

import zlib

import numpy as np

from engine.arrays import unit_rows
from engine.languages.japanese.profile import JAPANESE_CASES
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Shelf
from engine.lexicon.framenet import Frame, FrameElement, FrameNet, LexicalUnit
from engine.linking.assisted.model import Start
from engine.linking.inventory import Inventory
from engine.linking.linker import Linker
from engine.vectors.frame_vectors import element_vectors
from engine.vectors.space import FrameVectors


class RandomSpace:
    """Like a real encoder's, its cosines are mostly positive and lie on both sides of λ."""

    name, dimension, reads_phrases = "random", 6, True

    def embed(self, words, progress=None):
        rows = [np.random.default_rng(zlib.crc32(w.encode())).normal(1, 1, 6) for w in words]
        return unit_rows(np.array(rows, np.float32).reshape(-1, self.dimension))

    embed_english = embed


SPACE = RandomSpace()


def _fillers(random, least):
    words = random.choice(50, random.integers(least, 3), replace=False)
    return {f"noun{word}": int(random.integers(1, 30)) for word in words}


def random_framenet(random, frames=6):
    """With frames that have no LU, no FE with fillers, or no core FE."""

    def frame(number):
        kinds = random.choice(["Core", "Core-Unexpressed", "Peripheral"], random.integers(1, 6))
        elements = (
            FrameElement(f"Role{at}", str(kind), _fillers(random, 0))
            for at, kind in enumerate(sorted(kinds))
        )
        units = (LexicalUnit(f"verb{number}x{at}", "v") for at in range((number + 1) % 5))
        return Frame(f"Frame{number}", tuple(elements), tuple(units))

    return FrameNet("toy", tuple(map(frame, range(frames))))


def random_case_frames(random, count):
    def case_frame(number):
        cases = random.choice([*JAPANESE_CASES, "kara"], random.integers(1, 6), replace=False)
        fillers = {str(case): _fillers(random, 1) for case in cases}
        return CaseFrame(f"case frame {number}", f"動詞{number // 2}", fillers)

    return [case_frame(number) for number in range(count)]


def linker_for(framenet, settings):
    units = SPACE.embed([unit.lemma for frame in framenet.frames for unit in frame.units])
    names = SPACE.embed([frame.name for frame in framenet.frames])
    vectors = FrameVectors(SPACE.name, units, element_vectors(framenet, SPACE), names)
    inventory = Inventory(framenet, vectors)
    return Linker(inventory, SPACE, profile_for("ja"), settings, Shelf(), Start())
