"""Mark the engine's notes and refusals for translation, as the engine itself knows no Qt.

python packaging/collect_notes.py && python packaging/translations.py notes
"""

import ast
import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("engine", "framelink_gui/curation", "framelink_gui/store")
OUTPUT = ROOT / "framelink_gui" / "ui" / "notes" / "templates.py"
_HEADER = '''"""Written by ``packaging/collect_notes.py``."""

# ruff: noqa: E501
from PySide6.QtCore import QT_TRANSLATE_NOOP

# fmt: off
TEMPLATES = (
'''
_LEAST_WORDS = 2


def templates() -> list[str]:
    """Each with ``{0}``, ``{1}`` and so on for its moving parts."""
    files = (file for folder in SOURCES for file in (ROOT / folder).rglob("*.py"))
    texts = (text for file in files for text in _messages(ast.parse(file.read_bytes())))
    found = filter(None, map(_template, texts))
    return sorted({t for t in found if sum(map(str.isalpha, t.split())) >= _LEAST_WORDS})


def _messages(module: ast.Module) -> Iterator[ast.expr]:
    for node in ast.walk(module):
        if isinstance(node, ast.Call) and node.args:
            name = ast.unparse(node.func)
            if name.endswith((".note", "._note")) or name in ("FrameLinkError", "super().__init__"):
                yield node.args[0]
            elif name == "InputError":
                yield from node.args[1:2]
        if isinstance(node, ast.Yield) and node.value and "Warning: " in ast.unparse(node.value):
            yield node.value


def _template(text: ast.expr) -> str | None:
    parts, fields = text.values if isinstance(text, ast.JoinedStr) else [text], count()
    fixed = "".join(str(part.value) for part in parts if isinstance(part, ast.Constant))
    if "{" in fixed or "}" in fixed:
        return None
    return "".join(
        str(part.value) if isinstance(part, ast.Constant) else f"{{{next(fields)}}}"
        for part in parts
    )


if __name__ == "__main__":
    quoted = (json.dumps(text, ensure_ascii=False) for text in templates())
    lines = "".join(f'    QT_TRANSLATE_NOOP("Notes", {text}),\n' for text in quoted)
    OUTPUT.write_text(f"{_HEADER}{lines})\n", encoding="utf-8")
