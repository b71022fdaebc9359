"""A way to divide a case frame, small enough to keep and to ship."""

import json
from dataclasses import asdict, dataclass

from engine.lexicon.case_frame import CaseFrame
from engine.senses.counts import Selection, divided


@dataclass(frozen=True, slots=True)
class Division:
    case: str
    leaving: tuple[tuple[str, ...], ...]
    """The fillers of each new sense; all others stay."""
    weight: float = 0.0
    """0 to 1: how mixed the case frame looks."""

    def parts(self, whole: CaseFrame) -> list[CaseFrame]:
        """What stays, then each new sense, as splitting them off in turn leaves them."""
        parts = []
        for fillers in self.leaving:
            whole, part = divided(whole, Selection(self.case, frozenset(fillers)))
            parts.append(part)
        return [whole, *parts]

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> "Division":
        record = json.loads(text)
        return cls(record["case"], tuple(map(tuple, record["leaving"])), record["weight"])
