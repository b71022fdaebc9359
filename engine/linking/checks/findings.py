"""What the checks read, and what they find."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from engine.lexicon.case_frame import CaseFrame, digest
from engine.linking.results import Ranking


@dataclass(frozen=True, slots=True)
class Approved:
    """An approved link."""

    case_frame: CaseFrame
    frame: str
    roles: Mapping[str, str]
    """The aligned cases only."""
    sense: str = ""
    ranking: Ranking | None = None
    in_bulk: bool = False
    """Nobody has approved it by itself."""
    mixed: float = 0.0
    shown: Mapping[str, int] = field(default_factory=dict)
    """By FE, the checked sentences of this frame that express it."""
    fits: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """By case and FE, the log odds from ``with_fits``."""


class Check(StrEnum):
    TWINS = "twins"
    ROLE = "role"
    SWAP = "swap"
    MISSING = "missing"
    REQUIRES = "requires"
    EXCLUDES = "excludes"
    BULK = "bulk"
    NEIGHBOUR = "neighbour"
    MIXED = "mixed"


@dataclass(frozen=True, slots=True)
class Finding:
    check: Check
    link: Approved
    cases: tuple[str, ...] = ()
    """Those of the link that are queried."""
    instead: str = ""
    """The FE or frame that the evidence points to, or that a rule names."""
    other: Approved | None = None
    """The link's twin, or a link that does otherwise."""
    count: int = 0
    """The other links, or the sentences, that speak for ``instead``."""
    share: float = 0.0
    """The twins' similarity, a case's share of the uses, or the ranker's trust in ``instead``."""

    @property
    def key(self) -> str:
        """The same in every copy of the project, for as long as what is queried stays as it is."""
        links = [self.link, self.other] if self.check == Check.TWINS and self.other else [self.link]
        about = sorted(f"{link.sense or link.case_frame.id} {link.frame}" for link in links)
        about += [f"{case} {self.link.roles.get(case)}" for case in self.cases]
        if self.check in (Check.MISSING, Check.REQUIRES):
            about.append(self.instead)
        return digest("\n".join([self.check, *about]))
