"""What an evaluation found, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.evaluation import measures
from engine.evaluation.measures import Calibration, Mistake, Outcome, RoleScores, Share
from engine.evaluation.significance import Comparison
from engine.lexicon.settings import Settings


@dataclass(frozen=True, slots=True)
class Scores:
    recall: dict[int, Share]
    roles: RoleScores
    """Over the occurrences whose frame ranked first."""
    roles_frame_given: RoleScores

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Scores":
        return cls(
            measures.recall(outcomes),
            measures.role_scores(outcomes, frame_given=False),
            measures.role_scores(outcomes, frame_given=True),
        )


@dataclass(frozen=True, slots=True)
class LambdaPoint:
    lambda_: float
    recall_at_1: float
    role_accuracy: float | None


@dataclass(frozen=True, slots=True)
class TunedSetting:
    """A row of the paper's Tables 2 and 3."""

    name: str
    lambdas: tuple[float, ...]
    """For each half of the verbs, the λ that was best on the other; empty if λ plays no part."""
    scores: Scores


@dataclass(frozen=True, slots=True)
class Report:
    settings: Settings
    cases: tuple[str, ...]
    """The gold's cases, in display order."""
    verbs: int
    skipped: int
    """Gold occurrences that were left out because their case frame is unknown."""
    folds: int
    """Of cross-validation by verb; 0 if no gold label was used in fitting."""
    may_have_seen_gold: bool
    """The ranker's shipped weights were fitted on gold links of this language."""
    scores: Scores
    polysemous_recall: dict[int, Share]
    calibration: Calibration | None
    mistakes: tuple[Mistake, ...]
    lambda_curve: tuple[LambdaPoint, ...] = ()
    tuned: tuple[TunedSetting, ...] = ()
    comparisons: tuple[Comparison, ...] = ()

    @property
    def occurrences(self) -> int:
        return self.scores.recall[1].total
