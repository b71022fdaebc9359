"""Keeping text from running as a formula in a spreadsheet, in a way that can be undone."""

import re

# Where the list separator is a semicolon, Excel starts a new cell after one, or after a line end.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=['" ]*[=+\-@＝＋－＠])"""
_LEADING_SPACE = r"(?='*\s)"
_NUMBER_OR_DATE = r"(?='*(?:\d[\d .,:/eE%-]*|(?i:true|false)|#[A-Z/0]+[!?]?)\Z)"

_GUARD = re.compile(f"{_CELL_START}{_FORMULA}|^{_LEADING_SPACE}")
_GUARD_VERBATIM = re.compile(f"{_GUARD.pattern}|^{_NUMBER_OR_DATE}")
_UNGUARD = re.compile(f"{_CELL_START}'{_FORMULA}|^'{_LEADING_SPACE}")
_UNGUARD_VERBATIM = re.compile(f"{_UNGUARD.pattern}|^'{_NUMBER_OR_DATE}")


def guarded(text: str, *, verbatim: bool = False) -> str:
    """With an apostrophe before any formula; if ``verbatim``, before 007 or 1/2 as well."""
    return (_GUARD_VERBATIM if verbatim else _GUARD).sub("'", text)


def unguarded(text: str, *, verbatim: bool = False) -> str:
    return (_UNGUARD_VERBATIM if verbatim else _UNGUARD).sub("", text)
