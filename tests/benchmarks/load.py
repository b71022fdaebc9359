"""A load of any size with the distributions of real case frames, and a vocabulary that grows."""

import math
import random
import re
import zlib
from collections import Counter

import numpy as np

from engine.lexicon.case_frame import CaseFrame
from engine.vectors.cache import VectorCache
from engine.vectors.quantised import quantise
from engine.vectors.wording import embedded_text
from framelink_gui.store.batches import batched

_COINED = re.compile(r"〓\d+")


def _words(case_frames):
    return Counter(word for c in case_frames for fillers in c.cases.values() for word in fillers)


def heaps_exponent(real):
    """β in vocabulary ∝ sizeᵝ, from a random half of the case frames against all of them."""
    half = random.Random(0).sample(real, len(real) // 2)
    return math.log2(len(_words(real)) / len(_words(half)))


def generate(real, size):
    """Copies of the real case frames in which ever fewer of the rarest words are coined anew."""
    exponent = heaps_exponent(real)
    counts = _words(real)
    rarest_first = sorted(counts, key=lambda word: (counts[word], zlib.crc32(word.encode())))
    rarity = {word: position / len(counts) for position, word in enumerate(rarest_first)}
    shuffled = random.Random(0).sample(real, len(real))
    for number in range(size):
        copy, position = divmod(number, len(real))
        source = shuffled[position]
        new_share = (copy + 1) ** exponent - copy**exponent if copy else 0
        cases = {
            case: {f"{w}〓{copy}" if rarity[w] < new_share else w: n for w, n in fillers.items()}
            for case, fillers in source.cases.items()
        }
        verb = source.predicate
        if zlib.crc32(f"{copy}{verb}".encode()) / 2**32 < new_share:
            verb += f"〓{copy}"
        yield CaseFrame(f"{verb}:{number}", verb, cases, source.frequency)


def _texts(linker, case_frames):
    """With the phrases of rare fillers, which release 0.1 embeds."""
    phrases = linker.assisted.batch(case_frames).phrases
    return [*linker.words(case_frames), *(phrase.text for own in phrases for phrase in own)]


def fill_cache(path, linker, case_frames):
    """Give every string a vector without the encoder; returns the vocabulary's size.

    A coined word gets its original's plus noise, and one that was never encoded an English LU's.
    """
    words = sorted({word for batch in batched(case_frames, 5000) for word in _texts(linker, batch)})
    cache, noise = VectorCache(path), np.random.default_rng(0)
    known, lent = linker.space.without_encoder(), linker.inventory.units.lemmas
    for batch in batched(words, 10_000):
        vectors = known.embed([_COINED.sub("", word) for word in batch])
        unknown = ~vectors.any(axis=1)
        vectors[unknown] = noise.choice(lent, unknown.sum())
        made_up = unknown | [bool(_COINED.search(word)) for word in batch]
        vectors[made_up] += 0.01 * noise.standard_normal(vectors[made_up].shape, np.float32)
        codes = map(bytes, quantise(vectors))
        cache.write(dict(zip(map(embedded_text, batch), codes, strict=True)))
    return len(words)
