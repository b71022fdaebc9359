"""One case frame against every frame, for every λ: what the window shows and lets users vary."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.optimize import linear_sum_assignment

from engine.arrays import Floats, Ints
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Roles
from engine.linking import curves
from engine.linking.assisted.weights import ALIGNMENT
from engine.linking.cases import CaseTable
from engine.linking.inventory import Inventory
from engine.linking.method import Account
from engine.linking.paper import final_scores
from engine.linking.results import AlignmentMatrix, Candidate, Curve, Evidence, Lead, Ranking
from engine.linking.roles.model import RoleModel
from engine.linking.scoring import Aligned, rankings

_COSINE_SCALE = ("cosine", "combined")
"""The other views hold probabilities, which λ cannot be compared with."""


@dataclass(frozen=True, eq=False)
class Explanation:
    """Needs no encoder and no file, so it is quick on any thread."""

    case_frame: CaseFrame
    inventory: Inventory
    account: Account
    everything: Aligned
    """With every frame, so that a column is a frame's position."""
    core_only: bool
    further: CaseTable
    """Every case that is not aligned."""
    framenet: FrameNet
    role_views: Callable[[CaseTable, int], Mapping[str, Floats]] | None
    """A method's own (rows, FEs) views of some cases in the frame at a position."""

    @property
    def role_model(self) -> RoleModel | None:
        return self.account.role_model

    @property
    def aligned_cases(self) -> tuple[str, ...]:
        """Those that the score counts."""
        return tuple(self.account.survey.cases.names)

    @property
    def cases(self) -> tuple[str, ...]:
        """Every case that can take an FE: the aligned ones, then the others."""
        return (*self.aligned_cases, *self.further.names)

    @property
    def is_read(self) -> bool:
        return "reader" in self.account.shares

    @property
    def weights(self) -> tuple[float, ...]:
        """The paper's wt for each case."""
        return (*self.account.survey.cases.weights.tolist(), *self.further.weights.tolist())

    def ranking(self, lambda_: float, top: int | None = None) -> Ranking:
        names = self.inventory.frame_names
        return next(rankings(self._shortlist, [self.case_frame.id], names, lambda_, top))

    def candidate(self, frame: str, lambda_: float) -> Candidate:
        """For any frame. One that is no candidate has no probability."""
        position = self._position(frame)
        listed = self._shortlist.frames[0] == position
        scores, probability = self._shortlist.scores(lambda_), None
        if listed.any() and (chances := self.everything.probabilities(scores)) is not None:
            probability = float(chances[0, listed][0])
        score = float(scores[0, listed][0]) if listed.any() else self._score(position, lambda_)
        roles = self.everything.roles(np.array([[position]]), lambda_)[0][0]
        return Candidate(frame, score, roles, probability)

    def evidence(self, frame: str, lambda_: float) -> Evidence:
        position, aligned = self._position(frame), self.everything
        matched = self.inventory.matched_units(position, self.account.cosines)
        alignment = float((aligned.sums[:, 0, position] + lambda_ * aligned.spare[:, 0, 0]).max())
        shares = {name: float(values[position]) for name, values in self.account.shares.items()}
        if shares:
            shares[ALIGNMENT] = self._score(position, lambda_) - sum(shares.values())
        return Evidence(
            similarity=sum(cosine for _, cosine in matched) / max(len(matched), 1),
            alignment=alignment,
            matched_units=matched,
            shares=shares,
            subject_unmet=bool(aligned.problems.has_subject[0])
            and not aligned.problems.cores[position],
        )

    def matrix(self, frame: str) -> AlignmentMatrix:
        if frame not in self._matrices:
            self._matrices[frame] = self._matrix(frame)
        return self._matrices[frame]

    @cached_property
    def _matrices(self) -> dict[str, AlignmentMatrix]:
        return {}

    def _matrix(self, frame: str) -> AlignmentMatrix:
        own = self.inventory.elements_of(self._position(frame))
        tables = self.account.survey.cases, self.further
        cases = np.vstack([table.vectors for table in tables])
        vectors = self.inventory.vectors.elements[own]
        known = np.outer(cases.any(axis=1), vectors.any(axis=1))
        views = {"cosine": np.where(known, cases @ vectors.T, np.nan)}
        if self.role_views is not None:
            aligned, further = (self.role_views(table, self._position(frame)) for table in tables)
            views |= {name: np.vstack([rows, further[name]]) for name, rows in aligned.items()}
        names = tuple(element.name for element in self.inventory.framenet[frame].elements)
        return AlignmentMatrix(self.cases, names, views)

    def roles(self, frame: str, lambda_: float, view: str) -> Roles:
        """The best alignment of the aligned cases by one view of the matrix alone."""
        matrix, cases = self.matrix(frame), self.account.survey.cases
        values = matrix.views[view][: len(cases.names)]
        is_core = np.array([each.is_core for each in self.framenet[frame].elements], bool)
        offered = np.flatnonzero(~np.isnan(values).all(axis=0) & (is_core | (not self.core_only)))
        if not (len(values) and len(offered)):
            return dict.fromkeys(self.aligned_cases)
        weights = self.account.survey.weights if view != "cosine" else cases.weights
        # A column past the FEs leaves its case unaligned.
        scores = np.full(
            (len(values), len(offered) + len(values)), lambda_ * (view in _COSINE_SCALE)
        )
        scores[:, : len(offered)] = np.nan_to_num(values[:, offered])
        scores *= weights[:, None]
        if cases.has_subject[0]:
            may_take = np.r_[is_core[offered], [not is_core[offered].any()] * len(values)]
            scores[0, ~may_take] = -np.inf
        names = [*(matrix.elements[at] for at in offered), *[None] * len(values)]
        slots = linear_sum_assignment(scores, maximize=True)[1]
        return {case: names[slot] for case, slot in zip(self.aligned_cases, slots, strict=True)}

    def curve(self, frame: str) -> Curve:
        return curves.curve(*self._lines(self._position(frame)))

    def leads(self, without: Collection[str] = ()) -> list[Lead]:
        """Which candidate is first from λ = 0 to 1, leaving out the frames in ``without``."""
        names = self.inventory.frame_names
        frames = np.array(
            [each for each in self._shortlist.frames[0] if names[each] not in without]
        )
        if not len(frames):
            return []
        last = self.everything.last[0, frames]
        frames = frames[:1] if last.all() else frames[~last]
        intercepts, slopes = (lines.T for lines in self._lines(frames))
        leads: list[Lead] = []
        for line, start, end in curves.envelope(intercepts.ravel(), slopes.ravel()):
            frame = names[frames[line // intercepts.shape[1]]]
            if leads and leads[-1].frame == frame:
                start = leads.pop().start
            leads.append(Lead(frame, start, end))
        return leads

    @cached_property
    def _shortlist(self) -> Aligned:
        whole, chosen = self.everything, self.account.survey.candidates[0]
        return replace(
            whole,
            frames=whole.frames[:, chosen],
            problems=whole.problems.take(chosen),
            sums=whole.sums[..., chosen],
            gains=whole.gains[:, chosen],
            offsets=whole.offsets[:, chosen],
            last=whole.last[:, chosen],
        ).ready_for_any_lambda()

    def _position(self, frame: str) -> int:
        return self.inventory.framenet.positions[frame]

    def _lines(self, frames: int | Ints) -> tuple[Floats, Floats]:
        intercepts, slopes = self.everything.lines
        return intercepts[:, 0, frames], slopes[:, 0, frames]

    def _score(self, position: int, lambda_: float) -> float:
        return float(final_scores(*self._lines(position), lambda_))
