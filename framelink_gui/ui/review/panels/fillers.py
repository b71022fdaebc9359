"""A case's fillers as a line of rich text."""

import heapq
from collections.abc import Callable, Mapping

from PySide6.QtGui import QFontMetrics

from framelink_gui.ui.widgets.markup import small

ESTIMATE = "≈"
_ON_A_LINE, _UNFOLDED = 20, 300


def top_fillers(fillers: Mapping[str, float], count: int) -> list[str]:
    return heapq.nlargest(count, fillers, key=fillers.__getitem__)


def count_text(number: float, *, estimated: bool = False) -> str:
    return ESTIMATE * estimated + (f"{number:,.0f}" if number >= 10 else f"{number:.2g}")


def filler_line(
    fillers: Mapping[str, float],
    dress: Callable[[str], str],
    metrics: QFontMetrics,
    room: int | None,
    *,
    estimated: bool = False,
) -> tuple[str, int]:
    """The commonest that fit in ``room``, or many if that is None; and how many are left out."""
    left = float("inf") if room is None else room - metrics.horizontalAdvance(f"+{len(fillers)}  ")
    shown: list[str] = []
    for word in top_fillers(fillers, _UNFOLDED if room is None else _ON_A_LINE):
        count = count_text(fillers[word], estimated=estimated)
        left -= metrics.horizontalAdvance(f"{word} {count}   ")
        if left < 0 and shown:
            break
        shown.append(f"{dress(word)}&nbsp;{small(count)}")
    return "&nbsp;&nbsp; ".join(shown), len(fillers) - len(shown)
