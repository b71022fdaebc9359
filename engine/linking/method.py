"""What a ranking method provides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from engine.arrays import Floats
from engine.lexicon.case_frame import CaseFrame
from engine.linking.cases import CaseTable
from engine.linking.elements import ElementTable
from engine.linking.roles.model import RoleModel
from engine.linking.scoring import Survey
from engine.progress import Progress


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

    def sides(self, cases: CaseTable) -> tuple[Floats, Floats]:
        """A survey's ``sides`` and ``weights``."""

    def survey(self, case_frames: Sequence[CaseFrame], count: int, progress: Progress) -> Survey:
        """With ``count`` candidates for each case frame."""

    def account(self, case_frame: CaseFrame, count: int) -> Account: ...

    def texts(self, case_frames: Sequence[CaseFrame]) -> list[str]:
        """What it embeds besides verbs and fillers."""
