"""Case-to-FE scores by feature representation projection (Kozhevnikov and Titov 2014).

A linear map takes [case, fillers] to the English representation: how English realises the
argument, and what its FE tends to be called. A classifier that has seen only English FrameNet
then scores the FEs. Every score is ``case_side @ element_side.T``.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from engine.arrays import Bools, Floats, Ints, unit_rows
from engine.languages.profile import Profile
from engine.lexicon.link import Roles
from engine.linking.cases import CaseTable
from engine.linking.roles.english import (
    OBJECT,
    REALISATIONS,
    SUBJECT,
    EnglishRoles,
)
from engine.linking.roles.pairs import Pairs, english_counterparts, possible_pairs
from engine.progress import SILENT, Progress
from engine.vectors.projection import fit_linear_map

WEIGHTS = {
    "fillers": 2.5,
    "namesakes": 1.5,
    "classifier": 0.7,
    "realisation": 0.27,
    "kind": 0.28,
    "lone subject": 1.8,
    "core": 1.1,
    "frequency": 0.16,
    "annotated": 1.35,
    "precedent": 0.9,
}
"""Of the signals in the log odds of an FE; the same for every language."""

COSINE_AT_EVEN_ODDS = 0.63
COSINE_A_LOG_ODD = 0.05

_ROUNDS = 5
_RIDGE = 200.0
_FILLER_AXES = 32
_FILLER_SCALE = 0.5
_MOST_CASES = 64
_MOST_PRECEDENT_CASES = 16
_EARLIER_CENTRE_WEIGHT = 30
_FULL_COUNT = 50
_APPROVED_WEIGHT = 300.0
_PARALLEL_WEIGHT = 10.0

ParallelPairs = Sequence[tuple[str, str]]
"""For each argument in a parallel corpus, its case and its translation's realisation."""


@dataclass(frozen=True, slots=True)
class Projection:
    """What was learnt."""

    cases: tuple[str, ...]
    """Most frequent first."""
    realisations: tuple[str, ...]
    shares: Floats
    """(cases, realisations); each row sums to 1."""


