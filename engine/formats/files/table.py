"""Tables as spreadsheets save them: any separator, a title above the header, empty rows."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any

from engine.errors import InputError
from engine.formats.files.records import BadRecord, field_name, is_blank, shown
from engine.formats.files.text import ENCODINGS, MAX_LINE_CHARACTERS, read_lines
from engine.formats.files.workbook import Rows, is_workbook, open_sheets
from engine.progress import Progress

HEADER_SEARCH_ROWS = 100
EXCEL_ENCODINGS = (*ENCODINGS, "cp1251", "cp1253", "cp1254", "cp850", "cp852", "mac-roman")
"""Other files are not tried in these: nearly any bytes are valid in them, damaged UTF-8 too."""

_SEPARATORS = ",\t;| "
_TOTAL_LABELS = {"total", "totals", "grandtotal", "sum", "summe", "gesamt", "合計", "総計", "計"}
_EXCEL_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#NUM!"}

csv.field_size_limit(MAX_LINE_CHARACTERS)

Columns = Mapping[str, Sequence[str]]
"""Each column's name, with the other headings that mean the same."""


@dataclass(frozen=True)
class Table:
    headings: list[str]
    positions: dict[str, int]
    """Where each column that was asked for stands."""
    rows: Rows
    """What follows the header, without empty rows, repeated headers, comments or totals."""
    separator: str | None
    """None for a workbook."""

    def fields(self, cells: list[Any]) -> dict[str, Any]:
        """A row's cells by column name; raises ``BadRecord`` if they do not fit the header."""
        width = len(self.headings)
        if self.separator and len(cells) > width and not all(map(is_blank, cells[width:])):
            raise BadRecord(
                f"the row has {len(cells)} cells but the header has {width}; "
                f"put quotes around any cell that holds {self.separator!r}"
            )
        if not _EXCEL_ERRORS.isdisjoint(cells):
            for name, at in self.positions.items():
                if at < len(cells) and cells[at] in _EXCEL_ERRORS:
                    raise BadRecord(f"the {name} is the spreadsheet error {cells[at]}")
        return {name: cells[at] if at < len(cells) else "" for name, at in self.positions.items()}


@contextmanager
def open_table(
    path: Path, columns: Columns, required: Sequence[str], progress: Progress
) -> Iterator[Table]:
    """Find the first row that names every ``required`` column, and read on from there."""
    with ExitStack() as stack:
        if is_workbook(path):
            sheets = stack.enter_context(open_sheets(path, progress))
            tops = {name: list(islice(rows, HEADER_SEARCH_ROWS)) for name, rows in sheets.items()}
            name, line, headings = _find_header(path, tops, columns, required)
            if len(sheets) > 1:
                progress.note(f"Read only the sheet {name!r} of {path.name}")
            separator, rows = None, chain(tops[name][line:], sheets[name])
        else:
            lines = read_lines(path, progress, EXCEL_ENCODINGS)
            top = list(islice(lines, HEADER_SEARCH_ROWS))
            tops = {
                mark: [(at, split_line(text, mark)) for at, text in top] for mark in _SEPARATORS
            }
            separator, line, headings = _find_header(path, tops, columns, required)
            rows = chain(_split_rows(path, chain(top[line:], lines), line, separator))
        positions = _positions(path, line, headings, columns)
        body = _body(path, rows, headings, [positions[name] for name in required], progress)
        yield Table(headings, positions, body, separator)


def split_line(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _find_header(
    path: Path,
    tops: Mapping[str, list[tuple[int, list[Any]]]],
    columns: Columns,
    required: Sequence[str],
) -> tuple[str, int, list[str]]:
    """The reading of the file (a sheet or a separator) that has the header, its line and cells."""
    nearest: tuple[Sequence[str], int | None] = (required, None)
    for reading, rows in tops.items():
        for line, cells in rows:
            named = {field_name(str(cell)) for cell in cells}
            missing = [name for name in required if named.isdisjoint(_spellings(name, columns))]
            if not missing:
                return reading, line, [str(cell).strip() for cell in cells]
            if len(missing) < len(nearest[0]):
                nearest = (missing, line)
    missing_names, at = nearest
    if not any(str(cell).strip() for rows in tops.values() for _, row in rows for cell in row):
        raise InputError(path, "the file is empty")
    if at is None:
        raise InputError(path, f"no header row names the columns {', '.join(required)}", 1)
    cause = f"the header lacks {', '.join(missing_names)}; it needs {', '.join(required)}"
    raise InputError(path, cause, at)


def _spellings(name: str, columns: Columns) -> list[str]:
    return [field_name(spelling) for spelling in (name, *columns[name])]


def _positions(path: Path, line: int, headings: list[str], columns: Columns) -> dict[str, int]:
    named = [field_name(heading) for heading in headings]
    positions = {}
    for name in columns:
        if found := next((each for each in _spellings(name, columns) if each in named), None):
            if named.count(found) > 1:
                raise InputError(path, f"two columns are headed {shown(found)}", line)
            positions[name] = named.index(found)
    return positions


def _split_rows(path: Path, lines: Iterable[tuple[int, str]], above: int, separator: str) -> Rows:
    texts = (text.rstrip(" ") + "\n" if separator == " " else text + "\n" for _, text in lines)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    start = above + 1
    try:
        for cells in reader:
            yield start, cells
            start = above + reader.line_num + 1
    except csv.Error as error:
        cause = "a quotation mark in this row is not closed, or text follows the closing one"
        raise InputError(path, cause, start) from error


def _body(
    path: Path, rows: Rows, headings: list[str], required: list[int], progress: Progress
) -> Rows:
    first = min(required)
    after_gap = False
    for line, cells in rows:
        if len(cells) > max(required) and all(cells[at] for at in required):
            is_usual = str(cells[first]).strip() not in ("", headings[first])
            if is_usual:
                after_gap = False
                yield line, cells
                continue
        filled = [text for cell in cells if (text := str(cell).strip())]
        if not filled or filled == [heading for heading in headings if heading]:
            after_gap = not filled
        elif _is_remark(filled, after_gap):
            progress.note(f"{path.name}, line {line}: ignored {shown(filled[0])}, which is no data")
        else:
            yield line, cells


def _is_remark(filled: list[str], after_gap: bool) -> bool:
    if len(filled) == 1 and (after_gap or filled[0].startswith(("#", "```"))):
        return True
    has_only_sums = not any(letter.isalpha() for cell in filled[1:] for letter in cell)
    return field_name(filled[0]) in _TOTAL_LABELS and (len(filled) <= 2 or has_only_sums)
