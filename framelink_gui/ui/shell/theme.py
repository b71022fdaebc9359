"""Colours, fonts and text size for every view, in a light and a dark theme."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache, lru_cache

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QFont, QFontDatabase, QGuiApplication, QPalette, QPen
from PySide6.QtWidgets import QApplication

THEMES = ("system", "light", "dark")
TEXT_SIZES = range(8, 21)
"""In points."""
DEFAULT_TEXT_SIZE = 10
# Named, because Qt's own fallback may pick the Chinese shapes of shared characters.
JAPANESE_FAMILIES = (
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Hiragino Sans",
    "Yu Gothic UI",
    "Meiryo",
    "IPAexGothic",
    "IPAPGothic",
)
DASHES = (
    Qt.PenStyle.SolidLine,
    Qt.PenStyle.DashLine,
    Qt.PenStyle.DotLine,
    Qt.PenStyle.DashDotLine,
    Qt.PenStyle.DashDotDotLine,
)


@dataclass(frozen=True, slots=True)
class Colors:
    """Each as "#rrggbb". Hues follow Okabe and Ito's colour-blind-safe set."""

    window: str
    panel: str
    text: str
    muted: str
    border: str
    accent: str
    selection: str
    good: str
    bad: str
    warning: str
    heat: str
    series: tuple[str, ...]


LIGHT = Colors(
    window="#eef0f4",
    panel="#ffffff",
    text="#1b2230",
    muted="#5b6575",
    border="#d3d8e0",
    accent="#0068a8",
    selection="#dcecf8",
    good="#00795a",
    bad="#b84a00",
    warning="#8a6100",
    heat="#5aaee0",
    series=("#0072b2", "#d55e00", "#009e73", "#b8569a", "#b98000", "#3d9fd6", "#5b6575"),
)
DARK = Colors(
    window="#15181e",
    panel="#1f242c",
    text="#e6e9ef",
    muted="#9da7b6",
    border="#38404c",
    accent="#62b8ee",
    selection="#26405a",
    good="#3fcfa2",
    bad="#ff9357",
    warning="#f0c14b",
    heat="#1a6ea8",
    series=("#56b4e9", "#ff8a47", "#2fc79b", "#e39ac4", "#f0c94a", "#9aa6ff", "#9da7b6"),
)

_STYLE_SHEET = """
QFrame[role="card"] {{ background: {panel}; border: 1px solid {border}; border-radius: 6px; }}
QLabel[role="muted"] {{ color: {muted}; }}
QLabel[role="warning"] {{ color: {bad}; }}
QLabel[role="heading"] {{ font-weight: 600; }}
QLabel[role="title"] {{ font-size: {title}pt; font-weight: 600; }}
QToolButton[role="offer"] {{ color: {accent}; border: none; padding: 0; font-weight: 600; }}
QLineEdit {{ border: 1px solid {border}; border-radius: 4px; padding: 2px 4px; }}
QLineEdit:focus {{ border-color: {accent}; }}
QProgressBar {{ background: {border}; border: none; border-radius: 3px; text-align: center; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QTreeView[role="flat"] QHeaderView::section {{
    color: {muted}; background: {panel}; border: none; border-bottom: 1px solid {border};
    padding: 0 3px; font-size: {small}pt;
}}
QListView[role="chips"] {{ border: none; outline: 0; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {border}; border-radius: 3px; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: 24px; }}
QScrollBar::handle:horizontal {{ min-width: 24px; }}
QScrollBar::handle:disabled {{ background: transparent; }}
QScrollBar::handle:hover {{ background: {muted}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QFrame[role="sheet"] {{ background: {panel}; border: 2px solid {accent}; border-radius: 8px; }}
QSplitter::handle {{ background: transparent; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{ color: {muted}; padding: 3px 10px; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTabBar::tab:hover {{ color: {text}; }}
QToolTip {{ color: {text}; background: {panel}; border: 1px solid {muted}; }}
"""
# Fusion outlines these in a shade darker than the window, which is lost on a dark one.
_DARK_STYLE_SHEET = """
QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked, QTreeView::indicator:unchecked {{
    width: 12px; height: 12px; background: {panel}; border: 1px solid {muted};
}}
QCheckBox::indicator:checked {{
    width: 12px; height: 12px; background: {accent}; border: 1px solid {text};
}}
QRadioButton::indicator {{ border-radius: 7px; }}
QRadioButton::indicator:checked {{ width: 14px; height: 14px; background: {accent}; }}
"""


