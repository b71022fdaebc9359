"""What the ``assisted`` ranker works out once for the case frames that it ranks together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Ints, unit_rows
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Dictionary, Sense
from engine.linking.assisted.glosses import summary
from engine.linking.assisted.phrases import Phrase, typical_phrases
from engine.linking.assisted.siblings import Sketch
from engine.linking.assisted.weights import READ
from engine.linking.paper import distinct_verbs
from engine.linking.reader.reading import Reading
from engine.priority import giving_way
from engine.progress import Progress
from engine.vectors.space import VectorSpace

_TELLING_PHRASE = 1.6
"""The weight of an object that was seen twice, or of another filler seen three times."""


@dataclass(frozen=True, eq=False)
class Batch:
    """Some case frames, with what a dictionary says and the texts that stand for them."""

    case_frames: Sequence[CaseFrame]
    profile: Profile
    dictionary: Dictionary
    with_phrases: bool
    readings: Sequence[Reading | None]

    @cached_property
    def read(self) -> dict[int, Reading]:
        """By the case frame's place."""
        return {row: reading for row, reading in enumerate(self.readings) if reading}

    @cached_property
    def kinds(self) -> Ints:
        """(case frames,): which set of weights applies."""
        return self.glossed + READ * np.array([each is not None for each in self.readings], int)

    @cached_property
    def verbs(self) -> tuple[list[str], Ints]:
        return distinct_verbs(self.case_frames)

    @cached_property
    def phrases(self) -> list[list[Phrase]]:
        return [typical_phrases(each, self.profile) for each in giving_way(self.case_frames)]

    @cached_property
    def senses(self) -> Mapping[str, Sequence[Sense]]:
        """Of the verbs, and of those phrases that are idioms."""
        idioms = [phrase.text for own in self.phrases for phrase in own]
        return self.dictionary.look_up([*self.verbs[0], *idioms])

    @cached_property
    def glossed(self) -> Ints:
        """(case frames,): 1 where the dictionary has the verb."""
        return np.array([each.predicate in self.senses for each in self.case_frames], int)

    @cached_property
    def embedded_phrases(self) -> list[list[Phrase]]:
        """Beside a dictionary, rare fillers' phrases add little and are most of the work."""
        return [
            [phrase for phrase in own if not glossed or phrase.weight >= _TELLING_PHRASE]
            for own, glossed in zip(self.phrases, self.glossed.tolist(), strict=True)
        ]

    @property
    def phrase_texts(self) -> list[str]:
        phrases = self.embedded_phrases if self.with_phrases else []
        return [phrase.text for own in phrases for phrase in own]

    @property
    def summaries(self) -> list[str]:
        """For each verb; empty if it is not in the dictionary."""
        return [summary(self.senses.get(verb, ())) for verb in self.verbs[0]]

    def idiomatic_share(self, row: int, beside: Sketch) -> float:
        """Of a case frame's uses, those in idioms that another sense of its verb lacks."""
        idioms = [phrase for phrase in self.phrases[row] if phrase.text in self.senses]
        verb, cases = self.case_frames[row].predicate, beside.cases if idioms else {}
        shared = {self.profile.phrase(verb, case, word) for case in cases for word in cases[case]}
        return min(sum(idiom.share for idiom in idioms if idiom.text not in shared), 1)

    def contexts(self, space: VectorSpace, verbs: Floats, progress: Progress) -> Floats:
        """(case frames, d): the mean of its phrases, or else its verb, one of (verbs, d)."""
        alone = verbs[self.verbs[1]]
        if not (texts := self.phrase_texts):
            return alone
        phrases = self.embedded_phrases
        weights = np.array([phrase.weight for own in phrases for phrase in own], np.float32)
        rows = weights, np.arange(len(texts)), np.cumsum([0, *map(len, phrases)])
        means = unit_rows(csr_array(rows) @ space.embed(texts, progress))
        return np.where(means.any(axis=1, keepdims=True), means, alone)
