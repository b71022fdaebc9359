"""The cells of an Excel workbook."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from engine.errors import InputError
from engine.formats.files.unpacking import ARCHIVE_ERRORS, check_expansion
from engine.progress import Progress

MAX_UNPACKED_BYTES = 1_000_000_000
MAX_SHEET_ROWS = 1_048_576

Rows = Iterator[tuple[int, list[Any]]]
"""Line or row numbers, each with its cells. A workbook's cells may be numbers or dates."""


def is_workbook(path: Path) -> bool:
    """Whether this is an xlsx file. Other spreadsheet formats are refused with advice."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            magic = file.read(4)
        names = []
        if magic == b"PK\x03\x04":
            with zipfile.ZipFile(path) as archive:
                names = archive.namelist()
    except (*ARCHIVE_ERRORS, RuntimeError, ValueError):
        return False  # whoever reads it next says what is wrong
    if magic == b"\xd0\xcf\x11\xe0" or "content.xml" in names or "xl/workbook.bin" in names:
        cause = "is an .xls, .xlsb, .ods or password-protected file; save it as .xlsx or CSV"
        raise InputError(path, cause)
    return "xl/workbook.xml" in names


@contextmanager
def open_sheets(path: Path, progress: Progress) -> Iterator[dict[str, Rows]]:
    """The rows of each visible sheet, by its name. A formula gives the value last computed."""
    import openpyxl  # slow to import, and seldom needed

    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            check_expansion(path, member.compress_size, member.file_size)
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(path, "unpacks to more than the limit of 1 GB; save it as CSV")
    progress.update(f"Opening {path.name}")
    with path.open("rb") as file:
        with _damage_reported(path), warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        with closing(book):
            visible = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            yield {sheet.title: _rows(path, sheet, progress) for sheet in visible}


@contextmanager
def _damage_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # openpyxl lets any error of its parsers through
        raise InputError(path, "this workbook is damaged; save it again from Excel") from error


def _rows(path: Path, sheet: Any, progress: Progress) -> Rows:
    sheet.reset_dimensions()  # some programs state a size that leaves rows out
    rows = sheet.iter_rows(values_only=True)
    for number in range(1, MAX_SHEET_ROWS + 2):
        with _damage_reported(path):
            row = next(rows, None)
        if row is None:
            return
        progress.update(f"Reading {path.name} (rows)", number)
        yield number, ["" if cell is None else cell for cell in row]
    raise InputError(path, f"has more than Excel's limit of {MAX_SHEET_ROWS:,} rows")
