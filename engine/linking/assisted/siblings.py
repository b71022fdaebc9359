"""What the approved senses of a verb say about its other senses: more, the more alike they are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.special import expit

from engine.arrays import Floats, unit_rows
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.linking.cases import tabulate_cases
from engine.linking.reader.reading import Reading, as_text, from_text
from engine.linking.roles.model import RoleModel
from engine.vectors.space import VectorSpace

_FILLERS = 6
_SUBJECT_WEIGHT = 0.4
"""A subject says least about a verb's sense."""
_BY_FILLERS = 0.14, 0.06
_BY_READINGS = 0.89, 0.035
"""The cosine at which an approval counts half, and how far from it the count levels off."""


@dataclass(frozen=True, eq=False)
class Sketch:
    """Enough of a sense to tell how like another it is."""

    cases: Mapping[str, Mapping[str, float]]
    """Its commonest fillers."""
    sense: Floats | None = None
    """Of its reading."""

    @classmethod
    def of(cls, case_frame: CaseFrame, profile: Profile, reading: Reading | None) -> "Sketch":
        """A case that a split shared out in proportion would only look like its source."""
        cases = {}
        for case in (c for c in profile.aligned_cases(case_frame) if c not in case_frame.estimated):
            counts = case_frame.cases[case]
            cases[case] = {
                word: counts[word] for word in nlargest(_FILLERS, counts, counts.__getitem__)
            }
        return cls(cases, reading.sense if reading else None)


@dataclass(frozen=True, eq=False)
class Approval:
    frame: str
    sketch: Sketch
    lift: float = 0.0
    """Its part in the rise of the frame's usage, which is meant for other verbs."""

    def to_record(self) -> list[Any]:
        sense = "" if self.sketch.sense is None else as_text(self.sketch.sense)
        return [self.frame, self.sketch.cases, sense, round(self.lift, 3)]

    @classmethod
    def from_record(cls, record: str | list[Any]) -> "Approval":
        """Release 0.1 kept the frame alone."""
        frame, cases, sense, lift = (record, {}, "", 0) if isinstance(record, str) else record
        return cls(frame, Sketch(cases, unit_rows(from_text(sense)) if sense else None), lift)


def likeness(
    pairs: Sequence[tuple[Sketch, Sketch]], roles: RoleModel, space: VectorSpace
) -> Floats:
    """(pairs,), from 0 to 1: by their readings if both have one, or else by their fillers."""
    sketches = list(dict.fromkeys(sketch for pair in pairs for sketch in pair))
    vectors = dict(zip(sketches, _case_vectors(sketches, roles, space), strict=True))

    def of_pair(one: Sketch, other: Sketch) -> float:
        if one.sense is not None and other.sense is not None:
            cosine, (half, spread) = float(one.sense @ other.sense), _BY_READINGS
        else:
            shared = vectors[one].keys() & vectors[other].keys()
            cosine = sum(
                float(vectors[one][case] @ vectors[other][case]) for case in sorted(shared)
            )
            half, spread = _BY_FILLERS
        return float(expit((cosine - half) / spread))

    return np.array([of_pair(*pair) for pair in pairs], np.float32)


def _case_vectors(
    sketches: list[Sketch], roles: RoleModel, space: VectorSpace
) -> list[dict[str, Floats]]:
    """Each sketch's cases, scaled so that together they make a unit vector."""
    table = tabulate_cases(
        [CaseFrame("", "", each.cases) for each in sketches], roles.profile, space
    )
    weights = table.totals * np.where(roles.is_subject(table.names), _SUBJECT_WEIGHT, 1)
    shares = weights / np.bincount(table.owners, weights)[table.owners]
    rows = roles.in_english(table)[0] * np.sqrt(shares)[:, None]
    return [
        dict(zip(table.names[start:end], rows[start:end], strict=True))
        for start, end in pairwise(table.starts.tolist())
    ]
