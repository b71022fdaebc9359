"""Method ``assisted``: a frame scores a weighted sum of named signals, in log odds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache

import numpy as np
from scipy.special import entr, softmax

from engine.arrays import Floats
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Dictionary
from engine.lexicon.settings import Settings
from engine.linking.alternation import Alternation
from engine.linking.assisted.batch import Batch
from engine.linking.assisted.features import Features, Values, spelt_out, weighted_sum
from engine.linking.assisted.model import Model
from engine.linking.assisted.signals import Signals, of_reader
from engine.linking.assisted.weights import (
    ALIGNMENT,
    ALIGNMENT_SCALE,
    COLUMNS,
    CONFIRMED,
    CONFIRMED_WEIGHT,
    FEATURES,
    HINT_WEIGHT,
    LEXICON,
    USAGE,
)
from engine.linking.cases import CaseTable, tabulate_cases
from engine.linking.elements import ElementTable, offer_elements
from engine.linking.inventory import Inventory
from engine.linking.method import Account
from engine.linking.reader.fitting import FittedHeads
from engine.linking.reader.heads import Heads, shipped_heads
from engine.linking.reader.reading import Reading
from engine.linking.roles.english import CLAUSE
from engine.linking.roles.model import COSINE_A_LOG_ODD, COSINE_AT_EVEN_ODDS
from engine.linking.scoring import Survey
from engine.linking.similarity import best_frames
from engine.progress import SILENT, Progress
from engine.vectors.space import VectorSpace

USUAL_CANDIDATES = Settings().candidates
"""Weights and probabilities are fitted for lists of this length."""
_READER_ROLE_WEIGHT = 1.5
_READER_ROLE_ODDS = 2.0
"""For the FE that the reader likes best; the others lose as much as it likes them less."""
_SHARING_ODDS = 1.0
_LEAST_AS_CLAUSE = 0.1
"""The share of an FE's English uses from which an object and a clause may both name it."""

Readings = Callable[[Sequence[CaseFrame]], Sequence[Reading | None]]


