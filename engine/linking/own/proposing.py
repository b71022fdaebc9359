"""Proposing a project's own frames for the senses that are like those linked to them.

An own frame has no English LUs or fillers, so no signal can score it. It gets its probability from
the likeness of its links instead, and takes that share from the other candidates.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.special import expit

from engine.arrays import Floats
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Roles
from engine.lexicon.own_frames import in_release
from engine.linking.assisted.ranker import Assisted
from engine.linking.results import Candidate, Ranking
from engine.progress import SILENT

_EVEN_ODDS, _STEEPNESS = 0.68, 10.0
"""Of the chance that two senses have one frame, against their cosine."""
_LEAST, _MOST = 0.1, 0.9


@dataclass(frozen=True, slots=True)
class OwnLink:
    case_frame: CaseFrame
    frame: str
    roles: Roles


@dataclass(frozen=True, slots=True)
class Proposal:
    probability: float
    roles: Roles
    """Of the likest link, for each of its cases; for the others, those of the frame's ancestor."""


@dataclass(frozen=True, eq=False)
class Proposer:
    method: Assisted
    links: Sequence[OwnLink]
    framenet: FrameNet | None
    """With the own frames."""
    roles_given: Callable[[Sequence[CaseFrame], Sequence[str]], list[Roles]]

    def proposals(self, case_frames: Sequence[CaseFrame]) -> list[dict[str, Proposal]]:
        """By frame, for each case frame. A sense's own link does not count for it."""
        found: list[dict[str, Proposal]] = [{} for _ in case_frames]
        cosines = self.describe(case_frames) @ self._linked.T
        chances = _MOST * expit(_STEEPNESS * (cosines - _EVEN_ODDS))
        rows, columns = (places.tolist() for places in np.nonzero(chances >= _LEAST))
        for chance, row, column in sorted(zip(chances[rows, columns], rows, columns, strict=True)):
            if (link := self.links[column]).case_frame.id != case_frames[row].id:
                roles = {case: link.roles.get(case) for case in link.case_frame.cases}
                found[row][link.frame] = Proposal(float(chance), roles)
        self._add_inherited(found, case_frames)
        return found

    def _add_inherited(
        self, found: list[dict[str, Proposal]], case_frames: Sequence[CaseFrame]
    ) -> None:
        if (framenet := self.framenet) is None:
            return
        wanted = [
            (row, frame, ancestor[0])
            for row, own in enumerate(found)
            for frame in own
            if frame in framenet and (ancestor := in_release(framenet, frame))
        ]
        above = self.roles_given([case_frames[w[0]] for w in wanted], [w[2] for w in wanted])
        for (row, frame, _), roles in zip(wanted, above, strict=True):
            own = found[row][frame]
            inherited = inherited_roles(framenet, frame, roles).items()
            free = {case: fe for case, fe in inherited if fe not in own.roles.values()}
            found[row][frame] = replace(own, roles={**free, **own.roles})

    def describe(self, case_frames: Sequence[CaseFrame]) -> Floats:
        """(case frames, axes) unit rows: each verb with its most telling fillers."""
        batch, space, model = self.method.batch(case_frames), self.method.space, self.method.model
        contexts = batch.contexts(space, space.embed(batch.verbs[0]), SILENT)
        centre = model.phrase_centre if batch.with_phrases else model.verb_centre
        return self.method.inventory.facts.project(contexts, centre)

    @cached_property
    def _linked(self) -> Floats:
        return self.describe([link.case_frame for link in self.links])


def inherited_roles(framenet: FrameNet, frame: str, of_ancestor: Roles) -> Roles:
    _, above = in_release(framenet, frame) or ("", {})
    below = {there: here for here, there in reversed(above.items())}
    return {case: below.get(element or "") for case, element in of_ancestor.items()}


def with_proposals(ranking: Ranking, proposals: Mapping[str, Proposal], top: int | None) -> Ranking:
    """A proposal's score stands to the first candidate's as their probabilities do."""
    if not (proposals and ranking.candidates and ranking.none_fits is not None):
        return ranking
    first = ranking.candidates[0]
    total = sum(each.probability for each in proposals.values())
    taken = max(each.probability for each in proposals.values())
    candidates = [
        replace(each, probability=(each.probability or 0) * (1 - taken))
        for each in ranking.candidates
    ]
    for frame, proposal in sorted(proposals.items()):
        chance = proposal.probability * taken / total
        score = first.score + math.log(chance / (ranking.confidence * (1 - taken)))
        roles = {case: proposal.roles.get(case) for case in first.roles}
        candidates.append(Candidate(frame, score, roles, chance))
    candidates.sort(key=lambda each: -(each.probability or 0))
    return Ranking(
        ranking.case_frame,
        tuple(candidates[:top]),
        candidates[0].probability or 0,
        1.0 if candidates[0].frame in proposals else ranking.lambda_margin,
        ranking.none_fits * (1 - taken),
    )