@dataclass(frozen=True, eq=False)
class RoleModel:
    english: EnglishRoles
    profile: Profile
    centre: Floats
    """(d,): the mean case vector of the target language."""
    cases: tuple[str, ...]
    """The cases that the map knows."""
    matrix: Floats
    """(inputs, realisations + kinds): the map, as a correction to the unfitted beliefs."""
    precedents: Mapping[tuple[str, int], int] = field(default_factory=dict)
    """How often annotators gave a case an FE."""

    @classmethod
    def unfitted(cls, english: EnglishRoles, profile: Profile) -> "RoleModel":
        """Knows only that the profile's subject is the English subject."""
        inputs = len(profile.slots) + min(_FILLER_AXES, english.axes.shape[1])
        matrix = np.zeros((inputs, len(REALISATIONS) + len(english.kind_names)), np.float32)
        return cls(english, profile, english.centre, (), matrix)

    @property
    def alignable(self) -> Bools:
        """(FEs,): all of them, since one without fillers borrows from its relatives."""
        return np.ones(len(self.english.names), bool)

    @cached_property
    def element_side(self) -> Floats:
        """(FEs, features)"""
        english = self.english
        frequency = english.joint.sum(axis=1)
        precedents = np.zeros((len(frequency), len(self._precedent_cases)))
        for (case, element), count in self.precedents.items():
            if case in self._precedent_cases:
                precedents[element, self._precedent_cases.index(case)] = np.log1p(count)
        # Precedents choose among a frame's FEs; they must not lift the frame above others.
        for start, end in pairwise(english.starts.tolist()) if self.precedents else ():
            precedents[start:end] -= precedents[start:end].max(axis=0, initial=0)
        bias = (
            WEIGHTS["core"] * english.is_core
            + WEIGHTS["frequency"] * np.log(frequency)
            + WEIGHTS["annotated"] * english.has_fillers
        )
        columns = [
            WEIGHTS["fillers"] * english.fillers + WEIGHTS["namesakes"] * english.namesakes,
            WEIGHTS["classifier"] * np.log(english.classifier + 0.01),
            WEIGHTS["realisation"] * english.joint / frequency[:, None],
            WEIGHTS["kind"] * english.kinds,
            WEIGHTS["lone subject"] * english.classifier[:, OBJECT],
            WEIGHTS["precedent"] * precedents,
            bias + COSINE_AT_EVEN_ODDS / COSINE_A_LOG_ODD,
        ]
        return np.column_stack(columns).astype(np.float32) * np.float32(COSINE_A_LOG_ODD)

    def case_side(self, table: CaseTable) -> Floats:
        """(rows, features): its product with ``element_side`` is on the scale of a cosine."""
        fillers = self._fillers(table.vectors)
        realisations, kinds = self._project(table.names, self._inputs(table.names, fillers))
        columns = [
            fillers,
            realisations,
            np.log((realisations + 0.003) / (self.english.realisation_shares + 0.003)),
            np.log((kinds + 0.002) / (self.english.kind_shares + 0.002)),
            _lone_subjects(table, self.is_subject(table.names), realisations[:, OBJECT]),
            _one_hot(table.names, self._precedent_cases),
            np.ones(len(fillers), np.float32),
        ]
        return np.column_stack(columns).astype(np.float32, copy=False)

    def in_english(self, table: CaseTable) -> tuple[Floats, Floats]:
        """Each case's (rows, axes) fillers and (rows, realisations) shares."""
        fillers = self._fillers(table.vectors)
        return fillers, self._project(table.names, self._inputs(table.names, fillers))[0]

    def frp(self, table: CaseTable, elements: slice) -> Floats:
        """(rows, FEs of one frame): each FE's probability, leaving filler similarity out."""
        rest = slice(self.english.axes.shape[1], None)
        scores = self.case_side(table)[:, rest] @ self.element_side[elements, rest].T
        odds = np.exp((scores - scores.max(axis=1, keepdims=True, initial=0)) / COSINE_A_LOG_ODD)
        return odds / odds.sum(axis=1, keepdims=True)

    def fit(
        self,
        table: CaseTable,
        frames: Ints,
        approved: Mapping[int, Roles] | None = None,
        parallel: ParallelPairs = (),
        progress: Progress = SILENT,
    ) -> "RoleModel":
        """Correct this map, alternately pairing cases with FEs and regressing on the pairs.

        ``frames`` is (case frames,): the position of each one's top or approved frame, or -1.
        ``approved`` gives annotators' roles by the case frame's index.
        """
        seen = Counter([*table.names, *(case for case, _ in parallel)])
        known = table.vectors.any(axis=1).sum() + _EARLIER_CENTRE_WEIGHT
        centre = (table.vectors.sum(axis=0) + _EARLIER_CENTRE_WEIGHT * self.centre) / known
        cases = dict.fromkeys([*self.cases, *(case for case, _ in seen.most_common())])
        model = start = self._widened(centre, tuple(cases)[:_MOST_CASES])
        fillers = model._fillers(table.vectors)
        pairs = possible_pairs(self.english, table, fillers, frames, approved or {})
        names = [table.names[row] for row in pairs.rows]
        inputs = model._inputs(names, fillers[pairs.rows])
        weights = np.minimum(table.totals[pairs.rows], _FULL_COUNT) ** 0.75
        weights[pairs.approved] += _APPROVED_WEIGHT
        priors = start._unclipped(names, inputs)
        extra_inputs, extra_outputs, extra_weights = start._parallel_instances(parallel)
        for done in range(_ROUNDS):
            progress.update("Fitting the role projection", done, _ROUNDS)
            beliefs, _ = model._project(names, inputs)
            realisations, kinds = english_counterparts(self.english, pairs, beliefs)
            to_realisations = _fit_correction(
                np.vstack([inputs, extra_inputs]),
                np.vstack([realisations - priors[0], extra_outputs]),
                np.concatenate([weights, extra_weights]),
            )
            to_kinds = _fit_correction(inputs, kinds - priors[1], weights)
            model = replace(model, matrix=start.matrix + np.hstack([to_realisations, to_kinds]))
        return replace(model, precedents=_precedents(pairs, names))

    def learnt(self) -> Projection:
        """Each case with average fillers against the English realisations."""
        fillers = np.zeros((len(self.cases), self.english.axes.shape[1]), np.float32)
        shares, _ = self._project(self.cases, self._inputs(self.cases, fillers))
        return Projection(self.cases, REALISATIONS, shares)

    def to_record(self) -> dict[str, Any]:
        """What fitting found, for JSON. It holds for this FrameNet and vector space alone."""
        return {
            "centre": self.centre.tolist(),
            "cases": list(self.cases),
            "matrix": self.matrix.tolist(),
            "precedents": [[*key, count] for key, count in self.precedents.items()],
        }

    def with_record(self, record: Mapping[str, Any]) -> "RoleModel":
        """Raises ``ValueError`` or ``KeyError`` for a record that does not fit this model."""
        centre = np.array(record["centre"], np.float32).reshape(self.centre.shape)
        blank = self.unfitted(self.english, self.profile)._widened(centre, tuple(record["cases"]))
        return replace(
            blank,
            matrix=np.array(record["matrix"], np.float32).reshape(blank.matrix.shape),
            precedents={(case, element): count for case, element, count in record["precedents"]},
        )

    def _widened(self, centre: Floats, cases: tuple[str, ...]) -> "RoleModel":
        """With ``cases``, which start with its own."""
        new = [len(self.cases)] * (len(cases) - len(self.cases))
        matrix = np.insert(self.matrix, np.array(new, int), 0, axis=0)
        return RoleModel(self.english, self.profile, centre.astype(np.float32), cases, matrix)

    @cached_property
    def _precedent_cases(self) -> list[str]:
        counts = Counter(case for case, _ in self.precedents)
        return [case for case, _ in counts.most_common(_MOST_PRECEDENT_CASES)]

    def _fillers(self, vectors: Floats) -> Floats:
        """(rows, axes): centring each language on its own mean removes the gap between them."""
        projected = vectors @ self.english.axes - self.centre @ self.english.axes
        return unit_rows(projected * np.any(vectors, axis=1, keepdims=True))

    def _inputs(self, names: Sequence[str], fillers: Floats) -> Floats:
        """(rows, inputs): the target representation. A rare subtype learns from its slot."""
        slots = _one_hot([name.partition(":")[0] for name in names], self.profile.slots)
        scaled = fillers[:, :_FILLER_AXES] * _FILLER_SCALE
        return np.hstack([_one_hot(names, self.cases), slots, scaled])

    def is_subject(self, names: Sequence[str]) -> Bools:
        return np.array([name.partition(":")[0] == self.profile.subject for name in names], bool)

    def _prior(self, names: Sequence[str]) -> Floats:
        """(rows, realisations): the unfitted beliefs."""
        subject, other = (
            0.1 * self.english.realisation_shares,
            self.english.realisation_shares.copy(),
        )
        subject[SUBJECT] += 0.9
        other[SUBJECT] = 0.02
        prior = np.where(self.is_subject(names)[:, None], subject, other / other.sum())
        for case in set(names):
            if markers := [REALISATIONS.index(m) for m in self.profile.english_markers(case)]:
                rows = np.flatnonzero(np.array(names) == case)
                prior[rows] *= 0.1
                prior[rows[:, None], markers] += 0.9 / len(markers)
        return prior

    def _unclipped(self, names: Sequence[str], inputs: Floats) -> tuple[Floats, Floats]:
        realisations, kinds = np.hsplit(inputs @ self.matrix, [len(REALISATIONS)])
        return realisations + self._prior(names), kinds + self.english.kind_shares

    def _project(self, names: Sequence[str], inputs: Floats) -> tuple[Floats, Floats]:
        """The English representation: (rows, realisations) and (rows, kinds)."""
        realisations, kinds = self._unclipped(names, inputs)
        realisations = np.maximum(realisations, 0) + 0.002 * self.english.realisation_shares
        return realisations / realisations.sum(axis=1, keepdims=True), np.maximum(kinds, 0)

    def _parallel_instances(self, parallel: ParallelPairs) -> tuple[Floats, Floats, Floats]:
        """Inputs, corrections and weights; equal pairs share a row."""
        counts = Counter(parallel)
        names = [case for case, _ in counts]
        fillers = np.zeros((len(names), self.english.axes.shape[1]), np.float32)
        outputs = _one_hot([realisation for _, realisation in counts], REALISATIONS)
        weights = _PARALLEL_WEIGHT * np.array(list(counts.values()), float)
        inputs = self._inputs(names, fillers)
        return inputs, outputs - self._unclipped(names, inputs)[0], weights


