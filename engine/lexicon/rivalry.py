"""Edits of one sense that were made in ignorance of each other, and disagree."""

from itertools import combinations

from engine.lexicon.edits import REPAIRS, Repair
from engine.lexicon.link import Origin
from engine.lexicon.log import Entry, Knowledge

_TAKING = (Repair.SPLIT, Repair.MOVE, Repair.DROP)


def rival_edits(entries: list[Entry], knowledge: Knowledge) -> tuple[Entry, ...]:
    """Among entries in effect. An edit or a ruling that knew both of a pair has settled it."""
    edits = [entry for entry in entries if entry.kind in REPAIRS]
    judges = edits + [entry for entry in entries if entry.origin == Origin.ADJUDICATION]
    rivals = {
        entry.id
        for pair in combinations(edits, 2)
        if _disagree(*pair)
        and not any(
            all(judge is e or (judge.supersedes and knowledge.knew(judge, e)) for e in pair)
            for judge in judges
        )
        for entry in pair
    }
    return tuple(entry for entry in edits if entry.id in rivals)


def _disagree(one: Entry, other: Entry) -> bool:
    kinds = {one.kind, other.kind}
    if kinds == {Repair.RENAME}:
        return one.data["predicate"] != other.data["predicate"]
    if kinds == {Repair.SETTLE}:
        return one.targets != other.targets
    if Repair.DISCARD in kinds:
        return not kinds.isdisjoint((Repair.SPLIT, Repair.MOVE, Repair.JOIN, Repair.RENAME))
    if kinds <= set(_TAKING) and kinds != {Repair.DROP}:
        return _overlap(one, other) and _claim(one) != _claim(other)
    return False


def _claim(edit: Entry) -> tuple[object, ...]:
    data = edit.data
    return edit.kind, data["case"], set(data["fillers"]), set(data["uses"]), data.get("other")


def _overlap(one: Entry, other: Entry) -> bool:
    a, b = one.data, other.data
    if a["case"] and a["case"] == b["case"]:
        return not (a["fillers"] and b["fillers"] and set(a["fillers"]).isdisjoint(b["fillers"]))
    return not set(a["uses"]).isdisjoint(b["uses"])
