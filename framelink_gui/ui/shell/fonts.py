"""Whether Japanese can be drawn, and what to do if it cannot."""

import sys

from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QWidget

from framelink_gui.ui.shell.messages import show_message
from framelink_gui.ui.shell.preferences import Preferences

# In English only: a translation would be boxes too.
_REMEDIES = {
    "win32": "In Settings, add the optional feature “Japanese Supplemental Fonts”",
    "darwin": "In Font Book, turn on or download Hiragino Sans",
    "linux": "Install Noto Sans CJK (on Debian or Ubuntu: sudo apt install fonts-noto-cjk)",
}


def can_draw_japanese() -> bool:
    return all(QFontMetrics(QApplication.font()).inFontUcs4(ord(each)) for each in "切る")


def mention_missing_font(window: QWidget, preferences: Preferences) -> None:
    """Call where Japanese is wanted. It speaks once on each computer."""
    if not preferences.text("font_mentioned") and not can_draw_japanese():
        preferences.set("font_mentioned", "yes")
        show_message(
            window,
            "This computer has no Japanese font, so Japanese words show as boxes. "
            f"Your data is unharmed.\n\n{_REMEDIES.get(sys.platform, _REMEDIES['linux'])}, "
            "then start FrameLink again.",
        )
