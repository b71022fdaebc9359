"""Bring the translations in ``resources/translations`` up to date with the source.

    python packaging/translations.py

Run it after changing any text in the window. It lists the strings that lack a translation: write
them in the ``.ts`` file, with ``pyside6-linguist`` or any editor, and run it again.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "framelink_gui" / "ui"
TRANSLATIONS = ROOT / "resources" / "translations"


def run_qt_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sysconfig.get_path("scripts"), f"pyside6-{name}")
    subprocess.run([tool, "-silent", *arguments], check=True)


def refresh(catalogue: Path) -> list[str]:
    """Update a ``.ts`` file, compile it, and return what is still untranslated."""
    options = ("-no-obsolete", "-locations", "none", "-source-language", "en")
    run_qt_tool("lupdate", *options, *sorted(SOURCES.rglob("*.py")), "-ts", catalogue)
    run_qt_tool("lrelease", "-nounfinished", catalogue)
    return [
        f"{catalogue.name}: {context.findtext('name')}: {message.findtext('source')}"
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
        if message.find("translation[@type='unfinished']") is not None
    ]


if __name__ == "__main__":
    missing = [line for path in sorted(TRANSLATIONS.glob("*.ts")) for line in refresh(path)]
    sys.exit("\n".join(missing) or None)
