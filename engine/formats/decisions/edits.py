"""The records of an edits file that repair senses."""

import re
from collections.abc import Mapping
from typing import Any

from engine.formats.case_frames.case_names import normalise_case
from engine.formats.files.records import BadRecord, clean_text, is_blank, optional_text, shown
from engine.lexicon.edits import Add, Discard, Drop, Edit, Join, Move, Rename, Restore, Split

ACTIONS = ("split", "move", "join", "rename", "drop", "discard", "restore", "add")
_SELECTING = {"action", "caseframe", "case", "fillers", "uses", "note", "comment"}


def edit_from(action: str, fields: Mapping[str, Any]) -> Edit:
    """Check and normalise a record keyed by ``field_name``; raises ``BadRecord``."""
    if action == "join":
        return Join(_names(fields.get("caseframes"), '"case_frames"'))
    if action == "add":
        return Add(clean_text(fields.get("predicate"), '"predicate"'), _cases(fields.get("cases")))
    id = clean_text(fields.get("caseframe"), '"case_frame"')
    if action == "discard":
        if any(fields.get(key) for key in ("case", "fillers", "uses")):
            raise BadRecord('discard takes a whole case frame; "drop" takes a case or fillers')
        return Discard(id)
    if action == "rename":
        predicate = clean_text(fields.get("predicate"), '"predicate"')
        return Rename(id, predicate, _fixed(fields.get("fixed")))
    case = optional_text(fields.get("case"), '"case"')
    fillers, uses = _names(fields.get("fillers"), '"fillers"'), _names(fields.get("uses"), '"uses"')
    chosen = normalise_case(case) if case else "", fillers, uses
    if action == "split":
        return Split(id, *chosen)
    if action == "move":
        return Move(id, clean_text(fields.get("to"), '"to"'), *chosen)
    # No fillers means the whole case, which a slip of the pen must not.
    if fields.get("fillers") == [] and not uses:
        raise BadRecord(f'"fillers" is empty; leave it out to {action} the whole case')
    if not fillers and not uses and (unknown := sorted(fields.keys() - _SELECTING)):
        raise BadRecord(f'{action} has no key {shown(unknown[0])}; fillers go under "fillers"')
    return Drop(id, *chosen) if action == "drop" else Restore(id, *chosen)


def _names(value: Any, what: str) -> tuple[str, ...]:
    if is_blank(value):
        return ()
    if isinstance(value, str):
        value = [name for name in re.split("[,;、，；]", value) if name.strip()]
    if not isinstance(value, list):
        raise BadRecord(f"{what} must be a list, not {shown(value)}")
    return tuple(clean_text(each, f"one of {what}") for each in value)


def _cases(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadRecord('"cases" must be an object such as {"wo": {"野菜": 3}} or {"wo": ["野菜"]}')
    return {
        case: fillers if isinstance(fillers, dict) else dict.fromkeys(_names(fillers, case), 1)
        for case, fillers in value.items()
    }


def _fixed(value: Any) -> dict[str, str] | None:
    if value is None:
        return None
    if not isinstance(value, dict):
        raise BadRecord(f'"fixed" must be an object such as {{"ni": "手"}}, not {shown(value)}')
    return {normalise_case(case): clean_text(word, "a fixed word") for case, word in value.items()}
