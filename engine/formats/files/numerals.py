"""Numbers as spreadsheets write them, where 1,234 means one thing in Tokyo and another in Riga."""

import re
import unicodedata
from typing import Any

from engine.formats.files.records import BadRecord

_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_WITH_DECIMAL_MARK = {
    ".": re.compile(r"[+-]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?([eE][+-]?\d+)?"),
    ",": re.compile(r"[+-]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?([eE][+-]?\d+)?"),
}
_GROUPING_SPACE = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")


class Numerals:
    """Rewrites one column's numbers for ``float``, learning its decimal mark as it goes."""

    def __init__(self, separator: str | None) -> None:
        self._separator = separator
        self._marks_seen: set[str] = set()

    def plain(self, cell: Any) -> Any:
        """The cell with a decimal point and no grouping; None if only ``settled`` can tell."""
        if not isinstance(cell, str) or cell.isdecimal():
            return cell
        text = _tidied(cell)
        if _EITHER_WAY.fullmatch(text):
            return None
        marks = [mark for mark, form in _WITH_DECIMAL_MARK.items() if form.fullmatch(text)]
        if len(marks) != 1:
            return text
        self._marks_seen.update(marks)
        return _with_point(text, marks[0])

    def settled(self, cell: str) -> str:
        """Read 1.234 or 1,234 as the column's other numbers, or else the separator, suggest."""
        text = _tidied(cell)
        written = text[-4]
        if len(self._marks_seen) == 1:
            return _with_point(text, next(iter(self._marks_seen)))
        usual = "," if self._separator == ";" else "."
        if not self._marks_seen and (written == usual or self._separator == ","):
            return _with_point(text, usual)
        whole = text.replace(written, "")
        raise BadRecord(f"{text} could be a fraction or {whole}; write {text}0 or {whole}")


def _tidied(cell: str) -> str:
    return _GROUPING_SPACE.sub("", unicodedata.normalize("NFKC", cell).strip().removeprefix("'"))


def _with_point(text: str, mark: str) -> str:
    return text.replace("," if mark == "." else ".", "").replace(",", ".")
