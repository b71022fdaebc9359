"""Decisions files: JSON Lines, or FrameLink's own CSV and JSON exports."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine.errors import InputError
from engine.formats.decisions.records import decision_from
from engine.formats.exports.links.csv_file import read_csv
from engine.formats.exports.links.json_file import FORMAT_VERSION
from engine.formats.exports.links.judged import judged_from
from engine.formats.files.json_lines import fields_of, read_json_values
from engine.formats.files.kinds import kind_of
from engine.formats.files.records import BadRecord, at_line, clean_count, shown
from engine.lexicon.link import Decision, Judged, Verdict
from engine.progress import SILENT, Progress


def read_judged_decisions(
    path: Path, progress: Progress = SILENT
) -> Iterator[tuple[int, Decision, Judged | None]]:
    """Each decision with its line and its sense. A bad record raises; none is skipped."""
    if path.name.lower().endswith(".sssom.tsv") or (kind := kind_of(path)) == "xml":
        raise InputError(path, "decisions are read from JSON Lines, or from a CSV or JSON export")
    return read_csv(path, progress) if kind == "table" else _read_json(path, progress)


def _read_json(path: Path, progress: Progress) -> Iterator[tuple[int, Decision, Judged | None]]:
    defaults: dict[str, Any] = {}
    line = 0
    for line, value in read_json_values(path, progress, within="links"):
        with at_line(path, line):
            fields = fields_of(value)
            if fields.get("links") == [] and "caseframe" not in fields:
                _check_version(fields.get("formatversion", FORMAT_VERSION))
                defaults = {"verdict": Verdict.APPROVED.value}
                continue
            provenance = fields.get("provenance") or [{}]
            records = provenance if isinstance(provenance, list) else [provenance]
            decisions = [decision_from(defaults | fields | fields_of(each)) for each in records]
            judged = judged_from(fields, decisions[0].case_frame)
        yield from ((line, decision, judged) for decision in decisions)
    if not line:
        raise InputError(path, "holds no decisions")


def _check_version(version: Any) -> None:
    if clean_count(version, "the format version") != FORMAT_VERSION:
        raise BadRecord(f"this export has format version {shown(version)}; update FrameLink")
