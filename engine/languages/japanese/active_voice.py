"""Giving a Japanese verb's arguments the cases that they would have in a plain active clause."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from engine.languages.japanese import grammar
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.uses import TOPIC, Argument, Use, Voice, one_for_each_case

_TRANSITIVE_SHARE = 0.15
_NI_SHARE = 0.2


@dataclass(frozen=True)
class Habits:
    """What a verb is seen with in active clauses, where particles leave no doubt."""

    fillers: Mapping[str, Mapping[str, float]]
    """Case to filler to count."""

    @classmethod
    def of_uses(cls, uses: Iterable[Use]) -> "Habits":
        seen: dict[str, Counter[str]] = defaultdict(Counter)
        for use in uses:
            for argument in use.arguments if use.voice == Voice.ACTIVE else ():
                seen[argument.case][argument.filler.lemma] += 1
        return cls(dict(seen))

    @classmethod
    def of_case_frames(cls, case_frames: Iterable[CaseFrame]) -> "Habits":
        seen: dict[str, Counter[str]] = defaultdict(Counter)
        for case_frame in case_frames:
            for case, fillers in case_frame.cases.items():
                seen[case].update(fillers)
        return cls(dict(seen))

    @cached_property
    def _totals(self) -> dict[str, float]:
        return {case: sum(self.fillers.get(case, {}).values()) for case in ("ga", "wo", "ni")}

    @property
    def transitive(self) -> bool | None:
        """None if the verb was never seen with a subject or an object."""
        total = self._totals["ga"] + self._totals["wo"]
        return self._totals["wo"] > _TRANSITIVE_SHARE * total if total else None

    @property
    def takes_ni(self) -> bool:
        return self._totals["ni"] > _NI_SHARE * sum(self._totals.values())

    def prefers_object(self, filler: str) -> bool:
        as_object, as_subject = (self.fillers.get(case, {}).get(filler, 0) for case in ("wo", "ga"))
        return as_object > as_subject


def active_arguments(use: Use, habits: Habits) -> tuple[Argument, ...]:
    """An argument whose active case cannot be told is left out."""
    marked = {argument.case for argument in use.arguments}
    changes = _changes(use, marked, habits)
    arguments = []
    for argument in use.arguments:
        case: str | None = argument.case
        if case == TOPIC:
            case = _topic_case(argument, use.voice, marked, habits)
        if case and (case := changes.get(case, case)):
            arguments.append(argument if case == argument.case else replace(argument, case=case))
    return one_for_each_case(arguments)


def _topic_case(topic: Argument, voice: Voice, marked: set[str], habits: Habits) -> str | None:
    may_be_object = "wo" not in marked and bool(habits.transitive) and voice == Voice.ACTIVE
    if may_be_object and habits.prefers_object(topic.filler.lemma):
        return "wo"
    if "ga" not in marked:
        return "ga"
    return "wo" if may_be_object and "to" not in marked else None


def _changes(use: Use, marked: set[str], habits: Habits) -> dict[str, str | None]:
    """Surface case to active case."""
    has_object = "wo" in marked
    match use.voice:
        case Voice.PASSIVE:
            # 雨に降られる and 財布を盗まれる have a subject that the active clause lacks.
            is_direct = not has_object and habits.transitive is not False
            ni = "ni" if grammar.AGENT_CASE in marked else _passive_ni(use, habits)
            return {"ga": "wo" if is_direct else None, "ni": ni, grammar.AGENT_CASE: "ga"}
        case Voice.CAUSATIVE if habits.transitive is False:
            return {"ga": None, "wo": "ga"}
        case Voice.CAUSATIVE:
            return {"ga": None, "ni": "ga" if has_object else None}
        case Voice.CAUSATIVE_PASSIVE:
            return {"ni": None}
        case Voice.POTENTIAL if not has_object and habits.transitive is not False:
            subjects = (a.filler.lemma for a in use.arguments if a.case in ("ga", TOPIC))
            return {"ga": "wo" if habits.prefers_object(next(subjects, "")) else None}
    return {}


def _passive_ni(use: Use, habits: Habits) -> str | None:
    """に is the agent in 母に切られる, a place in 机に置かれる, and unclear in 母に渡される."""
    is_person = any(a.case == "ni" and grammar.is_person(a.filler) for a in use.arguments)
    if is_person:
        return None if habits.takes_ni else "ga"
    return "ni" if habits.takes_ni else None
