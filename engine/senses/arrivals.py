"""What reaches a project for one verb: editions of its case frames, and attached sentences.

Arrivals never change, so that two projects merge by taking their union.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from engine.lexicon.case_frame import CaseFrame, digest

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def revision_of(case_frame: CaseFrame) -> str:
    """Names the content that a verdict is made on. The id and the sentences are no part of it."""
    cases = {case: dict(fillers) for case, fillers in case_frame.cases.items()}
    text = _canonical([case_frame.predicate, cases, case_frame.uses])
    # 3 and 3.0 are one count, whichever kind of file it came from.
    return digest(text.replace(".0,", ",").replace(".0}", "}").replace(".0]", "]"))


def key_of(id: str, revision: str) -> str:
    """The key of an imported sense: the same in every project that imported it."""
    return digest(f"{id} {revision}")


@dataclass(frozen=True, slots=True)
class Member:
    case_frame: CaseFrame
    """Under the id that the project gave it."""
    key: str
    continues: str = ""
    """A key of the sense that it was matched to."""
    vouched: bool = False
    """Its sentences show it to be that sense still, however its fillers are spelt."""
    absorbs: Sequence[str] = ()
    """The keys of further senses that were this one under other spellings of the verb."""


@dataclass(frozen=True)
class Arrival:
    verb: str
    members: tuple[Member, ...] = ()
    depth: int = 0
    """An edition is deeper than those it knew. An attachment takes its turn among the edits."""
    is_attachment: bool = False
    knew: tuple[str, ...] = ()
    """The ids of the editions that its members have been matched against."""
    replaces: tuple[str, ...] = ()
    """The keys of senses that give way to it, unless the log mentions them."""
    kin: tuple[str, ...] = ()
    """Earlier spellings of the verb, whose senses it may continue."""
    is_home: bool = field(default=True, compare=False)
    """Not brought by a merge. The ids of such arrivals come first, so a project keeps its own."""

    @cached_property
    def id(self) -> str:
        members = [
            [m.key, m.case_frame.id, m.continues, [e.id for e in m.case_frame.examples], *m.absorbs]
            for m in self.members
        ]
        rest = [self.depth, self.is_attachment, self.knew, self.replaces, self.kin]
        return digest(_canonical([self.verb, members, *rest]))

    @property
    def order(self) -> tuple[int, float, str]:
        """Of two editions that did not know each other, the better attested counts as later."""
        return self.depth, sum(member.case_frame.uses for member in self.members), self.id

    def has_met(self, other: "Arrival") -> bool:
        return other.id in self.knew or self.id in other.knew


def first_edition(verb: str, keyed: Iterable[tuple[str, CaseFrame]]) -> Arrival:
    members = (Member(case_frame, key) for key, case_frame in keyed)
    return Arrival(verb, tuple(sorted(members, key=lambda member: member.case_frame.id)))
