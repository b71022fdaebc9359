"""Method ``assisted``: a frame scores a weighted sum of named signals, in log odds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import entr, softmax

from engine.arrays import Floats
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Dictionary
from engine.lexicon.settings import Settings
from engine.linking.assisted.model import Model
from engine.linking.assisted.signals import Batch, Features, Signals
from engine.linking.assisted.weights import ALIGNMENT, ALIGNMENT_SCALE, COLUMNS, FEATURES, USAGE
from engine.linking.cases import CaseTable, tabulate_cases
from engine.linking.elements import ElementTable, offer_elements
from engine.linking.inventory import Inventory
from engine.linking.method import Account
from engine.linking.roles.model import COSINE_AT_EVEN_ODDS
from engine.linking.scoring import Survey
from engine.linking.similarity import best_frames
from engine.progress import SILENT, Progress
from engine.vectors.space import VectorSpace

USUAL_CANDIDATES = Settings().candidates
"""Weights and probabilities are fitted for lists of this length."""


def entropies(offsets: Floats) -> Floats:
    """(rows,): how undecided each ranking is before the alignment."""
    return entr(softmax(offsets, axis=1)).sum(axis=1)


@dataclass(frozen=True, eq=False)
class Assisted:
    inventory: Inventory
    profile: Profile
    space: VectorSpace
    dictionary: Dictionary
    model: Model

    def elements(self, core_only: bool) -> ElementTable:
        return self._core_elements if core_only else self._all_elements

    def sides(self, cases: CaseTable) -> tuple[Floats, Floats]:
        return self.model.roles.case_side(cases), cases.weight_shares

    def survey(self, case_frames: Sequence[CaseFrame], count: int, progress: Progress) -> Survey:
        batch = self.batch(case_frames)
        cases = tabulate_cases(case_frames, self.profile, self.space, progress)
        offsets = self.offsets(batch, self.features(batch, cases, progress))
        return self._survey(batch, cases, offsets, count)

    def account(self, case_frame: CaseFrame, count: int) -> Account:
        batch = self.batch([case_frame])
        cases = tabulate_cases([case_frame], self.profile, self.space)
        features = list(self.features(batch, cases, SILENT))
        survey = self._survey(batch, cases, self.offsets(batch, iter(features)), count)
        shares: dict[str, Floats] = {}
        for signal, part in self._weighted(batch, iter(features)):
            own = part.reshape(-1)
            shares[signal] = shares.get(signal, 0) + own - own[survey.candidates[0]].mean()
        cosines = self.inventory.units.lemmas @ self.space.embed([case_frame.predicate])[0]
        return Account(survey, cosines, shares, self.model.roles)

    def texts(self, case_frames: Sequence[CaseFrame]) -> list[str]:
        batch = self.batch(case_frames)
        return [*batch.phrase_texts, *filter(None, batch.summaries)] if batch.with_phrases else []

    def batch(self, case_frames: Sequence[CaseFrame]) -> Batch:
        return Batch(case_frames, self.profile, self.dictionary, self.space.reads_phrases)

    def features(self, batch: Batch, cases: CaseTable, progress: Progress) -> Features:
        return Signals(self.inventory, self.space, self.model).features(batch, cases, progress)

    def offsets(self, batch: Batch, features: Features) -> Floats:
        """(case frames, frames): the sum of every signal but the alignment."""
        total = np.zeros((len(batch.case_frames), len(self._usage)), np.float32)
        for _, part in self._weighted(batch, features):
            total += part
        return total

    def usual_candidates(self, offsets: Floats) -> Floats:
        """(case frames, candidates): their ``offsets``."""
        usual = best_frames(self.inventory.units, offsets, USUAL_CANDIDATES)
        return np.take_along_axis(offsets, usual, axis=1)

    def _weighted(self, batch: Batch, features: Features) -> Iterator[tuple[str, Floats]]:
        weights = self.model.weights.features.astype(np.float32)[batch.glossed]
        for name, values in features:
            yield FEATURES[name][0], weights[:, COLUMNS[name], None] * values
        yield USAGE, self._usage

    def _survey(self, batch: Batch, cases: CaseTable, offsets: Floats, count: int) -> Survey:
        candidates = best_frames(self.inventory.units, offsets, count)
        listed = np.take_along_axis(offsets, candidates, axis=1)
        calibration = self.model.weights.calibration
        usual = listed if count == USUAL_CANDIDATES else self.usual_candidates(offsets)
        none_fits = calibration.none_fits(entropies(usual))
        if count < usual.shape[1]:
            covered = np.sort(softmax(usual, axis=1), axis=1)[:, -count:].sum(axis=1)
            none_fits = 1 - (1 - none_fits) * covered
        weights = self.model.weights.features[batch.glossed, COLUMNS[ALIGNMENT], None]
        gains = (ALIGNMENT_SCALE * weights).astype(np.float32)
        # Centred, so that a score or a share says how far a frame is above the usual candidate.
        offsets -= listed.mean(axis=1, keepdims=True) + gains * np.float32(COSINE_AT_EVEN_ODDS)
        gains = np.broadcast_to(gains, offsets.shape)
        return Survey(cases, *self.sides(cases), candidates, gains, offsets, none_fits, calibration)

    @cached_property
    def _usage(self) -> Floats:
        return self.model.weights.usage_of(self.inventory.frame_names).astype(np.float32)

    @cached_property
    def _all_elements(self) -> ElementTable:
        return self._offer(core_only=False)

    @cached_property
    def _core_elements(self) -> ElementTable:
        return self._offer(core_only=True)

    def _offer(self, core_only: bool) -> ElementTable:
        roles = self.model.roles
        framenet = self.inventory.framenet
        return offer_elements(framenet, roles.element_side, roles.alignable, core_only)
