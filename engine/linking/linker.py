"""The engine's front door: ranks frames for case frames by the method that the settings name."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import chain, repeat

import numpy as np

from engine.cores import shared_out
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Dictionary
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Decision, Roles
from engine.lexicon.settings import Settings
from engine.linking.assisted.learning import learn
from engine.linking.assisted.lessons import gather_lessons
from engine.linking.assisted.model import Model, Start
from engine.linking.assisted.ranker import Assisted, Readings, unread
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
from engine.linking.own.explanation import OwnExplanation
from engine.linking.own.proposing import OwnLink, Proposal, Proposer, with_proposals
from engine.linking.reader.reader import Reader
from engine.linking.reader.reading import Reading
from engine.linking.reader.teaching import Checked
from engine.linking.readings import ReadingSource, content_key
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
    source: ReadingSource | None = None
    readings: Readings = unread
    """What has been read of the case frames that it is asked about."""
    hints: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The frames that an earlier lexicon gives each verb."""
    own_framenet: FrameNet | None = None
    own_links: Sequence[OwnLink] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "fitted", self.fitted or cache(self._restored))

    @cached_property
    def assisted(self) -> Assisted:
        assert self.fitted is not None
        return self._informed(self.fitted())

    @property
    def reader(self) -> Reader | None:
        """None if this linker does not read, or the encoder is not installed."""
        reads = self.source is not None and self.settings.method == "assisted"
        return self.source.open_reader() if reads and self.source else None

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

        def rank_batch(start: int) -> list[Ranking]:
            progress.update("Ranking", start, len(case_frames))
            batch = case_frames[start : start + size]
            survey = method.survey(batch, self.settings.candidates, progress)
            found: dict[int, Ranking] = {}
            for aligned in align(
                survey, elements, survey.candidates, self._further(batch, progress)
            ):
                progress.check()
                members = aligned.members.tolist()
                ids = [batch[member].id for member in members]
                own = rankings(aligned, ids, self.inventory.frame_names, self.settings.lambda_, top)
                found.update(zip(members, own, strict=True))
            return [found[member] for member in range(len(found))]

        batches = shared_out(rank_batch, range(0, len(case_frames), size), progress)
        ranked = list(chain.from_iterable(batches))
        if not self.own_links:
            return ranked
        return list(map(with_proposals, ranked, self._proposals(case_frames), repeat(top)))

    def read(self, case_frames: Sequence[CaseFrame], progress: Progress = SILENT) -> "Linker":
        """A linker that has read these too, as far as it can. Slow, but only the first time."""
        if self.source is None or self.settings.method != "assisted":
            return self
        language, earlier = self.profile.language, self.readings
        keys = (content_key(each, language) for each in case_frames)
        found = dict(zip(keys, self.source.of(case_frames, self.profile, progress), strict=True))

        def readings(asked: Sequence[CaseFrame]) -> list[Reading | None]:
            pairs = zip(asked, earlier(asked), strict=True)
            return [found.get(content_key(each, language)) or known for each, known in pairs]

        return self.with_readings(readings)

    def explain(self, case_frame: CaseFrame, progress: Progress = SILENT) -> Explanation:
        self._require([case_frame], progress)
        # The one slow step, so it reports progress.
        self.space.embed(self.words([case_frame]), progress)
        account = self._method.account(case_frame, self.settings.candidates)
        frames = np.arange(len(self.framenet.frames))[None]
        [everything] = align(account.survey, self._elements, frames, self._further([case_frame]))
        others = tabulate_cases([case_frame], self.profile, self.space, select=further_cases)
        core_only = self.settings.elements == "core"
        is_assisted = self.settings.method == "assisted"
        views = partial(self._known(case_frame).role_views, case_frame) if is_assisted else None
        parts = case_frame, self.inventory, account, everything, core_only, others
        if self.own_framenet is None:
            return Explanation(*parts, self.framenet, views)
        return OwnExplanation(*parts, self.own_framenet, views, *self._proposals([case_frame]))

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
            sides = self._method.sides(cases, case_frames[part])
            survey = Survey(cases, *sides, frames[part], ones, ones)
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
        checked: Sequence[Checked] = (),
    ) -> "Linker":
        """Learn from case frames, verdicts and sentences, in place of any earlier fit."""
        if self.settings.method != "assisted":
            return self
        self._require(case_frames, progress)
        lessons = gather_lessons(case_frames, decisions, self.framenet)
        method = self._restored()
        model = learn(self._informed(method), case_frames, lessons, parallel, progress, checked)
        method = replace(method, model=model)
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

    def with_readings(self, readings: Readings) -> "Linker":
        return replace(self, readings=readings)

    def with_hints(self, hints: Mapping[str, frozenset[str]]) -> "Linker":
        return replace(self, hints=hints)

    def with_own_frames(self, framenet: FrameNet | None, links: Sequence[OwnLink] = ()) -> "Linker":
        """``framenet`` is this linker's release with a project's frames in it."""
        return replace(self, own_framenet=framenet, own_links=links)

    def _informed(self, method: Assisted) -> Assisted:
        if self.readings is unread and not self.hints:
            return method
        return replace(method, readings=self.readings, hints=self.hints)

    def _known(self, case_frame: CaseFrame) -> Assisted:
        """With the reading in hand, so that an explanation never goes back to a file."""
        readings = self.readings([case_frame])
        return replace(self.assisted, readings=lambda _: readings)

    def _proposals(self, case_frames: Sequence[CaseFrame]) -> list[dict[str, Proposal]]:
        if not self.own_links or self.settings.method != "assisted":
            return [{} for _ in case_frames]
        return self._proposer.proposals(case_frames)

    @cached_property
    def _proposer(self) -> Proposer:
        return Proposer(self.assisted, self.own_links, self.own_framenet, self.roles_given)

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
        if not cases.names:
            return None
        return Further(cases, self.assisted.sides(cases, case_frames)[0], elements)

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
