"""Method ``paper`` (Sasano 2022): a frame scores sim(verb, frame) × its best alignment sum."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.linking.cases import CaseTable, tabulate_cases
from engine.linking.elements import ElementTable
from engine.linking.inventory import Inventory
from engine.linking.method import Account
from engine.linking.scoring import Survey
from engine.linking.similarity import best_frames, similarities
from engine.progress import SILENT, Progress
from engine.vectors.space import VectorSpace


def distinct_verbs(case_frames: Sequence[CaseFrame]) -> tuple[list[str], Ints]:
    """The predicates, once each, and (case frames,) which of them each case frame has."""
    places: dict[str, int] = {}
    verb_of = [places.setdefault(each.predicate, len(places)) for each in case_frames]
    return list(places), np.array(verb_of, int)


@dataclass(frozen=True)
class Paper:
    inventory: Inventory
    profile: Profile
    space: VectorSpace

    def elements(self, core_only: bool) -> ElementTable:
        return self.inventory.core_elements if core_only else self.inventory.all_elements

    def sides(self, cases: CaseTable) -> tuple[Floats, Floats]:
        return cases.vectors, cases.weights

    def survey(self, case_frames: Sequence[CaseFrame], count: int, progress: Progress) -> Survey:
        verbs, verb_of = distinct_verbs(case_frames)
        sims = similarities(self.inventory.units, self.space.embed(verbs, progress))
        cases = tabulate_cases(case_frames, self.profile, self.space, progress)
        gains = sims.clip(0)[verb_of]
        candidates = best_frames(self.inventory.units, sims, count)[verb_of]
        offsets = np.broadcast_to(np.float32(0), gains.shape)
        return Survey(cases, *self.sides(cases), candidates, gains, offsets)

    def account(self, case_frame: CaseFrame, count: int) -> Account:
        cosines = self.inventory.units.lemmas @ self.space.embed([case_frame.predicate])[0]
        return Account(self.survey([case_frame], count, SILENT), cosines)

    def texts(self, case_frames: Sequence[CaseFrame]) -> list[str]:
        return []
