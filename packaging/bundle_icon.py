"""The icon in the format that this platform's programs carry."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from resources import ICON

_FORMATS = {"win32": ("ico", 256), "darwin": ("icns", 512)}


def draw_icon(folder: Path) -> str | None:
    """None on Linux, where the desktop reads the SVG itself."""
    if sys.platform not in _FORMATS:
        return None
    ending, side = _FORMATS[sys.platform]
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(side, side))
    path = str(folder / f"framelink.{ending}")
    if not reader.read().save(path):
        sys.exit(f"Qt could not write {path}")
    return path
