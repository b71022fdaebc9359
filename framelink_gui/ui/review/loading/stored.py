"""Reviewing with no vectors at hand, as when a project is mailed to someone offline. No Qt."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.framenet import FrameNet
from engine.linking.cases import aligned_cases, cases_of
from engine.linking.results import AlignmentMatrix, Candidate, Curve, Evidence, Lead, Ranking


def stored_explanation(
    case_frame: CaseFrame, ranking: Ranking | None, framenet: FrameNet, profile: Profile
) -> "StoredExplanation":
    cases, aligned = cases_of(case_frame, profile), aligned_cases(case_frame, profile)
    ranking = ranking or Ranking(case_frame.id, ())
    return StoredExplanation(tuple(cases), tuple(aligned), ranking, framenet)


@dataclass(frozen=True, eq=False)
class StoredExplanation:
    """Answers as an ``Explanation`` does, from the stored ranking. What it lacks is NaN."""

    cases: tuple[str, ...]
    aligned_cases: tuple[str, ...]
    stored: Ranking
    framenet: FrameNet
    role_model: None = None
    is_read = False

    def ranking(self, lambda_: float, top: int | None = None) -> Ranking:
        return replace(self.stored, candidates=self.stored.candidates[:top])

    def candidate(self, frame: str, lambda_: float) -> Candidate:
        unranked = Candidate(frame, math.nan, dict.fromkeys(self.cases))
        return next((each for each in self.stored.candidates if each.frame == frame), unranked)

    def evidence(self, frame: str, lambda_: float) -> Evidence:
        return Evidence(math.nan, math.nan, (), {})

    def matrix(self, frame: str) -> AlignmentMatrix:
        elements = tuple(element.name for element in self.framenet[frame].elements)
        blank = np.full((len(self.cases), len(elements)), np.nan)
        return AlignmentMatrix(self.cases, elements, {"cosine": blank})

    def curve(self, frame: str) -> Curve:
        return Curve(np.array([0.0, 1.0]), np.full(2, np.nan))

    def leads(self, without: Collection[str] = ()) -> list[Lead]:
        return []
