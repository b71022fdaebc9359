"""FrameLink's own case-frame format: JSON Lines."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from engine.formats.case_frames.case_names import normalise_case
from engine.formats.files.json_lines import fields_of, read_json_values, write_json_lines
from engine.formats.files.records import (
    BadRecord,
    Skips,
    are_clean_counts,
    clean_count,
    clean_text,
    free_text,
    is_blank,
    optional_text,
    shown,
)
from engine.lexicon.case_frame import CaseFrame, Example, Span
from engine.lexicon.uses import Voice
from engine.progress import Progress

_ESSENTIAL_FIELDS = {"id", "predicate", "cases", "frequency"}


def write_case_frames(path: Path, case_frames: Iterable[CaseFrame]) -> int:
    """Replace ``path`` with the case frames, and say how many there were."""
    return write_json_lines(path, map(to_record, case_frames))


def read_jsonl(path: Path, skips: Skips, progress: Progress) -> Iterator[tuple[int, CaseFrame]]:
    for line, value in read_json_values(path, progress):
        try:
            yield line, from_record(value)
        except BadRecord as fault:
            skips.add(line, fault)


def to_record(case_frame: CaseFrame) -> dict[str, Any]:
    record: dict[str, Any] = {"id": case_frame.id, "predicate": case_frame.predicate}
    if case_frame.frequency is not None:
        record["frequency"] = case_frame.frequency
    record["cases"] = {case: dict(fillers) for case, fillers in case_frame.cases.items()}
    optional = {
        "base": case_frame.base,
        "fixed": dict(case_frame.fixed),
        "estimated": sorted(case_frame.estimated),
        "examples": [example_record(example) for example in case_frame.examples],
    }
    return record | {key: value for key, value in optional.items() if value}


def example_record(example: Example) -> dict[str, Any]:
    record = {
        "text": example.text,
        "target": list(example.target),
        "arguments": {case: list(span) for case, span in example.arguments.items()},
    }
    optional = {
        "fillers": dict(example.fillers),
        "heads": {case: list(span) for case, span in example.heads.items()},
        "voice": "" if example.voice == Voice.ACTIVE else str(example.voice),
        "source": example.source,
    }
    return record | {key: value for key, value in optional.items() if value}


def from_record(record: Any) -> CaseFrame:
    """Check and normalise a record; raises ``BadRecord``."""
    fields = fields_of(record)
    frequency, examples = fields.get("frequency"), fields.get("examples") or []
    if not isinstance(examples, list):
        raise BadRecord(f'"examples" must be a list, not {shown(examples)}')
    essentials = (
        clean_text(fields.get("id"), '"id"'),
        clean_text(fields.get("predicate"), '"predicate"'),
        _cases(fields.get("cases")),
        None if is_blank(frequency) else clean_count(frequency, '"frequency"'),
    )
    if fields.keys() <= _ESSENTIAL_FIELDS:
        return CaseFrame(*essentials)
    return CaseFrame(
        *essentials,
        tuple(map(example_from_record, examples)),
        _words(fields.get("fixed"), '"fixed"'),
        optional_text(fields.get("base"), '"base"') or "",
        _case_names(fields.get("estimated")),
    )


def _cases(written: Any) -> dict[str, dict[str, float]]:
    if not isinstance(written, dict):
        raise BadRecord('"cases" must be an object such as {"ga": {"母": 30}}')
    cases: dict[str, dict[str, float]] = {}
    for case, fillers in written.items():
        if not isinstance(fillers, dict):
            raise BadRecord(f"the case {shown(case)} must be an object of fillers and their counts")
        if not fillers:
            continue
        name = normalise_case(case)
        if name not in cases and are_clean_counts(fillers):
            cases[name] = fillers
            continue
        counts = cases[name] = dict(cases.get(name, {}))
        for filler, count in fillers.items():
            word = clean_text(filler, "a filler")
            try:
                counts[word] = counts.get(word, 0) + clean_count(count, "the count")
            except BadRecord as fault:
                raise BadRecord(f"{fault}, for the filler {shown(word)}") from None
    return cases


def example_from_record(record: Any) -> Example:
    """Check and normalise a record; raises ``BadRecord``."""
    fields = fields_of(record)
    text = free_text(fields.get("text"), 'an example\'s "text"')
    source = fields.get("source")
    return Example(
        text,
        _span(fields.get("target"), text),
        _spans(fields.get("arguments"), text, 'an example\'s "arguments"'),
        _words(fields.get("fillers"), 'an example\'s "fillers"'),
        _spans(fields.get("heads"), text, 'an example\'s "heads"'),
        (optional_text(fields.get("voice"), 'an example\'s "voice"') or Voice.ACTIVE).lower(),
        "" if is_blank(source) else free_text(source, 'an example\'s "source"'),
    )


def _case_names(written: Any) -> frozenset[str]:
    if written and not isinstance(written, list):
        raise BadRecord(f'"estimated" must be a list of cases, not {shown(written)}')
    return frozenset(normalise_case(clean_text(case, "a case name")) for case in written or ())


def _words(written: Any, what: str) -> dict[str, str]:
    if not written:
        return {}
    if not isinstance(written, dict):
        raise BadRecord(f"{what} must be an object of cases and words, not {shown(written)}")
    what = f"a word of {what}"
    return {normalise_case(case): clean_text(word, what) for case, word in written.items()}


def _spans(written: Any, text: str, what: str) -> dict[str, Span]:
    if written and not isinstance(written, dict):
        raise BadRecord(f"{what} must be an object of cases and spans")
    return {normalise_case(case): _span(span, text) for case, span in (written or {}).items()}


def _span(value: Any, text: str) -> Span:
    if isinstance(value, (list, tuple)) and len(value) == 2:  # several times quicker than a match
        start, end = value
        if type(start) is type(end) is int and 0 <= start <= end <= len(text):
            return start, end
    raise BadRecord(f"an example's span must be [start, end] within its text, not {shown(value)}")
