"""The engine's front door: ranks frames for case frames by the method that the settings name."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Decision, Roles
from engine.lexicon.profiles import Profile
from engine.linking.cases import tabulate_cases
from engine.linking.elements import ElementTable
from engine.linking.explanation import Explanation
from engine.linking.inventory import Inventory
from engine.linking.method import Method
from engine.linking.paper import Paper
from engine.linking.results import Ranking
from engine.linking.roles import ParallelPairs
from engine.linking.scoring import Survey, align, rankings
from engine.linking.settings import Settings
from engine.progress import SILENT, Progress
from engine.vectors.space import VectorSpace

_CASE_FRAMES_AT_ONCE = 1024
_PAIRS_AT_ONCE = 128 * _CASE_FRAMES_AT_ONCE


@dataclass(frozen=True, eq=False)
class Linker:
    """Immutable, so any thread may use it."""

    inventory: Inventory
    space: VectorSpace
    profile: Profile
    settings: Settings

    @property
    def framenet(self) -> FrameNet:
        return self.inventory.framenet

    def rank(
        self, case_frames: Sequence[CaseFrame], top: int | None = None, progress: Progress = SILENT
    ) -> list[Ranking]:
        """The ``top`` candidates of each case frame. Pass a verb's case frames side by side."""
        ranked: list[Ranking] = []
        for batch in self._batches(case_frames):
            progress.update("Ranking", len(ranked), len(case_frames))
            survey = self._method.survey(batch, self.settings.candidates, progress)
            found: dict[int, Ranking] = {}
            for aligned in align(survey, self._elements, survey.candidates):
                progress.check()
                members = aligned.members.tolist()
                ids = [batch[member].id for member in members]
                own = rankings(aligned, ids, self.inventory.frame_names, self.settings.lambda_, top)
                found.update(zip(members, own, strict=True))
            ranked += (found[member] for member in range(len(batch)))
        return ranked

    def explain(self, case_frame: CaseFrame, siblings: Sequence[CaseFrame] = ()) -> Explanation:
        """``siblings`` are the verb's other case frames."""
        others = [sibling for sibling in siblings if sibling.id != case_frame.id]
        account = self._method.account(case_frame, others, self.settings.candidates)
        frames = np.arange(len(self.framenet.frames))[None]
        [everything] = align(account.survey, self._elements, frames)
        core_only = self.settings.elements == "core"
        return Explanation(case_frame, self.inventory, account, everything, core_only)

    def roles_given(
        self, case_frames: Sequence[CaseFrame], frame_names: Sequence[str]
    ) -> list[Roles]:
        """Each case frame's best alignment with the frame beside it."""
        frames = np.array([self.framenet.positions[name] for name in frame_names], int)[:, None]
        found: dict[int, Roles] = {}
        for start in range(0, len(frames), _CASE_FRAMES_AT_ONCE):
            part = slice(start, start + _CASE_FRAMES_AT_ONCE)
            cases = tabulate_cases(case_frames[part], self.profile, self.space)
            ones = np.broadcast_to(np.float32(1), (len(frames[part]), len(self.framenet.frames)))
            survey = Survey(cases, *self._method.sides(cases), frames[part], ones, ones)
            for aligned in align(survey, self._elements, frames[part]):
                roles = aligned.roles(np.zeros_like(aligned.frames), self.settings.lambda_)
                for member, [own] in zip(aligned.members.tolist(), roles, strict=True):
                    found[start + member] = own
        return [found[member] for member in range(len(frames))]

    def words(self, case_frames: Sequence[CaseFrame]) -> list[str]:
        """Every string that ranking these case frames embeds."""
        words = dict.fromkeys(case_frame.predicate for case_frame in case_frames)
        for case_frame in case_frames:
            for case in self.profile.aligned_cases(case_frame):
                words.update(dict.fromkeys(case_frame.cases[case]))
        return list(words)

    def fit(
        self,
        case_frames: Sequence[CaseFrame],
        decisions: Sequence[Decision] = (),
        parallel: ParallelPairs = (),
        progress: Progress = SILENT,
    ) -> "Linker":
        return self

    def untrained(self) -> "Linker":
        return self

    @property
    def saw_language(self) -> bool:
        return False

    def model_json(self) -> str:
        return json.dumps({})

    def with_model(self, text: str) -> "Linker":
        return self

    def with_settings(self, settings: Settings) -> "Linker":
        return replace(self, settings=settings)

    @cached_property
    def _method(self) -> Method:
        return Paper(self.inventory, self.profile, self.space)

    @property
    def _elements(self) -> ElementTable | None:
        choice = self.settings.elements
        return None if choice == "none" else self._method.elements(core_only=choice == "core")

    def _batches(self, case_frames: Sequence[CaseFrame]) -> Iterator[Sequence[CaseFrame]]:
        """Runs that bound memory and end where a verb ends."""
        candidates = min(self.settings.candidates, len(self.framenet.frames))
        size = min(_CASE_FRAMES_AT_ONCE, _PAIRS_AT_ONCE // candidates)
        start = 0
        while start < len(case_frames):
            end = min(start + size, len(case_frames))
            limit = min(end + size, len(case_frames))
            while end < limit and case_frames[end].predicate == case_frames[end - 1].predicate:
                end += 1
            yield case_frames[start:end]
            start = end