def unread(case_frames: Sequence[CaseFrame]) -> list[None]:
    return [None] * len(case_frames)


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
    readings: Readings = unread
    hints: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The frames that an earlier lexicon gives each verb, by its standard spelling."""
    load_heads: Callable[[], Heads] = shipped_heads
    """Those that made the readings."""

    @cached_property
    def heads(self) -> FittedHeads:
        return _fitted(self.load_heads(), self.inventory)

    @property
    def read_elements(self) -> Floats:
        """(FEs, role): the reader's vectors, as the project has taught them."""
        return self._read_elements()

    def elements(self, core_only: bool) -> ElementTable:
        return self._core_elements if core_only else self._all_elements

    def sides(
        self, cases: CaseTable, case_frames: Sequence[CaseFrame] = ()
    ) -> tuple[Floats, Floats]:
        return self.read_sides(cases, self.readings(case_frames)), cases.weight_shares

    def read_sides(self, cases: CaseTable, readings: Sequence[Reading | None]) -> Floats:
        """With the reader's columns, as ``ElementTable.read`` has them, if any case is read."""
        plain = self.model.roles.case_side(cases)
        if not any(readings):
            return plain
        read = np.zeros((len(plain), 1 + self.read_elements.shape[1]), np.float32)
        for row, owner, case in zip(read, cases.owners.tolist(), cases.names, strict=True):
            if (reading := readings[owner]) and case in reading.roles:
                row[0], row[1:] = _READER_ROLE_ODDS, _READER_ROLE_WEIGHT * reading.roles[case]
        return np.hstack([plain, read * np.float32(COSINE_A_LOG_ODD)])

    def role_views(self, case_frame: CaseFrame, cases: CaseTable, frame: int) -> dict[str, Floats]:
        """(rows, FEs of the frame) for some cases of one case frame, as the matrix shows them."""
        roles, own = self.model.roles, self.inventory.elements_of(frame)
        [reading], width = self.readings([case_frame]), roles.element_side.shape[1]
        sides = self.read_sides(cases, [reading])
        views = {
            "frp": roles.frp(cases, own),
            "combined": sides[:, :width] @ roles.element_side[own].T,
        }
        if reading:
            scores = sides[:, width + 1 :] @ self.read_elements[own].T
            scores -= scores.max(axis=1, keepdims=True, initial=-np.inf)
            views["combined"] += sides[:, width, None] + scores
            odds = np.exp(scores / (COSINE_A_LOG_ODD * _READER_ROLE_WEIGHT))
            is_read = np.isin(cases.names, list(reading.roles))[:, None]
            views["reader"] = np.where(is_read, odds / odds.sum(axis=1, keepdims=True), np.nan)
        return views

    def survey(self, case_frames: Sequence[CaseFrame], count: int, progress: Progress) -> Survey:
        batch = self.batch(case_frames)
        cases = tabulate_cases(case_frames, self.profile, self.space, progress)
        offsets = self.offsets(batch, self.features(batch, cases, progress))
        return self._survey(batch, cases, offsets, count)

    def account(self, case_frame: CaseFrame, count: int) -> Account:
        batch = self.batch([case_frame])
        cases = tabulate_cases([case_frame], self.profile, self.space)
        features = list(self.features(batch, cases, SILENT))
        survey = self._survey(batch, cases, self.offsets(batch, features), count)
        shares: dict[str, Floats] = {}
        for signal, part in self._weighted(batch, features):
            own = part.reshape(-1)
            shares[signal] = shares.get(signal, 0) + own - own[survey.candidates[0]].mean()
        cosines = self.inventory.units.lemmas @ self.space.embed([case_frame.predicate])[0]
        return Account(survey, cosines, shares, self.model.roles)

    def texts(self, case_frames: Sequence[CaseFrame]) -> list[str]:
        batch = replace(self, readings=unread).batch(case_frames)
        return [*batch.phrase_texts, *filter(None, batch.summaries)] if batch.with_phrases else []

    def batch(self, case_frames: Sequence[CaseFrame]) -> Batch:
        readings = self.readings(case_frames)
        return Batch(case_frames, self.profile, self.dictionary, self.space.reads_phrases, readings)

    def features(
        self, batch: Batch, cases: CaseTable, progress: Progress, *, weightless: bool = False
    ) -> Features:
        """``weightless`` adds those that count for nothing now, since a fit may change that."""
        signals = Signals(self.inventory, self.space, self.model)
        yield from signals.features(batch, cases, progress, weightless=weightless)
        if batch.read:
            yield from of_reader(batch, self.heads)

    def offsets(self, batch: Batch, features: Iterable[tuple[str, Values]]) -> Floats:
        """(case frames, frames): the sum of every signal but the alignment."""
        total = weighted_sum(features, self._weights(batch), len(self._usage))
        for _, part in self._further_signals(batch):
            total += part
        return total

    def usual_candidates(self, offsets: Floats) -> Floats:
        """(case frames, candidates): their ``offsets``."""
        usual = best_frames(self.inventory.units, offsets, USUAL_CANDIDATES)
        return np.take_along_axis(offsets, usual, axis=1)

    def _weights(self, batch: Batch) -> Floats:
        return self.model.weights.features.astype(np.float32)[batch.kinds]

    def _weighted(
        self, batch: Batch, features: Iterable[tuple[str, Values]]
    ) -> Iterator[tuple[str, Floats]]:
        weights = self._weights(batch)
        for name, values in features:
            yield FEATURES[name][0], weights[:, COLUMNS[name], None] * spelt_out(values)
        yield from self._further_signals(batch)

    def _further_signals(self, batch: Batch) -> Iterator[tuple[str, Floats]]:
        """Those that are no weighted feature."""
        yield USAGE, self._usage
        if self.model.approved:
            yield USAGE, -self._lifts(batch.case_frames)
        if self.hints and (hinted := self._hinted(batch.case_frames)).any():
            yield LEXICON, HINT_WEIGHT * hinted
        if batch.read and self.model.taught.frames:
            senses = np.stack([each.sense for each in batch.read.values()])
            odds = np.zeros((len(batch.case_frames), len(self._usage)), np.float32)
            odds[list(batch.read)] = self.model.taught.frame_odds(self.heads, senses)
            yield CONFIRMED, CONFIRMED_WEIGHT * odds

    def _lifts(self, case_frames: Sequence[CaseFrame]) -> Floats:
        """A verb's approvals reach its other senses by likeness alone, not through usage too."""
        positions = self.inventory.framenet.positions
        lifts = np.zeros((len(case_frames), len(positions)), np.float32)
        for row, case_frame in zip(lifts, case_frames, strict=True):
            for sense, approval in self.model.approved.get(case_frame.predicate, {}).items():
                row[positions[approval.frame]] += approval.lift * (sense != case_frame.id)
        return lifts

    def _hinted(self, case_frames: Sequence[CaseFrame]) -> Floats:
        positions = self.inventory.framenet.positions
        hinted = np.zeros((len(case_frames), len(positions)), np.float32)
        for row, case_frame in zip(hinted, case_frames, strict=True):
            frames = self.hints.get(self.profile.standard_spelling(case_frame.predicate), ())
            row[[positions[frame] for frame in frames if frame in positions]] = 1
        return hinted

    def _survey(self, batch: Batch, cases: CaseTable, offsets: Floats, count: int) -> Survey:
        candidates = best_frames(self.inventory.units, offsets, count)
        listed = np.take_along_axis(offsets, candidates, axis=1)
        calibration = self.model.weights.calibration
        usual = listed if count == USUAL_CANDIDATES else self.usual_candidates(offsets)
        none_fits = calibration.none_fits(entropies(usual))
        if count < usual.shape[1]:
            covered = np.sort(softmax(usual, axis=1), axis=1)[:, -count:].sum(axis=1)
            none_fits = 1 - (1 - none_fits) * covered
        weights = self.model.weights.features[batch.kinds, COLUMNS[ALIGNMENT], None]
        gains = (ALIGNMENT_SCALE * weights).astype(np.float32)
        # Centred, so that a score or a share says how far a frame is above the usual candidate.
        offsets -= listed.mean(axis=1, keepdims=True) + gains * np.float32(COSINE_AT_EVEN_ODDS)
        gains = np.broadcast_to(gains, offsets.shape)
        sides = self.read_sides(cases, batch.readings), cases.weight_shares
        return Survey(cases, *sides, candidates, gains, offsets, none_fits, calibration)

    @cached_property
    def _usage(self) -> Floats:
        return self.model.weights.usage_of(self.inventory.frame_names).astype(np.float32)

    @cached_property
    def _read_elements(self) -> Callable[[], Floats]:
        """Does not refer to this ranker: a cycle would keep its tables, 16 MB, after each use."""
        taught, load_heads, inventory = self.model.taught, self.load_heads, self.inventory
        return cache(lambda: taught.element_vectors(_fitted(load_heads(), inventory)))

    @cached_property
    def _all_elements(self) -> ElementTable:
        return self._offer(core_only=False)

    @cached_property
    def _core_elements(self) -> ElementTable:
        return self._offer(core_only=True)

    def _offer(self, core_only: bool) -> ElementTable:
        roles = self.model.roles
        framenet = self.inventory.framenet
        table = offer_elements(framenet, roles.element_side, roles.alignable, core_only)
        uses = roles.english.joint[table.positions]
        alternation = Alternation(
            (self.profile.object, self.profile.clause),
            uses[:, CLAUSE] >= _LEAST_AS_CLAUSE * uses.sum(axis=1),
            _SHARING_ODDS * COSINE_A_LOG_ODD,
        )
        return replace(table, alternation=alternation, read=self._read_elements)


@lru_cache(maxsize=1)
def _fitted(heads: Heads, inventory: Inventory) -> FittedHeads:
    return FittedHeads(heads, inventory.framenet, inventory.facts.prototypes)
