"""Bring the translations in ``resources/translations`` up to date with the source.

    python packaging/translations.py [AREA ...]

Each folder under ``framelink_gui/ui`` is an area with its own catalogue. Run this after changing
any text in the window. It lists the strings that lack a translation: write them in the ``.ts``
file, with ``pyside6-linguist`` or any editor, and run it again.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "framelink_gui" / "ui"
TRANSLATIONS = ROOT / "resources" / "translations"
AREAS = {path.parent.name: path.parent for path in sorted(SOURCES.glob("*/**/__init__.py"))}


def run_qt_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sysconfig.get_path("scripts"), f"pyside6-{name}")
    subprocess.run([tool, "-silent", *arguments], check=True)


def refresh(area: str) -> list[str]:
    """Update an area's ``.ts`` file, compile it, and return what is still untranslated."""
    catalogue = TRANSLATIONS / f"{area}_ja.ts"
    options: tuple[str, ...] = ("-no-obsolete", "-locations", "none", "-source-language", "en")
    options += ("-target-language", "ja")
    run_qt_tool("lupdate", *options, *sorted(AREAS[area].glob("*.py")), "-ts", catalogue)
    run_qt_tool("lrelease", "-nounfinished", catalogue)
    return [
        f"{catalogue.name}: {context.findtext('name')}: {message.findtext('source')}"
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
        if message.find("translation[@type='unfinished']") is not None
    ]


if __name__ == "__main__":
    sys.exit("\n".join(line for area in sys.argv[1:] or AREAS for line in refresh(area)) or None)
