"""What a worker loads to put one case frame on screen. No Qt."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from engine.errors import FrameLinkError
from engine.formats.framenet.texts import FrameText
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.standing import Status
from engine.progress import Progress
from framelink_gui.curation.frames.texts import text_of
from framelink_gui.curation.lexicon.hints import hints_of
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.dictionaries import glosses_for
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Item, Review
from framelink_gui.ui.review.draft import Draft
from framelink_gui.ui.review.loading.prepared import Prepared
from framelink_gui.ui.review.loading.stored import StoredExplanation, stored_explanation

_KEPT_EXPLANATIONS = 6


@dataclass(frozen=True)
class Scene:
    item: Item
    review: Review
    framenet: FrameNet
    glosses: tuple[str, ...]
    verb_links: Mapping[str, list[str]]
    """By frame, the verb's case frames that are approved for it."""
    hints: Mapping[str, tuple[str, ...]]
    """The frames that earlier lexicons give the verb, each with its sources."""
    texts: Mapping[str, FrameText | None]
    """Of the frame that is likely to be marked first."""
    explanation: Prepared | StoredExplanation
    problem: FrameLinkError | None = None
    """Why there is only the stored ranking, such as an encoder that is not installed."""

    @property
    def verb(self) -> str:
        return self.review.case_frame.verb

    @property
    def approved_frame(self) -> str | None:
        standing = self.review.standing
        return standing.frame if standing.status == Status.APPROVED else None

    @property
    def provisional(self) -> bool:
        """Whether it shows the stored ranking only until the engine has loaded."""
        return isinstance(self.explanation, StoredExplanation) and self.problem is None

    def verdict_of(self, annotator: str) -> Decision | None:
        """What the annotator's draft starts from."""
        standing = self.review.standing
        return standing.verdicts.get(annotator) or next(iter(standing.agreed), None)

    def draft(self, lambda_: float) -> Draft:
        rejected = self.review.standing.rejected_frames
        return Draft(self.explanation, self.framenet, lambda_, rejected=rejected)


def starting_from(decision: Decision | None, draft: Draft) -> Draft:
    if decision is None or decision.frame not in draft.framenet.positions:
        return draft
    assert decision.frame is not None
    draft = draft.choose(decision.frame)
    if decision.verdict == Verdict.REJECTED:
        return draft
    elements = {None, *(element.name for element in draft.framenet[decision.frame].elements)}
    roles = {c: fe for c, fe in decision.roles.items() if c in draft.cases and fe in elements}
    return replace(draft, edited={**draft.edited, decision.frame: roles}, match=decision.match)


class SceneLoader:
    """Keeps the last few explanations, for a step back or ahead."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._kept: deque[Prepared] = deque(maxlen=_KEPT_EXPLANATIONS)
        self._engine_tried = False

    @cached_property
    def _glosses(self) -> Callable[[str], tuple[str, ...]]:
        return glosses_for(self._project.language, self._project.sources)

    def load(
        self, item: Item, shown: Scene | None, progress: Progress, *, quickly: bool = False
    ) -> Scene:
        """``quickly``, or before the engine has loaded, with the stored ranking if there is one.

        The case frame on screen keeps its explanation, whatever was learnt meanwhile.
        """
        scene = self._stored(item)
        if (
            shown
            and isinstance(shown.explanation, Prepared)
            and shown.review.case_frame == scene.review.case_frame
            and shown.hints == scene.hints
            and shown.framenet is scene.framenet
        ):
            return replace(scene, explanation=shown.explanation)
        if scene.problem or (scene.review.ranking and (quickly or not self._engine_tried)):
            return scene
        return self.complete(scene, progress)

    def _stored(self, item: Item) -> Scene:
        project = self._project
        review = browsing.review_of(project, item.id)
        framenet = project.framenet
        stored = stored_explanation(review.case_frame, review.ranking, framenet, project.profile)
        links = browsing.verb_links(project, item.predicate)
        hints = hints_of(project, review.case_frame)
        scene = Scene(item, review, framenet, (), links, hints, {}, stored)
        try:
            texts = {item.frame: text_of(project, item.frame)} if item.frame else {}
            return replace(scene, glosses=self._glosses(item.predicate), texts=texts)
        except FrameLinkError as error:
            return replace(scene, problem=error)

    def complete(self, scene: Scene, progress: Progress) -> Scene:
        """With the engine's explanation, or with the reason why there is none."""
        try:
            scene = self._with(self._explain(scene, progress), scene)
        except FrameLinkError as error:
            scene = replace(scene, problem=error)
        self._engine_tried = True
        return scene

    def read(self, scene: Scene, progress: Progress) -> Scene | None:
        """After the second pass; None if the project has no reader."""
        from framelink_gui.curation.ranking import ranker, refining

        if ranker.project_linker(self._project, progress, may_download=False).reader is None:
            return None
        refining.refine(self._project, [scene.item.id], progress)
        explanation = self._explain(scene, progress, afresh=True)
        return self._with(explanation, scene) if explanation.is_read else None

    def _with(self, explanation: Prepared, scene: Scene) -> Scene:
        scene = replace(scene, explanation=explanation)
        frame = scene.draft(self._project.settings.lambda_).frame
        if frame is None or frame in scene.texts:
            return scene
        return replace(scene, texts={**scene.texts, frame: text_of(self._project, frame)})

    def _explain(self, scene: Scene, progress: Progress, *, afresh: bool = False) -> Prepared:
        # The engine takes longer to import than the window does to open.
        from framelink_gui.curation.ranking import ranker

        linker = ranker.project_linker(self._project, progress, may_download=False)
        for kept in () if afresh else list(self._kept):
            if kept.linker is linker and kept.case_frame == scene.review.case_frame:
                return kept
        explanation = ranker.explain(self._project, scene.item.id, progress, may_download=False)
        prepared = Prepared(explanation, linker)
        replace(scene, explanation=prepared).draft(linker.settings.lambda_).work_ahead()
        self._kept.appendleft(prepared)
        return prepared
