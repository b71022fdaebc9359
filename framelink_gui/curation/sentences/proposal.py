"""The reader's labels for one sentence."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.lexicon.labels import Basis, LabelledUse, following
from engine.lexicon.link import Roles

_CONFIDENT = 0.5


@dataclass(frozen=True, slots=True)
class Proposal:
    """What the reader makes of one sentence, knowing how its sense is ranked."""

    frame: str
    probability: float
    roles: Roles
    frames: Mapping[str, float]
    """The likeliest few."""
    link: str | None = None
    """The sense's approved frame. ``frame`` is another only if the sentence speaks against it."""

    def applied_to(self, use: LabelledUse) -> LabelledUse:
        return following(use, self.frame, self.roles, Basis.PROPOSED, self.probability)

    def contradicts(self, frame: str) -> bool:
        return self.frame != frame and (frame == self.link or self.probability >= _CONFIDENT)
