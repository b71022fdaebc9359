"""A labelled use as ``annotate`` and the JSON Lines export of sentences write it."""

from typing import Any

from engine.lexicon.labels import Basis, LabelledUse, Part


def verb_record(use: LabelledUse, status: str | None) -> dict[str, Any]:
    """``status`` is that of the use's sense. A use with no sense has an empty ``case_frame``."""
    return {
        "predicate": use.predicate,
        "target": list(use.example.target),
        "fixed": [list(span) for span in use.fixed],
        "voice": use.example.voice,
        "case_frame": use.case_frame or None,
        "status": status,
        "frame": use.frame,
        "source": None if use.basis in (Basis.NONE, Basis.CONFLICT) else use.basis,
        "probability": use.probability,
        "checked_by": list(use.checked_by),
        "starred": use.starred,
        "arguments": [_argument_record(use, part) for part in use.labels.parts],
        "unexpressed": dict(use.labels.absent),
    }


def _argument_record(use: LabelledUse, part: Part) -> dict[str, Any]:
    start, end = part.span
    head = use.example.heads.get(part.case)
    return {
        "case": part.case or None,
        "element": part.element,
        "span": [start, end],
        "text": use.example.text[start:end],
        "head": list(head) if head and start <= head[0] and head[1] <= end else None,
    }
