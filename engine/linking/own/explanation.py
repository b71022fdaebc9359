"""An explanation that knows a project's own frames and FEs, through what they inherit."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np

from engine.lexicon.own_frames import in_release
from engine.linking.explanation import Explanation
from engine.linking.own.proposing import Proposal, inherited_roles, with_proposals
from engine.linking.results import AlignmentMatrix, Candidate, Curve, Evidence, Lead, Ranking

SIGNAL = "linked senses"


@dataclass(frozen=True, eq=False)
class OwnExplanation(Explanation):
    """An own frame that is not proposed shows its ancestor's figures, or NaN if it has none."""

    proposals: Mapping[str, Proposal]

    def ranking(self, lambda_: float, top: int | None = None) -> Ranking:
        return with_proposals(super().ranking(lambda_, top), self.proposals, top)

    def candidate(self, frame: str, lambda_: float) -> Candidate:
        listed = self.ranking(lambda_).candidates if self.proposals else ()
        if found := next((each for each in listed if each.frame == frame), None):
            return found
        if (ancestor := self._ancestor(frame)) is None:
            return Candidate(frame, np.nan, dict.fromkeys(self.aligned_cases))
        there = super().candidate(ancestor, lambda_)
        if ancestor == frame:
            return there
        return Candidate(frame, there.score, inherited_roles(self.framenet, frame, there.roles))

    def evidence(self, frame: str, lambda_: float) -> Evidence:
        if frame in self.proposals:
            return Evidence(np.nan, np.nan, (), {SIGNAL: self.candidate(frame, lambda_).score})
        if ancestor := self._ancestor(frame):
            return super().evidence(ancestor, lambda_)
        return Evidence(np.nan, np.nan, (), {SIGNAL: 0.0})

    def _matrix(self, frame: str) -> AlignmentMatrix:
        names = tuple(element.name for element in self.framenet[frame].elements)
        blank = np.full((len(self.cases), len(names)), np.nan)
        if (found := in_release(self.framenet, frame)) is None:
            return AlignmentMatrix(self.cases, names, {"cosine": blank})
        there, above = super()._matrix(found[0]), found[1]
        columns = [there.elements.index(above[name]) if name in above else -1 for name in names]
        views = {view: np.hstack([own, blank])[:, columns] for view, own in there.views.items()}
        return AlignmentMatrix(self.cases, names, views)

    def curve(self, frame: str) -> Curve:
        if frame in self.proposals:
            lambdas = np.linspace(0, 1, 11)
            return Curve(lambdas, np.array([self.candidate(frame, at).score for at in lambdas]))
        if ancestor := self._ancestor(frame):
            return super().curve(ancestor)
        return Curve(np.array([0.0, 1.0]), np.full(2, np.nan))

    def leads(self, without: Collection[str] = ()) -> list[Lead]:
        """An own frame leads wherever it is first in the middle of another's lead."""
        leads: list[Lead] = []
        for lead in super().leads(without):
            listed = self.ranking((lead.start + lead.end) / 2).candidates if self.proposals else ()
            first = next((each.frame for each in listed if each.frame not in without), lead.frame)
            start = leads.pop().start if leads and leads[-1].frame == first else lead.start
            leads.append(replace(lead, frame=first, start=start))
        return leads

    def _ancestor(self, frame: str) -> str | None:
        found = in_release(self.framenet, frame)
        return found[0] if found else None
