"""Reading sentences and case frames. Every call here runs the encoder, some 900 tokens a second."""

import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from engine.arrays import Floats, unit_rows
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame, Example
from engine.linking.reader.heads import Heads
from engine.linking.reader.phrases import PHRASES, typical_examples
from engine.linking.reader.reading import Opinion, Reading
from engine.progress import SILENT, Progress
from engine.vectors.locking import holding

if TYPE_CHECKING:
    from engine.vectors.token_encoder import TokenEncoder

SENTENCES = 5
"""A case frame's first ones are read."""
_SENTENCE_WEIGHT = 2.0
"""Against a phrase's, in the mean vectors."""
_CASE_FRAMES_AT_ONCE = 64
_EXAMPLES_AT_ONCE = 1_024


class _Use(NamedTuple):
    sense: Floats
    chances: Floats
    roles: dict[str, Floats]


def as_case_frame(example: Example) -> CaseFrame:
    """One whose reading is that of the sentence alone."""
    return CaseFrame(example.id, "", {}, examples=(example,))


class Reader:
    """Any thread may use it. The encoder is loaded when it is first needed."""

    def __init__(self, heads: Heads, load_encoder: Callable[[Progress], "TokenEncoder"]) -> None:
        self.heads, self._load_encoder = heads, load_encoder
        self._encoder: TokenEncoder | None = None
        self._loading = threading.Lock()

    @property
    def name(self) -> str:
        return self.heads.name

    def frames(self, examples: Sequence[Example], progress: Progress = SILENT) -> Floats:
        """(examples, frames): probabilities, in the order of ``heads.frames``."""
        return self._chances(self._uses(examples, progress))

    def senses(self, examples: Sequence[Example], progress: Progress = SILENT) -> Floats:
        """(examples, sense) unit rows, which can be compared with ``Reading.sense``."""
        senses = [use.sense for use in self._uses(examples, progress)]
        return np.reshape(senses, (len(examples), self.heads.whitening.shape[1]))

    def read_sentences(
        self, examples: Sequence[Example], progress: Progress = SILENT
    ) -> list[Reading]:
        return [self._reading([], [use]) for use in self._uses(examples, progress)]

    def read(
        self, case_frames: Sequence[CaseFrame], profile: Profile, progress: Progress = SILENT
    ) -> list[Reading]:
        """From phrases made of each one's fillers, and from its first ``SENTENCES`` sentences."""
        readings = []
        for start in range(0, len(case_frames), _CASE_FRAMES_AT_ONCE):
            progress.update("Reading", start, len(case_frames))
            material = [
                (
                    typical_examples(each, profile) if each.predicate else [],
                    each.examples[:SENTENCES],
                )
                for each in case_frames[start : start + _CASE_FRAMES_AT_ONCE]
            ]
            examples = [example for kinds in material for kind in kinds for example in kind]
            uses = iter(self._uses(examples, progress.quiet()))
            for phrases, sentences in material:
                readings.append(
                    self._reading([next(uses) for _ in phrases], [next(uses) for _ in sentences])
                )
        return readings

    def nearest(
        self, reading: Reading, examples: Sequence[Example], progress: Progress = SILENT
    ) -> list[tuple[Example, float]]:
        """Sentences of any language with their cosines to a reading, nearest first."""
        cosines = (
            self.senses([replace(each, arguments={}) for each in examples], progress)
            @ reading.sense
        )
        return [(examples[at], float(cosines[at])) for at in np.argsort(-cosines, kind="stable")]

    def encoder(self, progress: Progress = SILENT) -> "TokenEncoder":
        with holding(self._loading, progress):
            if self._encoder is None:
                self._encoder = self._load_encoder(progress)
            return self._encoder

    def _uses(self, examples: Sequence[Example], progress: Progress) -> list[_Use]:
        keys = [(each.text, each.target, *each.arguments.items()) for each in examples]
        distinct = list(dict(zip(keys, examples, strict=True)).items())
        found: dict[object, _Use] = {}
        for start in range(0, len(distinct), _EXAMPLES_AT_ONCE):
            progress.update("Reading", start, len(distinct))
            own_keys, own = zip(*distinct[start : start + _EXAMPLES_AT_ONCE], strict=True)
            found.update(zip(own_keys, self._through_heads(own, progress), strict=True))
        return [found[key] for key in keys]

    def _through_heads(self, examples: Sequence[Example], progress: Progress) -> list[_Use]:
        targets, phrases, heads = zip(*self.encoder(progress).uses(examples, progress), strict=True)
        senses = self.heads.senses(np.stack(targets))
        verbs = np.repeat(senses, list(map(len, phrases)), axis=0)
        roles = iter(self.heads.roles(np.vstack(phrases), np.vstack(heads), verbs))
        return [
            _Use(sense, chances, {case: next(roles) for case in example.arguments})
            for example, sense, chances in zip(
                examples, senses, self.heads.frame_chances(senses), strict=True
            )
        ]

    def _chances(self, uses: list[_Use]) -> Floats:
        return np.reshape([use.chances for use in uses], (len(uses), len(self.heads.frames)))

    def _reading(self, phrases: list[_Use], sentences: list[_Use]) -> Reading:
        weighted = [
            *((_SENTENCE_WEIGHT, use) for use in sentences),
            *((1.0, use) for use in phrases),
        ]
        by_case = defaultdict(list)
        for weight, use in weighted:
            for case, vector in use.roles.items():
                by_case[case].append((weight, vector))
        reading = Reading(
            Opinion.of(self._chances(phrases[:PHRASES])),
            Opinion.of(self._chances(sentences)),
            unit_rows(
                _mean([(weight, use.sense) for weight, use in weighted[: PHRASES + len(sentences)]])
            ),
            {case: _mean(vectors) for case, vectors in by_case.items()},
        )
        # So that a result never depends on whether the reading was fresh or kept.
        return Reading.from_bytes(reading.to_bytes())


def _mean(weighted: list[tuple[float, Floats]]) -> Floats:
    weights, vectors = zip(*weighted, strict=True)
    return np.asarray(np.average(vectors, axis=0, weights=weights), np.float32)
