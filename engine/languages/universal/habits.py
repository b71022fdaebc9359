"""What a verb is seen with in active clauses, which settles the clauses that leave a case open."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.uses import GAP, OBJECT_GAP, Argument, Use, Voice, one_for_each_case

_TRANSITIVE_SHARE = 0.15
_MOSTLY = 0.5


class Habits:
    def __init__(
        self, subject: str, object_: str, uses: Iterable[Use], case_frames: Iterable[CaseFrame]
    ) -> None:
        self.subject, self.object = subject, object_
        self._fillers: dict[str, Counter[str]] = defaultdict(Counter)
        for case_frame in case_frames:
            for case, fillers in case_frame.cases.items():
                self._fillers[case].update(fillers)
        for use in uses:
            cases = {argument.case for argument in use.arguments}
            # A relative clause may lack its object only because that is the noun it modifies.
            if use.voice == Voice.ACTIVE and (object_ in cases or not cases & {GAP, OBJECT_GAP}):
                for argument in use.arguments:
                    self._fillers[argument.case][argument.filler.lemma] += 1

    @cached_property
    def totals(self) -> Counter[str]:
        return Counter({case: fillers.total() for case, fillers in self._fillers.items()})

    @property
    def transitive(self) -> bool | None:
        """None if the verb was never seen with a subject or an object."""
        total = self.totals[self.subject] + self.totals[self.object]
        return self.totals[self.object] > _TRANSITIVE_SHARE * total if total else None

    def seen(self, case: str, filler: str) -> float:
        return self._fillers[case][filler]

    def prefers_object(self, filler: str) -> bool:
        return self.seen(self.object, filler) > self.seen(self.subject, filler)

    def with_gap_filled(self, use: Use) -> tuple[Argument, ...]:
        """The noun that a relative clause modifies takes the case that the clause lacks, if any."""
        marked = {argument.case for argument in use.arguments}
        return one_for_each_case([
            argument if case == argument.case else replace(argument, case=case)
            for argument in use.arguments
            if (case := self._case(argument, marked))
        ])  # fmt: skip

    def _case(self, argument: Argument, marked: set[str]) -> str | None:
        if argument.case not in (GAP, OBJECT_GAP):
            return argument.case
        may_be_object = self.transitive is not False and marked.isdisjoint((self.object, "ccomp"))
        if argument.case == OBJECT_GAP or self.subject in marked:
            return self.object if may_be_object else None
        as_subject, as_object = (
            self.seen(c, argument.filler.lemma) for c in (self.subject, self.object)
        )
        if as_subject == as_object:
            as_subject, as_object = _MOSTLY * self.totals[self.subject], self.totals[self.object]
        return self.object if may_be_object and as_object > as_subject else self.subject
