"""Telling XML, JSON and tables apart, since users' files are often misnamed."""

import re
from pathlib import Path
from typing import Literal

from engine.formats.files.unpacking import open_bytes
from engine.formats.files.workbook import is_workbook

Kind = Literal["xml", "json", "table"]

_BY_OPENING: dict[bytes, Kind] = {rb"<[?!]|<caseframedata": "xml", rb'[\[\s]*\{\s*"': "json"}
_BY_SUFFIX: dict[str, Kind] = {".xml": "xml", ".json": "json", ".jsonl": "json", ".ndjson": "json"}


def kind_of(path: Path) -> Kind:
    """By how the file opens, or else by its name."""
    if is_workbook(path):
        return "table"
    with open_bytes(path) as stream:
        opening = stream.read(4096).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    by_opening = (kind for pattern, kind in _BY_OPENING.items() if re.match(pattern, opening))
    by_name = (_BY_SUFFIX[suffix] for suffix in path.suffixes if suffix in _BY_SUFFIX)
    return next(by_opening, None) or next(by_name, "table")
