"""Labels for single sentences: what its sense suggests, weighed against what the reader sees."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import log_softmax, softmax

from engine.arrays import Floats
from engine.lexicon.link import Roles
from engine.linking.assisted.ranker import Assisted
from engine.linking.reader.reading import Reading
from engine.linking.results import Candidate

_SENSE_WEIGHT, _SENTENCE_WEIGHT = 0.6, 0.7
_BESIDE_A_DICTIONARY = 0.45
"""A sentence's weight where the sense's ranking knew the verb's glosses."""
_SENSE_ROLE_ODDS = 1.5
"""In favour of the FE that the sense gives the case."""
_SHARING_ODDS = -1.0
"""Against a second argument with the same FE."""
_APPROVED_SHARE = 0.75
"""Of a sense's uses that have its approved frame, before any is read."""
_LEAST_RIVAL_SHARE = 0.005
_DOUBT = 2.5
"""How many times likelier than the approved frame a rival must be."""


class Labelled(NamedTuple):
    frame: str
    probability: float
    roles: Roles


@dataclass(frozen=True)
class Labeller:
    """Takes the readings of single sentences, and the ``candidates`` of their sense."""

    method: Assisted
    weight: float = _SENTENCE_WEIGHT

    def of_verb(self, predicate: str) -> "Labeller":
        is_glossed = bool(self.method.dictionary.look_up([predicate]))
        return replace(self, weight=_BESIDE_A_DICTIONARY if is_glossed else _SENTENCE_WEIGHT)

    def chances(self, readings: Sequence[Reading], candidates: Sequence[Candidate]) -> Floats:
        """(readings, frames), in FrameNet's order."""
        return self._chances(readings, self._prior(candidates), self.weight)

    def propose(
        self, readings: Sequence[Reading], candidates: Sequence[Candidate]
    ) -> list[Labelled]:
        chances = self.chances(readings, candidates)
        return [
            self._labelled(reading, int(row.argmax()), row, candidates)
            for reading, row in zip(readings, chances, strict=True)
        ]

    def doubts(
        self, readings: Sequence[Reading], candidates: Sequence[Candidate], approved: str
    ) -> list[Labelled | None]:
        """For each sentence, the frame that is likelier than the approved one, if any is."""
        if (position := self.method.inventory.framenet.positions.get(approved)) is None:
            return [None] * len(readings)
        # No frame is too unlikely for a doubt: a stray idiom is just what the ranking missed.
        prior = ((1 - _APPROVED_SHARE) * self._prior(candidates)).clip(_LEAST_RIVAL_SHARE)
        prior[position] += _APPROVED_SHARE
        rows = self._chances(readings, prior, _SENTENCE_WEIGHT), self.chances(readings, candidates)
        return [
            self._labelled(reading, int(odds.argmax()), chances, candidates)
            if odds.max() > _DOUBT * odds[position]
            else None
            for reading, odds, chances in zip(readings, *rows, strict=True)
        ]

    def roles(self, reading: Reading, frame: str, of_sense: Roles) -> dict[str, str | None]:
        """An FE for each argument of the sentence, given those that its sense gives the cases."""
        framenet, cases = self.method.inventory.framenet, list(reading.roles)
        if frame not in framenet or not (cases and framenet[frame].elements):
            return {case: of_sense.get(case) for case in cases}
        names = [element.name for element in framenet[frame].elements]
        vectors = self.method.read_elements[self.method.heads.elements_of(frame)]
        odds = log_softmax(np.stack(list(reading.roles.values())) @ vectors.T, axis=1)
        odds += _SENSE_ROLE_ODDS * np.array([[of_sense.get(c) == n for n in names] for c in cases])
        seats = np.hstack([odds + taken * _SHARING_ODDS for taken in range(len(cases))])
        chosen = linear_sum_assignment(seats, maximize=True)[1] % len(names)
        return {case: names[at] for case, at in zip(cases, chosen, strict=True)}

    def _prior(self, candidates: Sequence[Candidate]) -> Floats:
        """(frames,): what the candidates leave over is spread over all the frames."""
        positions = self.method.inventory.framenet.positions
        listed = np.zeros(len(positions))
        for candidate in candidates:
            if candidate.frame in positions:
                listed[positions[candidate.frame]] = candidate.probability or 0
        return listed + max(1 - listed.sum(), 0.01) / len(listed)

    def _chances(self, readings: Sequence[Reading], prior: Floats, weight: float) -> Floats:
        if not readings:
            return np.zeros((0, len(prior)))
        heads, senses = self.method.heads, np.stack([each.sense for each in readings])
        odds = weight * heads.evidence([each.sentences for each in readings])
        odds += _SENTENCE_WEIGHT * self.method.model.taught.frame_odds(heads, senses)
        return softmax(_SENSE_WEIGHT * np.log(prior) + odds, axis=1)

    def _labelled(
        self, reading: Reading, position: int, chances: Floats, candidates: Sequence[Candidate]
    ) -> Labelled:
        frame = self.method.inventory.frame_names[position]
        of_sense = next((each.roles for each in candidates if each.frame == frame), {})
        return Labelled(frame, float(chances[position]), self.roles(reading, frame, of_sense))
