"""The engine knows no Qt, so a note is translated by finding the template that it came from."""

import re
from functools import cache

from PySide6.QtCore import QCoreApplication

from framelink_gui.ui.notes.templates import TEMPLATES

CONTEXT = "Notes"
_FIELD = re.compile(r"\{\d+\}")
_LONGEST = 1_000


def translated(message: str) -> str:
    """A message that fits no template stays as it is."""
    for template, pattern in _patterns() if len(message) <= _LONGEST else ():
        if found := pattern.fullmatch(message):
            return QCoreApplication.translate(CONTEXT, template).format(*found.groups())
    return message


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """Those with the most fixed text first, since a vaguer one may fit the same message."""
    templates = sorted(map(str, TEMPLATES), key=lambda text: -len(_FIELD.sub("", text)))
    return [
        (text, re.compile("(.*?)".join(map(re.escape, _FIELD.split(text))), re.DOTALL))
        for text in templates
    ]
