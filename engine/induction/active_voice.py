"""Giving a Japanese verb's arguments the cases that they would have in a plain active clause."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from engine.induction.japanese_grammar import AGENT_CASE
from engine.induction.uses import TOPIC, Argument, Use, Voice, one_for_each_case

_TRANSITIVE_SHARE = 0.15


@dataclass(frozen=True)
class Habits:
    """The subjects and objects that a verb is seen with where particles leave no doubt."""

    subjects: Mapping[str, float]
    objects: Mapping[str, float]
    transitive: bool | None
    """None if the verb was never seen with either."""

    @classmethod
    def of_counts(cls, subjects: Mapping[str, float], objects: Mapping[str, float]) -> "Habits":
        with_object = sum(objects.values())
        total = with_object + sum(subjects.values())
        return cls(subjects, objects, with_object > _TRANSITIVE_SHARE * total if total else None)

    @classmethod
    def of_uses(cls, uses: Iterable[Use]) -> "Habits":
        seen: dict[str, Counter[str]] = {"ga": Counter(), "wo": Counter()}
        for use in uses:
            for argument in use.arguments:
                if argument.case in seen and use.voice == Voice.ACTIVE:
                    seen[argument.case][argument.filler.lemma] += 1
        return cls.of_counts(seen["ga"], seen["wo"])

    def prefers_object(self, filler: str) -> bool:
        return self.objects.get(filler, 0) > self.subjects.get(filler, 0)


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
            # 雨に降られる and 財布を盗まれる have a subject that the active clause lacks. に may be
            # the agent or the verb's own (東京に置かれる), so it stays only beside によって.
            is_direct = not has_object and habits.transitive is not False
            ni = "ni" if AGENT_CASE in marked else None
            return {"ga": "wo" if is_direct else None, "ni": ni, AGENT_CASE: "ga"}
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