def _fit_correction(inputs: Floats, corrections: Floats, weights: Floats) -> Floats:
    """A map with no intercept, so that a case with few pairs stays near the earlier beliefs."""
    # Mirrored pairs have their mean at the origin, which leaves the intercept at zero.
    inputs, corrections = (np.vstack([side, -side]) for side in (inputs, corrections))
    return fit_linear_map(inputs, corrections, 2 * _RIDGE, np.tile(weights, 2)).matrix


def _one_hot(names: Sequence[str], columns: Sequence[str]) -> Floats:
    positions = {name: position for position, name in enumerate(columns)}
    found = np.array([positions.get(name, -1) for name in names], int)
    return (found[:, None] == np.arange(len(columns))).astype(np.float32)


def _lone_subjects(table: CaseTable, is_subject: Bools, object_likeness: Floats) -> Floats:
    """(rows,): near 1 for a subject with no object beside it: English may make it the object."""
    owners, fullest = table.owners, np.zeros(len(table.has_subject))
    np.maximum.at(fullest, owners, table.totals)
    objects = table.totals / fullest[owners] * object_likeness * ~is_subject
    return np.where(is_subject, np.maximum(0, 1 - 2 * np.bincount(owners, objects)[owners]), 0.0)


def _precedents(pairs: Pairs, names: Sequence[str]) -> Counter[tuple[str, int]]:
    chosen = pairs.approved[pairs.cases]
    cases, elements = pairs.cases[chosen].tolist(), pairs.elements[chosen].tolist()
    return Counter((names[case], element) for case, element in zip(cases, elements, strict=True))
