"""Links as a CSV file with a row for each, and reading such a table back as decisions."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from engine.formats.case_frames.case_names import is_known_case, normalise_case
from engine.formats.decisions.records import LINEAGE, PROVENANCE, decision_from
from engine.formats.exports.definitions import definition_records, own_work
from engine.formats.exports.links.judged import content_cell, from_json_cell, json_cell, judged_from
from engine.formats.exports.publication import Publication
from engine.formats.files.records import (
    BadRecord,
    at_line,
    clean_count,
    field_name,
    is_blank,
    shown,
)
from engine.formats.files.spreadsheet_cells import guarded, unguarded
from engine.formats.files.table import Table, open_table
from engine.languages.registry import profile_for
from engine.lexicon.link import Decision, Judged, Link, Verdict, aligned
from engine.progress import Progress

_LINK_COLUMNS = ("case_frame", "predicate", "frame")
_DECISION_COLUMNS = {name: "decision_id" if name == "id" else name for name in PROVENANCE}
_SOURCE_COLUMNS = ("project", "language", "framenet_release", "vector_space", "framelink_version")
_PROVENANCE_COLUMNS = ("verdict", *_DECISION_COLUMNS.values(), "decisions", *_SOURCE_COLUMNS)
_SENSE_COLUMNS = ("match", *LINEAGE, "sense", "content")
_CREDIT_COLUMNS = ("title", "authors", "licence")
_AFTER_CASES = (*_PROVENANCE_COLUMNS, *_SENSE_COLUMNS, "own_frames", *_CREDIT_COLUMNS)
_OWN_NAMES = {field_name(name) for name in (*_LINK_COLUMNS, *_AFTER_CASES)}
_VERBATIM = ("annotator", "note", "batch", "decision_id", "revision", "sense")
_CASE_PREFIX = "case:"
_CASE_MARK = re.compile(f"^{_CASE_PREFIX}", re.IGNORECASE)
_BETWEEN_DECISIONS = "|"


def write_csv(path: Path, publication: Publication) -> None:
    links, info, framenet = publication.links, publication.info, publication.framenet
    definitions = {
        frame.name: json_cell(definition_records([frame], framenet)) for frame in own_work(framenet)
    }
    cases = _cases(links, info.language)
    headings = [*_LINK_COLUMNS, *map(_case_heading, cases), *_AFTER_CASES]
    with path.open("w", encoding="utf-8-sig", newline="") as output:
        writer = csv.writer(output)
        writer.writerow(map(guarded, headings))
        for link in links:
            cells = [
                *(link.case_frame.id, link.case_frame.predicate, link.frame or ""),
                *(link.roles.get(case) or "" for case in cases),
                link.verdict,
                *(_joined(getattr(each, name) for each in link.decisions) for name in PROVENANCE),
                str(len(link.decisions)),
                *(getattr(info, name) for name in _SOURCE_COLUMNS),
                *_sense_cells(link),
                definitions.get(link.frame or "", ""),
                *(info.credits.get(name, "") for name in _CREDIT_COLUMNS),
            ]
            writer.writerow(
                guarded(cell, verbatim=heading in _VERBATIM)
                for heading, cell in zip(headings, cells, strict=True)
            )


def read_csv(path: Path, progress: Progress) -> Iterator[tuple[int, Decision, Judged | None]]:
    columns = dict.fromkeys((*_LINK_COLUMNS, *_AFTER_CASES), ())
    with open_table(path, columns, ("case_frame", "frame"), progress) as table:
        cases = _case_positions(table)
        for line, cells in table.rows:
            with at_line(path, line):
                fields = {name: _text(cell, name) for name, cell in table.fields(cells).items()}
                roles = {case: _text(cells[at]) for at, case in cases.items() if at < len(cells)}
                shared = {
                    "caseframe": fields["case_frame"],
                    "frame": fields["frame"],
                    "verdict": fields.get("verdict", Verdict.APPROVED.value),
                    "roles": {case: name for case, name in roles.items() if not is_blank(name)},
                }
                decisions = [_decision(shared | each) for each in _provenances(fields)]
                fields["content"] = from_json_cell(fields.get("content"), "content")
                judged = judged_from(fields, decisions[0].case_frame)
            yield from ((line, decision, judged) for decision in decisions)


def _sense_cells(link: Link) -> list[str]:
    matches = [decision.match for decision in link.decisions]
    superseded = [decision.supersedes for decision in link.decisions]
    match = _joined(matches) if len(set(matches)) > 1 else link.match
    return [
        match if link.verdict is Verdict.APPROVED else "",
        _joined(decision.revision for decision in link.decisions),
        _joined(None if ids is None else json_cell(ids) for ids in superseded),
        link.sense,
        content_cell(link.case_frame),
    ]


def _decision(fields: dict[str, Any]) -> Decision:
    supersedes = from_json_cell(fields.get("supersedes"), "supersedes")
    return decision_from(fields | {"supersedes": supersedes})


def _cases(links: Sequence[Link], language: str) -> list[str]:
    profile = profile_for(language)
    cases = set(profile.fixed_columns)
    for link in links:
        cases.update(profile.aligned_cases(link.case_frame), aligned(link.roles))
    return sorted(cases, key=profile.display_order)


def _case_heading(case: str) -> str:
    is_confusable = field_name(case) in _OWN_NAMES or _CASE_MARK.match(case)
    return _CASE_PREFIX + case if is_confusable else case


def _case_positions(table: Table) -> dict[int, str]:
    """Columns between frame and verdict, and any other that is plainly headed by a case."""
    frame = table.positions["frame"]
    between = range(*sorted((frame, table.positions.get("verdict", frame))))
    return {
        at: _CASE_MARK.sub("", unguarded(heading))
        for at, heading in enumerate(table.headings)
        if heading.isprintable() and heading and at not in table.positions.values()
        if at in between
        or _CASE_MARK.match(heading)
        or is_known_case(normalise_case(heading[:100]))
    }


def _text(cell: Any, column: str = "") -> Any:
    return unguarded(cell, verbatim=column in _VERBATIM) if isinstance(cell, str) else cell


def _joined(values: Iterable[Any]) -> str:
    """One decision's value as it is; several as a CSV row of their own."""
    texts = ["" if value is None else str(value) for value in values]
    if len(texts) == 1:
        return texts[0]
    row = io.StringIO()
    csv.writer(row, delimiter=_BETWEEN_DECISIONS).writerow(texts)
    return row.getvalue().removesuffix("\r\n")


def _provenances(fields: dict[str, Any]) -> list[dict[str, Any]]:
    stated = fields.get("decisions")
    count = 1 if is_blank(stated) else clean_count(stated, "the number of decisions")
    cells = {name: fields.get(column, "") for name, column in _DECISION_COLUMNS.items()}
    cells |= {name: fields.get(name, "") for name in ("match", *LINEAGE)}
    if count <= 1:
        return [cells]
    shared = {} if _BETWEEN_DECISIONS in str(cells["match"]) else {"match": cells.pop("match")}
    lists = {name: _split(cell, count) for name, cell in cells.items() if cell != ""}
    rows = zip(*lists.values(), strict=True)
    return [shared | dict(zip(lists, row, strict=True)) for row in rows] or [shared]


def _split(cell: Any, count: float) -> list[str]:
    rows = list(csv.reader(io.StringIO(str(cell), newline=None), delimiter=_BETWEEN_DECISIONS))
    if len(rows) != 1 or len(rows[0]) != count:
        raise BadRecord(
            f"the row holds {count} decisions, so {shown(cell)} needs {count} values "
            f"with {_BETWEEN_DECISIONS} between them"
        )
    return rows[0]
