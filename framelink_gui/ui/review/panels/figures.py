"""A candidate's figures, as text and as a bar."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap

from engine.linking.results import Candidate, Ranking
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.heat_map import short_number


def percent(chance: float) -> int:
    """Rounded down, as the list and the confidence filters have it."""
    return round(chance * 10_000) // 100


def percent_text(chance: float) -> str:
    whole = percent(chance)
    return f"{whole}%" if whole else "<1%"


def figure_of(candidate: Candidate, ranking: Ranking) -> str:
    """The probability where the method gives them, else the score."""
    if candidate.probability is not None:
        return percent_text(candidate.probability)
    scored = ranking.none_fits is None and math.isfinite(candidate.score)
    return f"{candidate.score:.2f}" if scored else "–"


def fit_of_cases(fit: float, ranking: Ranking) -> str:
    """Where there are probabilities it is a mean below 1, else a sum that runs to the hundreds."""
    if not math.isfinite(fit):
        return "–"
    return f"{fit:.1f}" if ranking.none_fits is None else short_number(fit)


def share_of_range(score: float, ranking: Ranking) -> float:
    """Bars start at the lowest candidate's score: from zero they would all look alike."""
    scores = [each.score for each in ranking.candidates if each.score > 0]
    if not scores or not score > min(scores):
        return float(scores == [score])
    return min((score - min(scores)) / (max(scores) - min(scores) or 1), 1)


@lru_cache(maxsize=256)
def bar_picture(filled: int, width: int, ratio: float, colors: theme.Colors) -> QPixmap:
    """As a picture, which Qt draws without a call into Python for each row."""
    picture = QPixmap(QSize(width, 8) * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    track = theme.blend(colors.panel, colors.border, 0.5)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for length, brush in ((width, track), (filled, theme.brush(colors.accent))):
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(0, 0, length, 8), 3, 3)
    return picture
