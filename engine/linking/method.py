"""What a ranking method provides, and the plainest one: ``paper``."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from engine.arrays import Floats
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.linking.cases import CaseTable, tabulate_cases
from engine.linking.elements import ElementTable
from engine.linking.inventory import Inventory
from engine.linking.paper import candidate_frames, distinct_verbs, sim, wt
from engine.linking.roles.model import RoleModel
from engine.linking.scoring import Survey
from engine.progress import SILENT, Progress
from engine.vectors.space import VectorSpace


@dataclass(frozen=True)
class Account:
    """A method's survey of one case frame, with what lies behind it."""

    survey: Survey
    cosines: Floats
    """(lemmas,): the verb against each lemma."""
    shares: Mapping[str, Floats] = field(default_factory=dict)
    """Each named signal's (frames,) part of the survey's offsets."""
    role_model: RoleModel | None = None


class Method(Protocol):
    def elements(self, core_only: bool) -> ElementTable: ...

    def sides(self, cases: CaseTable, case_frames: Sequence[CaseFrame]) -> tuple[Floats, Floats]:
        """A survey's ``sides`` and ``weights``."""

    def survey(self, case_frames: Sequence[CaseFrame], count: int, progress: Progress) -> Survey:
        """With ``count`` candidates for each case frame."""

    def account(self, case_frame: CaseFrame, count: int) -> Account: ...

    def texts(self, case_frames: Sequence[CaseFrame]) -> list[str]:
        """What it embeds besides verbs and fillers."""


@dataclass(frozen=True)
class Paper:
    """Sasano's method, from the formulas in ``paper``."""

    inventory: Inventory
    profile: Profile
    space: VectorSpace

    def elements(self, core_only: bool) -> ElementTable:
        return self.inventory.core_elements if core_only else self.inventory.all_elements

    def sides(self, cases: CaseTable, case_frames: Sequence[CaseFrame]) -> tuple[Floats, Floats]:
        return cases.vectors, wt(cases.totals)

    def survey(self, case_frames: Sequence[CaseFrame], count: int, progress: Progress) -> Survey:
        verbs, verb_of = distinct_verbs(case_frames)
        sims = sim(self.inventory.units, self.space.embed(verbs, progress))
        candidates = candidate_frames(self.inventory.units, sims, count)[verb_of]
        cases = tabulate_cases(case_frames, self.profile, self.space, progress)
        gains = sims.clip(0)[verb_of]
        offsets = np.broadcast_to(np.float32(0), gains.shape)
        return Survey(cases, *self.sides(cases, case_frames), candidates, gains, offsets)

    def account(self, case_frame: CaseFrame, count: int) -> Account:
        cosines = self.inventory.units.lemmas @ self.space.embed([case_frame.predicate])[0]
        return Account(self.survey([case_frame], count, SILENT), cosines)

    def texts(self, case_frames: Sequence[CaseFrame]) -> list[str]:
        return []
