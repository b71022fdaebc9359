"""The link that the annotator is putting together, before any verdict. No Qt."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from engine.arrays import Floats
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Match, Roles, aligned
from engine.linking.results import AlignmentMatrix, Candidate, Ranking
from framelink_gui.ui.review.loading.prepared import Disputes, Prepared
from framelink_gui.ui.review.loading.stored import StoredExplanation

VIEWS = ("combined", "cosine", "frp", "reader")
MATCHES = (Match.CLOSE, Match.EXACT, Match.BROAD, Match.NARROW, Match.RELATED)
PLOTTED = 4
"""The frames that the λ plot always shows."""
_IN_SIGHT = 12
_ALWAYS_IN_MATRIX = 5


@dataclass(frozen=True)
class Draft:
    """Each change returns a new draft."""

    explanation: Prepared | StoredExplanation
    framenet: FrameNet
    lambda_: float
    chosen: str | None = None
    """The frame that the annotator picked; until then the draft follows the ranking."""
    rejected: frozenset[str] = frozenset()
    edited: Mapping[str, Roles] = field(default_factory=dict)
    """By frame, the roles that the annotator set."""
    wanted_view: str = VIEWS[0]
    active_case: int = 0
    match: Match = Match.CLOSE

    @property
    def cases(self) -> tuple[str, ...]:
        return tuple(self.explanation.cases)

    @cached_property
    def ranking(self) -> Ranking:
        return self.explanation.ranking(self.lambda_)

    @cached_property
    def frame(self) -> str | None:
        """None only when every candidate is rejected."""
        names = (candidate.frame for candidate in self.ranking.candidates)
        return self.chosen or next((name for name in names if name not in self.rejected), None)

    @cached_property
    def candidate(self) -> Candidate | None:
        if self.frame is None:
            return None
        listed = next((each for each in self.ranking.candidates if each.frame == self.frame), None)
        return listed or self.explanation.candidate(self.frame, self.lambda_)

    @property
    def score(self) -> float | None:
        """As shown; None for a frame that ranks last without one."""
        return (
            self.candidate.score if self.candidate and np.isfinite(self.candidate.score) else None
        )

    @cached_property
    def matrix(self) -> AlignmentMatrix | None:
        return self.explanation.matrix(self.frame) if self.frame else None

    @property
    def views(self) -> list[str]:
        return [view for view in VIEWS if self.matrix and view in self.matrix.views]

    @property
    def view(self) -> str:
        return self.wanted_view if self.wanted_view in self.views else "cosine"

    @property
    def proposed_roles(self) -> Roles:
        return self.candidate.roles if self.candidate else {}

    @property
    def roles(self) -> Roles:
        """What Approve saves. The view of the matrix never changes it."""
        return self.edited.get(self.frame or "", self.proposed_roles)

    @property
    def disputed(self) -> Disputes:
        if isinstance(self.explanation, Prepared) and "frp" in self.views:
            return self.explanation.disputed(self.frame)
        return {}

    @cached_property
    def columns(self) -> list[str | None]:
        """The matrix's columns: the proposed FEs, core ones, the rest by fit, and None last."""
        if self.matrix is None or self.frame is None:
            return []
        best = dict(zip(self.matrix.elements, self._fit().max(axis=0, initial=-9), strict=True))
        elements = self.framenet[self.frame].elements
        others = sorted((e.name for e in elements if not e.is_core), key=lambda name: -best[name])
        proposed = filter(None, map(self.proposed_roles.get, self.cases))
        core = (element.name for element in elements if element.is_core)
        return [*dict.fromkeys([*proposed, *core, *others]), None]

    @property
    def rows(self) -> list[int]:
        """The cases that the matrix shows. Of many, the rare ones need an FE or the cursor."""
        return [
            at
            for at, case in enumerate(self.cases)
            if at < _ALWAYS_IN_MATRIX or at == self.active_case or self.roles.get(case)
        ]

    def _fit(self) -> Floats:
        """(cases, elements) by the method's own measure, lowest where it has no value."""
        assert self.matrix is not None
        return np.nan_to_num(self.matrix.views[self.views[0]], nan=-9)

    def preferences(self, case: int) -> list[str | None]:
        """A case's FEs: the proposed one, the others from best to worst, then unaligned."""
        if self.matrix is None:
            return []
        proposed = self.proposed_roles.get(self.cases[case])
        order = np.argsort(-self._fit()[case], kind="stable")
        return list(dict.fromkeys([proposed, *(self.matrix.elements[at] for at in order), None]))

    def work_ahead(self) -> None:
        """Have the explanation work out what the first screen of this draft shows."""
        for candidate in self.ranking.candidates[:_IN_SIGHT]:
            self.explanation.evidence(candidate.frame, self.lambda_)
        for candidate in self.ranking.candidates[:PLOTTED]:
            self.explanation.curve(candidate.frame)
        self.explanation.leads(self.rejected)
        _ = self.disputed

    def same_link(self, other: "Draft") -> bool:
        return (self.frame, aligned(self.roles)) == (other.frame, aligned(other.roles))

    def by(self, explanation: Prepared | StoredExplanation, framenet: FrameNet) -> "Draft":
        """The annotator's choices over another ranking of the same sense."""
        return replace(self, explanation=explanation, framenet=framenet)

    def steadily_by(self, explanation: Prepared | StoredExplanation, framenet: FrameNet) -> "Draft":
        """As ``by``, but what was only proposed stays too."""
        draft = self.by(explanation, framenet)
        if self.frame is None or draft.same_link(self):
            return draft
        draft = draft.choose(self.frame)
        return replace(draft, edited={**draft.edited, self.frame: {**draft.roles, **self.roles}})

    def next_match(self) -> "Draft":
        return replace(self, match=MATCHES[(MATCHES.index(self.match) + 1) % len(MATCHES)])

    def choose(self, frame: str) -> "Draft":
        return replace(self, chosen=frame)

    def step_frame(self, step: int) -> "Draft":
        names = [candidate.frame for candidate in self.ranking.candidates]
        if not names:
            return self
        at = names.index(self.frame) + step if self.frame in names else 0
        return self.choose(names[min(max(at, 0), len(names) - 1)])

    def with_role(self, case: int, element: str | None) -> "Draft":
        """Set one case's FE and no other's: annotators may give two cases the same FE."""
        if self.frame is None or case >= len(self.cases):
            return self
        edited = {**self.edited, self.frame: {**self.roles, self.cases[case]: element}}
        return replace(self, chosen=self.frame, edited=edited, active_case=case)

    def next_best_role(self, case: int) -> "Draft":
        if case >= len(self.cases):
            return self
        return self._step_along(self.preferences(case), case, 1)

    def step_role(self, step: int) -> "Draft":
        """Move the active case's FE along the columns."""
        return self._step_along(self.columns, self.active_case, step) if self.cases else self

    def _step_along(self, elements: list[str | None], case: int, step: int) -> "Draft":
        if not elements:
            return self
        at = elements.index(self.roles.get(self.cases[case])) + step
        return self.with_role(case, elements[at % len(elements)])

    def step_case(self, step: int) -> "Draft":
        return replace(self, active_case=(self.active_case + step) % max(len(self.cases), 1))

    def reset_roles(self) -> "Draft":
        return replace(self, edited={k: v for k, v in self.edited.items() if k != self.frame})

    def next_view(self) -> "Draft":
        views = self.views or [self.view]
        return replace(self, wanted_view=views[(views.index(self.view) + 1) % len(views)])
