"""The sheet of keys, made from the table of actions."""

import html
import re

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.actions import MENUS, menu_title
from framelink_gui.ui.shell.contributions import Action
from framelink_gui.ui.widgets.basics import Card, plain_label, text_view
from framelink_gui.ui.widgets.markup import keycap, tinted

_COLUMNS = (("review", "sense", "edit"), ("frame", "view"), ("roles", "file", "help"))


def _row(action: Action, menu: list[Action]) -> str:
    """A numbered series takes one row."""
    title, key, shortcut = action.title.rstrip("…"), action.key_label, action.shortcut_label
    if action.number:
        series = [each for each in menu if each.number]
        title = title.replace("1", f"1–{len(series)}")
        key = f"1–{len(series)}" if key == "1" else "".join(each.key_label for each in series)
        shortcut += "…"
    cells = (keycap(key) if key else "", html.escape(title), tinted(shortcut, theme.colors().muted))
    return "<tr>" + "".join(f"<td style='padding-right:8px'>{c}</td>" for c in cells) + "</tr>"


def _section(name: str) -> str:
    menu = [action for action in MENUS[name] if action and action.shortcuts]
    title = html.escape(re.sub(r"\(&.\)|&", "", menu_title(name)))
    rows = "".join(_row(action, menu) for action in menu if action.number <= 1)
    return f"<tr><td colspan=3 style='padding-top:8px'><b>{title}</b></td></tr>{rows}"


class HelpSheet(QDialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Keys"))
        self.view = text_view(self.tr("Keys"))
        columns = ("".join(map(_section, names)) for names in _COLUMNS)
        cells = "".join(f"<td><table cellspacing=1>{column}</table></td>" for column in columns)
        self.view.setHtml(f"<table width='100%'><tr>{cells}</tr></table>")
        card = Card()
        card.body.addWidget(self.view)
        advice = self.tr(
            "Pick a frame with a digit, correct a role with its case's letter, then press Enter. "
            "While a Japanese input method is on, use the Ctrl forms."
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(plain_label(advice, wrap=True))
        layout.addWidget(card)
        layout.addWidget(buttons)
        self.resize(1140, 580)
