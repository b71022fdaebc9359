"""Case frames as a table with a row for each filler, in any order."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine.errors import InputError
from engine.formats.case_frames.case_names import normalise_case
from engine.formats.files.numerals import Numerals
from engine.formats.files.records import (
    BadRecord,
    Skips,
    at_line,
    clean_count,
    clean_text,
    optional_text,
    shown,
)
from engine.formats.files.table import open_table
from engine.lexicon.case_frame import CaseFrame
from engine.progress import Progress

MAX_ROWS = 20_000_000

_COLUMNS = {
    "id": ("case frame", "case frame id", "格フレーム", "格フレームID"),
    "predicate": ("verb", "述語", "動詞", "用言"),
    "case": ("slot", "格", "格助詞"),
    "filler": ("noun", "名詞", "格要素"),
    "frequency": ("count", "freq", "頻度"),
}
_REQUIRED = ("predicate", "case", "filler", "frequency")


class _Gathering:
    """Case frames in the making. Rows without an id make one case frame for each predicate."""

    def __init__(self) -> None:
        self.case_frames: dict[str, tuple[str, dict[str, dict[str, float]]]] = {}
        self._has_ids: dict[str, bool] = {}

    def add(self, fields: dict[str, Any], count: float) -> tuple[dict[str, float], str]:
        """Add a row, and say where its count is kept."""
        predicate = clean_text(fields["predicate"], "the predicate")
        case = normalise_case(clean_text(fields["case"], "the case"))
        written = fields["filler"]
        filler = clean_text(str(written) if type(written) is float else written, "the filler")
        given = optional_text(fields.get("id"), "the id")
        if self._has_ids.setdefault(predicate, bool(given)) != bool(given):
            raise BadRecord(f"some rows of {shown(predicate)} have an id and some have none")
        known, cases = self.case_frames.setdefault(given or f"{predicate}:1", (predicate, {}))
        if known != predicate:
            raise BadRecord(
                f"the id {shown(given)} is used for both {shown(known)} and {shown(predicate)}"
            )
        counts = cases.setdefault(case, {})
        counts[sys.intern(filler)] = counts.get(filler, 0) + count
        return counts, filler


def read_table(path: Path, skips: Skips, progress: Progress) -> Iterator[CaseFrame]:
    gathering = _Gathering()
    unsettled = []
    with open_table(path, _COLUMNS, _REQUIRED, progress) as table:
        numerals = Numerals(table.separator)
        for line, cells in table.rows:
            if skips.sound == MAX_ROWS:
                raise InputError(path, f"past the limit of {MAX_ROWS:,} rows; use JSON Lines", line)
            try:
                fields = table.fields(cells)
                number = numerals.plain(fields["frequency"])
                if number is None:
                    unsettled.append((line, fields["frequency"], *gathering.add(fields, 0)))
                else:
                    gathering.add(fields, clean_count(number, "the frequency"))
                skips.sound += 1
            except BadRecord as fault:
                skips.add(line, fault)
    for line, cell, counts, filler in unsettled:
        with at_line(path, line):
            counts[filler] += clean_count(numerals.settled(cell), "the frequency")
    for identifier, (predicate, cases) in gathering.case_frames.items():
        progress.check()
        yield CaseFrame(identifier, predicate, cases)
