"""From a dictionary's English glosses to the frames that they evoke."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine.arrays import Floats
from engine.lexicon.dictionary import Sense
from engine.lexicon.framenet import FrameNet
from engine.vectors.wording import lemma_text

_SENSES = 12
_SHOWN_SENSES = 5
_REMARK = re.compile(r" ?\([^)]*\)")
_COPULAS = frozenset(("be", "being", "become", "get", "feel", "grow"))
_SMALL_WORDS = frozenset(("in", "on", "at", "to", "of", "up", "a", "the", "with", "for"))
_OTHER_POS_WEIGHT = 0.15

Evoked = dict[int, float]
"""A frame's position to its share."""


def summary(senses: Sequence[Sense]) -> str:
    """One short text for the encoder: three glosses of the first sense, one of the next three."""
    first = [gloss for sense in senses[:1] for gloss in sense.glosses[:3]]
    return "; ".join([*first, *(gloss for sense in senses[1:4] for gloss in sense.glosses[:1])])


def plain_glosses(senses: Sequence[Sense]) -> tuple[str, ...]:
    """For showing and searching: "turn off" for "to turn off (e.g. the light)"."""
    glosses = (gloss for sense in senses[:_SHOWN_SENSES] for gloss in sense.glosses[:2])
    plain = (_REMARK.sub("", gloss).strip().removeprefix("to ") for gloss in glosses)
    return tuple(dict.fromkeys(filter(None, plain)))


class GlossMatcher:
    def __init__(self, framenet: FrameNet, sense_shares: Floats) -> None:
        self._units: dict[str, list[tuple[int, str, float]]] = defaultdict(list)
        shares = iter(sense_shares.tolist())
        for position, frame in enumerate(framenet.frames):
            for unit in frame.units:
                self._units[lemma_text(unit.lemma).lower()].append(
                    (position, unit.pos, next(shares))
                )

    def frames(self, senses: Sequence[Sense]) -> Evoked:
        """Earlier senses and earlier glosses count more. The shares add up to at most 1."""
        evoked: Evoked = defaultdict(float)
        senses = senses[:_SENSES]
        for sense, of_sense in zip(senses, _falling(len(senses), 1), strict=True):
            of_glosses = _falling(len(sense.glosses), 0.7)
            for gloss, of_gloss in zip(sense.glosses, of_glosses, strict=True):
                for frame, share in self._match(gloss):
                    evoked[frame] += of_sense * of_gloss * share
        return evoked

    def _match(self, gloss: str) -> list[tuple[int, float]]:
        for lemma, parts_of_speech, trust in _readings(gloss):
            if units := self._units.get(lemma):
                weights = [
                    share if pos in parts_of_speech else share * _OTHER_POS_WEIGHT
                    for _, pos, share in units
                ]
                scale = trust / max(sum(weights), 1)
                return [(unit[0], scale * own) for unit, own in zip(units, weights, strict=True)]
        return []


def _falling(count: int, power: float) -> list[float]:
    weights = [place**-power for place in range(1, count + 1)]
    total = sum(weights)
    return [weight / total for weight in weights]


def _readings(gloss: str) -> Iterator[tuple[str, tuple[str, ...], float]]:
    """The LUs that a gloss may stand for, best first: lemma, parts of speech and trust."""
    words = (_REMARK.sub("", gloss) if "(" in gloss else gloss).lower().split()
    is_verb = words[:1] == ["to"]
    if not (words := words[is_verb:]):
        return
    yield " ".join(words), ("v",) if is_verb else ("v", "n"), 1
    if words[0] in _COPULAS:
        for word in words[1:]:
            if word not in _SMALL_WORDS:
                yield word, ("a", "v"), 0.8
            if word.endswith("ed"):
                yield from ((stem, ("v",), 0.5) for stem in (word[:-1], word[:-2]))
    if not is_verb and words[0].endswith("ing"):
        stem = words[0][:-3]
        yield from ((verb, ("v",), 0.8) for verb in (stem, stem + "e", stem[:-1]))
    yield " ".join(words[:2]), ("v",), 0.8
    yield words[0], ("v",), 0.4
    yield words[-1], ("n", "a"), 0.2
