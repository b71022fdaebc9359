"""Giving a Japanese verb's arguments the cases that they would have in a plain active clause."""

from dataclasses import replace

from engine.languages.japanese import grammar
from engine.languages.universal.habits import Habits
from engine.lexicon.uses import GAP, TOPIC, Argument, Use, Voice, one_for_each_case

_NI_SHARE = 0.2
_GAP_CASES = ("ga", "wo", "ni", "de")


def active_arguments(use: Use, habits: Habits) -> tuple[Argument, ...]:
    """An argument whose active case cannot be told is left out."""
    marked = {argument.case for argument in use.arguments}
    changes = _changes(use, marked, habits)
    arguments = []
    for argument in use.arguments:
        case: str | None = argument.case
        if case == TOPIC:
            case = _topic_case(argument, use.voice, marked, habits)
        elif case == GAP:
            case = _gap_case(argument, use.voice, marked, habits)
        if case and (case := changes.get(case, case)):
            arguments.append(argument if case == argument.case else replace(argument, case=case))
    return one_for_each_case(arguments)


def _topic_case(topic: Argument, voice: Voice, marked: set[str], habits: Habits) -> str | None:
    may_be_object = "wo" not in marked and bool(habits.transitive) and voice == Voice.ACTIVE
    if may_be_object and habits.prefers_object(topic.filler.lemma):
        return "wo"
    if "ga" not in marked:
        return "ga"
    # In 私は腹が立つ the person is a second subject.
    is_thing = not grammar.is_person(topic.filler)
    return "wo" if may_be_object and is_thing and "to" not in marked else None


def _gap_case(noun: Argument, voice: Voice, marked: set[str], habits: Habits) -> str | None:
    """The particle that the noun after a relative clause would have inside it."""
    has_subject = not marked.isdisjoint(("ga", TOPIC))
    if voice != Voice.ACTIVE:
        return None if has_subject else "ga"
    free = [case for case in _GAP_CASES if case not in marked]
    usual = max(free, key=lambda case: habits.seen(case, noun.filler.lemma), default="")
    if habits.seen(usual, noun.filler.lemma):
        return usual
    may_be_object = marked.isdisjoint(("wo", "to")) and habits.transitive is not False
    if has_subject:
        # Only the verb's habits tell 私が建てた家 from 私が住む家.
        is_unclear = habits.transitive is None and grammar.is_place(noun.filler)
        return "wo" if may_be_object and not is_unclear else None
    is_thing = not grammar.is_person(noun.filler)
    # 席を立つ makes 立つ transitive, yet 役に立つ本 has no object.
    mostly_has_one = habits.totals["wo"] >= max(habits.totals["ga"], 1)
    return "wo" if may_be_object and mostly_has_one and is_thing else "ga"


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
    takes_ni = habits.totals["ni"] > _NI_SHARE * sum(habits.totals[c] for c in ("ga", "wo", "ni"))
    if is_person:
        return None if takes_ni else "ga"
    return "ni" if takes_ni else None
