"""The engine's front door: ranks frames for case frames by the method that the settings name."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain

import numpy as np

from engine.cores import pipelined
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Dictionary
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Decision, Roles
from engine.lexicon.settings import Settings
from engine.linking.assisted.learning import learn
from engine.linking.assisted.lessons import gather_lessons
from engine.linking.assisted.model import Model, Start
from engine.linking.assisted.ranker import Assisted
from engine.linking.cases import (
    Selection,
    aligned_cases,
    cases_of,
    embedded_fillers,
    further_cases,
    tabulate_cases,
)
from engine.linking.elements import ElementTable
from engine.linking.explanation import Explanation
from engine.linking.further import Further, proposed_cases
from engine.linking.inventory import Inventory
from engine.linking.method import Method, Paper
from engine.linking.results import Ranking
from engine.linking.roles.model import ParallelPairs
from engine.linking.scoring import Survey, align, rankings
from engine.progress import SILENT, Progress
from engine.vectors.piecewise import Piecewise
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
    dictionary: Dictionary
    start: Start
    fitted: Callable[[], Assisted] | None = None
    """Built on first use, as ``paper`` never needs it, and shared by copies of this linker."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "fitted", self.fitted or cache(self._restored))

    @property
    def assisted(self) -> Assisted:
        assert self.fitted is not None
        return self.fitted()

    @property
    def framenet(self) -> FrameNet:
        return self.inventory.framenet

    def rank(
        self, case_frames: Sequence[CaseFrame], top: int | None = None, progress: Progress = SILENT
    ) -> list[Ranking]:
        """The ``top`` candidates of each case frame. Pass a verb's case frames side by side."""
        candidates = min(self.settings.candidates, len(self.framenet.frames))
        size = min(_CASE_FRAMES_AT_ONCE, _PAIRS_AT_ONCE // candidates)
        method, elements = self._method, self._elements
        self._require(case_frames, progress)

        def survey(start: int) -> tuple[Survey, Further | None]:
            progress.update("Ranking", start, len(case_frames))
            batch = case_frames[start : start + size]
            surveyed = method.survey(batch, self.settings.candidates, progress)
            return surveyed, self._further(batch, progress)

        def finish(start: int, prepared: tuple[Survey, Further | None]) -> list[Ranking]:
            surveyed, further = prepared
            found: dict[int, Ranking] = {}
            for aligned in align(surveyed, elements, surveyed.candidates, further):
                progress.check()
                members = aligned.members.tolist()
                ids = [case_frames[start + member].id for member in members]
                own = rankings(aligned, ids, self.inventory.frame_names, self.settings.lambda_, top)
                found.update(zip(members, own, strict=True))
            return [found[member] for member in range(len(found))]

        batches = pipelined(range(0, len(case_frames), size), survey, finish)
        return list(chain.from_iterable(batches))

    def explain(self, case_frame: CaseFrame, progress: Progress = SILENT) -> Explanation:
        self._require([case_frame], progress)
        # The one slow step, so it reports progress.
        self.space.embed(self.words([case_frame]), progress)
        account = self._method.account(case_frame, self.settings.candidates)
        frames = np.arange(len(self.framenet.frames))[None]
        [everything] = align(account.survey, self._elements, frames, self._further([case_frame]))
        others = tabulate_cases([case_frame], self.profile, self.space, select=further_cases)
        core_only = self.settings.elements == "core"
        return Explanation(case_frame, self.inventory, account, everything, core_only, others)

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
            further = self._further(case_frames[part])
            for aligned in align(survey, self._elements, frames[part], further):
                roles = aligned.roles(np.zeros_like(aligned.frames), self.settings.lambda_)
                for member, [own] in zip(aligned.members.tolist(), roles, strict=True):
                    found[start + member] = own
        return [found[member] for member in range(len(frames))]

    def words(self, case_frames: Sequence[CaseFrame]) -> list[str]:
        """Every string that ranking or explaining these case frames embeds."""
        verbs = (case_frame.predicate for case_frame in case_frames)
        fillers = self._fillers(case_frames, cases_of)
        return list(dict.fromkeys([*verbs, *fillers, *self._method.texts(case_frames)]))

    def fit(
        self,
        case_frames: Sequence[CaseFrame],
        decisions: Sequence[Decision] = (),
        parallel: ParallelPairs = (),
        progress: Progress = SILENT,
    ) -> "Linker":
        """Learn from these case frames and verdicts, in place of any earlier fit."""
        if self.settings.method != "assisted":
            return self
        self._require(case_frames, progress)
        lessons = gather_lessons(case_frames, decisions, self.framenet)
        method = self._restored()
        method = replace(method, model=learn(method, case_frames, lessons, parallel, progress))
        return replace(self, fitted=lambda: method)

    def untrained(self) -> "Linker":
        """Starts from weights that have seen no gold of this language."""
        return self.starting_from(replace(self.start, weights=self.start.unexposed))

    def starting_from(self, start: Start) -> "Linker":
        return replace(self, start=start, fitted=None)

    @property
    def saw_language(self) -> bool:
        return self.profile.language in self.start.weights.languages

    def model_json(self) -> str:
        if self.settings.method != "assisted":
            return "{}"
        record = self.assisted.model.to_record() | {"signature": self.inventory.signature}
        return json.dumps(record, ensure_ascii=False, separators=(",", ":"))

    def with_model(self, text: str) -> "Linker":
        """Ignores a model that was fitted for another FrameNet or vector space."""
        return replace(self, fitted=cache(partial(self._restored, text)))

    def with_settings(self, settings: Settings) -> "Linker":
        return replace(self, settings=settings)

    def _fillers(self, case_frames: Sequence[CaseFrame], select: Selection) -> Iterator[str]:
        for case_frame in case_frames:
            for case in select(case_frame, self.profile):
                yield from embedded_fillers(case_frame.cases[case])

    def _require(self, case_frames: Sequence[CaseFrame], progress: Progress) -> None:
        """Phrases and new names may be estimated from their parts, but not the parts."""
        if isinstance(self.space, Piecewise):
            verbs = (case_frame.verb for case_frame in case_frames)
            self.space.require(chain(verbs, self._fillers(case_frames, aligned_cases)), progress)

    def _further(
        self, case_frames: Sequence[CaseFrame], progress: Progress = SILENT
    ) -> Further | None:
        if self.settings.method != "assisted" or (elements := self._elements) is None:
            return None
        cases = tabulate_cases(case_frames, self.profile, self.space, progress, proposed_cases)
        return Further(cases, self.assisted.sides(cases)[0], elements) if cases.names else None

    def _restored(self, text: str = "{}") -> Assisted:
        model = Model.blank(self.inventory, self.profile, self.start.weights)
        for record in (self.start.language, json.loads(text)):
            if record.get("signature") == self.inventory.signature:
                model = model.with_record(record)
        return Assisted(self.inventory, self.profile, self.space, self.dictionary, model)

    @property
    def _method(self) -> Method:
        if self.settings.method == "assisted":
            return self.assisted
        return Paper(self.inventory, self.profile, self.space)

    @property
    def _elements(self) -> ElementTable | None:
        choice = self.settings.elements
        return None if choice == "none" else self._method.elements(core_only=choice == "core")
