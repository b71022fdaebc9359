"""What an export says of a sense's content, so that a later import can find the sense again."""

import json
from collections import Counter
from dataclasses import replace
from typing import Any

from engine.formats.case_frames.jsonl import from_record, to_record
from engine.formats.files.records import BadRecord, is_blank, optional_text, shown
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.link import Judged

FILLERS_A_CASE = 30
MAX_CELL_CHARACTERS = 16_000
"""Half of Excel's limit, since it counts a character outside the BMP as two."""


def content_of(case_frame: CaseFrame, fillers: int = FILLERS_A_CASE) -> dict[str, Any]:
    """The case frame's JSON Lines record, with its commonest fillers and no id or examples."""
    cases = {
        case: dict(Counter(counts).most_common(fillers))
        for case, counts in case_frame.cases.items()
    }
    record = to_record(replace(case_frame, cases=cases, frequency=case_frame.uses, examples=()))
    del record["id"], record["predicate"]
    return record


def content_cell(case_frame: CaseFrame) -> str:
    """The content as JSON, with as many fillers as a spreadsheet's cell holds."""
    for fillers in range(FILLERS_A_CASE, 0, -1):
        if len(cell := json_cell(content_of(case_frame, fillers))) <= MAX_CELL_CHARACTERS:
            return cell
    return ""


def json_cell(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def from_json_cell(cell: Any, column: str) -> Any:
    """What ``json_cell`` wrote, or None for an empty cell; raises ``BadRecord``."""
    if is_blank(cell):
        return None
    try:
        return json.loads(str(cell))
    except (ValueError, RecursionError):
        raise BadRecord(
            f"the {column} cell {shown(cell)} is not as it was exported; restore it or empty it"
        ) from None


def judged_from(fields: dict[str, Any], case_frame: str) -> Judged | None:
    """The sense that a record keyed by ``field_name`` was decided on, if it says."""
    content = fields.get("content")
    if content is None:
        return None
    if not isinstance(content, dict):
        raise BadRecord(f'"content" must be an object with "cases", not {shown(content)}')
    predicate = optional_text(fields.get("predicate"), '"predicate"')
    names = {"id": case_frame, "predicate": predicate or case_frame.rsplit(":", 1)[0]}
    sense = optional_text(fields.get("sense"), '"sense"') or ""
    return Judged(sense, from_record(content | names))
