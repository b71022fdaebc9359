"""A decision as a record of named fields, whichever file holds it."""

import math
import re
from contextlib import suppress
from datetime import UTC, date, datetime
from enum import StrEnum
from typing import Any, TypeVar

from engine.formats.case_frames.case_names import clean_roles
from engine.formats.files.records import (
    BadRecord,
    clean_text,
    field_name,
    free_text,
    is_blank,
    optional_text,
    shown,
)
from engine.lexicon.link import Decision, Match, Origin, Verdict

PROVENANCE = ("annotator", "time", "note", "method", "score", "origin", "batch", "id")
LINEAGE = ("revision", "supersedes")

_Choice = TypeVar("_Choice", bound=StrEnum)
_SPREADSHEET_DATE = re.compile(r"(\d{1,4})([./-])(\d{1,2})\2(\d{1,4})(?:[ T]+(\d{1,2})(:.*))?")


def provenance_of(decision: Decision) -> dict[str, Any]:
    return {name: getattr(decision, name) for name in (*PROVENANCE, *LINEAGE)}


def decision_from(fields: dict[str, Any]) -> Decision:
    """Check and normalise a record keyed by ``field_name``; raises ``BadRecord``."""
    case_frame = clean_text(fields.get("caseframe"), '"case_frame"')
    verdict = _choice(Verdict, fields.get("verdict"), '"verdict"')
    frame = optional_text(fields.get("frame"), '"frame"')
    if frame is None and verdict in (Verdict.APPROVED, Verdict.REJECTED):
        raise BadRecord(f'the verdict {verdict} needs a "frame"')
    if frame is not None and verdict is Verdict.NO_FRAME:
        raise BadRecord(f"the verdict is no-frame, yet the frame {shown(frame)} is given")
    note, origin, kind = fields.get("note"), fields.get("origin"), fields.get("match")
    match = Match.CLOSE if is_blank(kind) else _choice(Match, kind, '"match"')
    return Decision(
        case_frame,
        verdict,
        frame,
        clean_roles(fields.get("roles")),
        note="" if note is None else free_text(note, '"note"'),
        id=optional_text(fields.get("id"), '"id"') or "",
        annotator=optional_text(fields.get("annotator"), '"annotator"') or "",
        time=_time(fields.get("time")),
        batch=optional_text(fields.get("batch"), '"batch"') or "",
        origin=None if is_blank(origin) else _choice(Origin, origin, '"origin"'),
        method=optional_text(fields.get("method"), '"method"'),
        score=_score(fields.get("score")),
        match=match if verdict is Verdict.APPROVED else Match.CLOSE,
        revision=optional_text(fields.get("revision"), '"revision"') or "",
        supersedes=_supersedes(fields.get("supersedes")),
    )


def _supersedes(value: Any) -> tuple[str, ...] | None:
    if value is None:
        return None
    if not isinstance(value, list):
        raise BadRecord(f'"supersedes" must be a list of ids, not {shown(value)}')
    return tuple(clean_text(each, 'an id in "supersedes"') for each in value)


def _choice(choices: type[_Choice], value: Any, what: str) -> _Choice:
    written = field_name(clean_text(value, what))
    for choice in choices:
        if field_name(choice.value) == written:
            return choice
    raise BadRecord(f"{what} must be one of {', '.join(choices)}, not {shown(value)}")


def _score(value: Any) -> float | None:
    if is_blank(value):
        return None
    try:
        score = float(str(value).replace(",", "."))
    except ValueError:
        score = math.nan
    if not math.isfinite(score):
        raise BadRecord(f'"score" must be a number, not {shown(value)}')
    return score


def _time(value: Any) -> str:
    """ISO 8601 in UTC, where a time with no zone is taken to be. A date alone stays a date."""
    if is_blank(value):
        return ""
    if isinstance(value, date):  # a workbook holds a date as its midnight
        value = value.isoformat().removesuffix("T00:00:00")
    text = clean_text(value, '"time"')
    try:
        with suppress(ValueError):
            return date.fromisoformat(_year_first(text)).isoformat()
        moment = datetime.fromisoformat(_year_first(text))
        if re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:[\d.]+(Z|\+00:00)", text):
            return text
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC).isoformat()
    except (ValueError, OverflowError):
        raise BadRecord(f'"time" must be like 2024-03-31T09:30:00Z, not {shown(text)}') from None


def _year_first(text: str) -> str:
    if not (match := _SPREADSHEET_DATE.fullmatch(text)):
        return text
    first, mark, second, third, hour, rest = match.groups()
    if len(first) == 4:
        year, month, day = first, second, third
    elif mark == "." or int(first) > 12 or int(first) == int(second):
        day, month, year = first, second, third
    elif int(second) > 12:
        month, day, year = first, second, third
    else:
        raise BadRecord(f"the day and month of {shown(text)} could be swapped; put the year first")
    return f"{year}-{month:0>2}-{day:0>2}" + (f"T{hour:0>2}{rest}" if hour else "")
