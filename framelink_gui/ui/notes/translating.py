"""The engine knows no Qt, so a note is translated by finding the template that it came from."""

import re
from functools import cache

from PySide6.QtCore import QCoreApplication

from framelink_gui.ui.notes.templates import TEMPLATES

CONTEXT = "Notes"
_FIELD = re.compile(r"\{\d+\}")
_END_OF_PLACE = re.compile(r"(?:, line (\d+))?: ")
_LONGEST = 1_000


def translated(message: str) -> str:
    """A message that fits no template stays as it is. One may start with a file and a line."""
    if len(message) > _LONGEST:
        return message
    if whole := _by_template(message):
        return whole
    for end in _END_OF_PLACE.finditer(message):
        if cause := _by_template(message[end.end() :]):
            place = message[: end.start()]
            with_line = QCoreApplication.translate("Notes", "{file}, line {line}")
            return f"{with_line.format(file=place, line=end[1]) if end[1] else place}: {cause}"
    return message


def _by_template(message: str) -> str | None:
    for template, pattern in _patterns():
        if found := pattern.fullmatch(message):
            return QCoreApplication.translate(CONTEXT, template).format(*found.groups())
    return None


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """Those with the most fixed text first, since a vaguer one may fit the same message."""
    templates = sorted(map(str, TEMPLATES), key=lambda text: -len(_FIELD.sub("", text)))
    return [
        (text, re.compile("(.*?)".join(map(re.escape, _FIELD.split(text))), re.DOTALL))
        for text in templates
    ]
