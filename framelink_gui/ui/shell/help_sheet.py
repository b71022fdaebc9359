"""The sheet of keys, made from the table of actions."""

import html
import re
from collections.abc import Iterable

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from framelink_gui.ui.sentences.keys import GROUPS
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.actions import MENUS, menu_title
from framelink_gui.ui.shell.contributions import Action
from framelink_gui.ui.widgets.basics import Card, Tabs, plain_label, text_view
from framelink_gui.ui.widgets.markup import keycap, tinted

_COLUMNS = (("review", "sense", "help"), ("frame", "edit", "file"), ("roles", "view"))


def _row(action: Action, menu: list[Action]) -> str:
    """A numbered series takes one row."""
    title, key, shortcut = action.title.rstrip("…"), action.key_label, action.shortcut_label
    if action.number:
        series = [each for each in menu if each.source_title == action.source_title]
        title = title.replace("1", f"1–{len(series)}")
        others = "".join(each.key_label[-1] for each in series[1:])
        key = f"1–{len(series)}" if key == "1" else key + others
        shortcut += "…"
    cells = (keycap(key) if key else "", html.escape(title), tinted(shortcut, theme.colors().muted))
    return "<tr>" + "".join(f"<td style='padding-right:8px'>{c}</td>" for c in cells) + "</tr>"


def _section(title: str, actions: Iterable[Action | None]) -> str:
    menu = [action for action in actions if action and action.shortcuts]
    heading = html.escape(re.sub(r"\(&.\)|&", "", title))
    rows = "".join(_row(action, menu) for action in menu if action.number <= 1)
    return f"<tr><td colspan=3 style='padding-top:8px'><b>{heading}</b></td></tr>{rows}"


def _page(name: str, columns: Iterable[str]) -> QTextBrowser:
    view = text_view(name)
    cells = "".join(f"<td><table cellspacing=1>{column}</table></td>" for column in columns)
    view.setHtml(f"<table width='100%'><tr>{cells}</tr></table>")
    return view


class HelpSheet(QDialog):
    def __init__(self, parent: QWidget | None = None, *, in_sentences: bool = False) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Keys"))
        columns = ("".join(_section(menu_title(n), MENUS[n]) for n in names) for names in _COLUMNS)
        self.view = _page(self.tr("Keys"), columns)
        titles = (self.tr("Sentence"), self.tr("Arguments"), self.tr("Senses"), self.tr("Lines"))
        sections = list(map(_section, titles, GROUPS))
        sentences = _page(self.tr("In the sentences"), ["".join(sections[at::2]) for at in (0, 1)])
        self.tabs = Tabs({self.tr("Review"): self.view, sentences.accessibleName(): sentences})
        if in_sentences:
            self.tabs.show_page(sentences)
        card = Card()
        card.body.addWidget(self.tabs)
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
        self.resize(1240, 660)