class _Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.name, self.text_size, self.colors = "system", DEFAULT_TEXT_SIZE, LIGHT
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    def _follow_system(self) -> None:
        if self.name == "system":
            apply(self.name, self.text_size)


@cache
def _theme() -> _Theme:
    return _Theme()


def colors() -> Colors:
    """The colours of the theme in use; ask again at each repaint."""
    return _theme().colors


def on_change(slot: Callable[[], object]) -> None:
    """Call a widget's method after the theme or the text size changes."""
    _theme().changed.connect(slot)


def apply(name: str = "system", text_size: int = DEFAULT_TEXT_SIZE) -> None:
    """Give the whole application one of ``THEMES`` and a text size."""
    application, theme = QApplication.instance(), _theme()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme.name, theme.text_size = name, text_size
    theme.colors = DARK if name == "dark" or (name == "system" and system_is_dark) else LIGHT
    if not application.styleSheet():
        application.setStyle("Fusion")
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    # DejaVu, the fallback of a bare Linux, is too wide for a laptop's screen.
    latin = ["Noto Sans", "Noto Sans CJK JP"] if font.family() == "Sans Serif" else []
    font.setFamilies([*latin, font.family(), *JAPANESE_FAMILIES])
    font.setPointSize(text_size)
    application.setFont(font)
    application.setPalette(_palette(theme.colors))
    sizes = {"title": text_size + 4, "small": text_size - 1}
    sheet = _STYLE_SHEET + (_DARK_STYLE_SHEET if theme.colors is DARK else "")
    application.setStyleSheet(sheet.format(**asdict(theme.colors), **sizes))
    theme.changed.emit()


def _palette(shades: Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(blend(shades.panel, shades.border, 0.25), QColor(shades.window))
    texts = (role.WindowText, role.Text, role.ButtonText)
    for roles, color in (
        ((*texts, role.ToolTipText, role.HighlightedText), shades.text),
        ((role.Base, role.ToolTipBase), shades.panel),
        ((role.AlternateBase,), shades.window),
        ((role.PlaceholderText,), shades.muted),
        ((role.Highlight,), shades.selection),
        ((role.Link, role.LinkVisited, role.Accent), shades.accent),
        ((role.Mid,), shades.border),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, blend(shades.panel, shades.muted, 0.6))
    return palette


@lru_cache(maxsize=1024)
def blend(start: str, end: str, share: float) -> QColor:
    """The colour that lies ``share`` of the way from ``start`` to ``end``. Do not alter it."""
    first, last = QColor(start), QColor(end)
    return QColor(
        round(first.red() + share * (last.red() - first.red())),
        round(first.green() + share * (last.green() - first.green())),
        round(first.blue() + share * (last.blue() - first.blue())),
    )


@cache
def brush(color: str) -> QBrush:
    return QBrush(QColor(color))


def series_color(index: int) -> str:
    return colors().series[index % len(colors().series)]


def series_pen(index: int, width: float = 2) -> QPen:
    """The pen of a plot's ``index``-th line, distinct in both colour and dashes."""
    pen = QPen(brush(series_color(index)), width, DASHES[index % len(DASHES)])
    pen.setCosmetic(True)
    return pen


def scaled(font: QFont, factor: float = 1, *, bold: bool = False) -> QFont:
    result = QFont(font)
    result.setPointSizeF(font.pointSizeF() * factor)
    result.setBold(bold)
    return result
