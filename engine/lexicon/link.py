"""What annotators say about a case frame, and the links that follow from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from engine.lexicon.case_frame import CaseFrame

Roles = Mapping[str, str | None]
"""Case name to FE name; None, or no entry, leaves the case unaligned."""


class Verdict(StrEnum):
    APPROVED = "approved"
    REJECTED = "rejected"
    NO_FRAME = "no-frame"
    UNSURE = "unsure"


class Match(StrEnum):
    """How an approved frame stands to the sense."""

    EXACT = "exact"
    CLOSE = "close"
    BROAD = "broad"
    """The frame is more general than the sense."""
    NARROW = "narrow"
    RELATED = "related"


class Origin(StrEnum):
    SINGLE = "single"
    BULK = "bulk"
    IMPORT = "import"
    ADJUDICATION = "adjudication"


@dataclass(frozen=True, slots=True)
class Decision:
    """A verdict on a case frame. A project fills in the provenance that is left empty."""

    case_frame: str
    verdict: Verdict
    frame: str | None = None
    roles: Roles = field(default_factory=dict)
    note: str = ""
    id: str = ""
    annotator: str = ""
    time: str = ""
    """ISO 8601, in UTC."""
    batch: str = ""
    """Shared by the decisions of one action."""
    origin: Origin | None = None
    method: str | None = None
    score: float | None = None
    """With ``method``, what the annotator was shown."""
    match: Match = Match.CLOSE
    revision: str = ""
    """Of the sense's content, as the annotator saw it."""
    supersedes: tuple[str, ...] | None = None
    """The ids of the decisions that it corrects; None where nothing but its time tells."""


@dataclass(frozen=True, slots=True)
class Link:
    """One row of an export: a verdict and the decisions, one an annotator, that agree on it."""

    case_frame: CaseFrame
    verdict: Verdict
    frame: str | None
    roles: Roles
    decisions: tuple[Decision, ...]
    sense: str = ""
    """The sense's permanent key."""

    @property
    def match(self) -> Match:
        return self.decisions[0].match if self.decisions else Match.CLOSE


@dataclass(frozen=True, slots=True)
class Judged:
    """What an export says about the sense that a decision was made on."""

    sense: str
    case_frame: CaseFrame
    """With its commonest fillers only."""


@dataclass(frozen=True, slots=True)
class GoldLink:
    """The right frame and roles for one occurrence of a case frame."""

    case_frame: str
    frame: str
    roles: Roles = field(default_factory=dict)


def aligned(roles: Roles) -> dict[str, str]:
    """The roles without their unaligned cases."""
    return {case: element for case, element in roles.items() if element}
