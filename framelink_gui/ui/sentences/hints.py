"""The keys that apply just now, under the concordance. Each can be clicked too."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel

from framelink_gui.ui.sentences.keys import KEYS
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.markup import keycap, link, muted

_SHOWN = "confirm frame element add span absent star mark split move misparsed back"


class Hints(QLabel):
    requested = Signal(str)

    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.linkActivated.connect(self.requested)
        self._entries: list[tuple[str, str, str]] = []
        """Key, action and words; either of the first two may be empty."""
        theme.on_change(self._draw)

    def offer_sentences(self) -> None:
        self._show(
            ("", "", self.tr("This sense has no sentences.")),
            ("", "add_sentences", self.tr("Add sentences from a corpus…")),
        )

    def show_keys(self, *, active: bool) -> None:
        actions = {action.id: action for action in KEYS}
        if active:
            self._show(*((actions[id].key_label, id, actions[id].title) for id in _SHOWN.split()))
        else:
            self._show(("O", "enter", self.tr("Read, label or split these sentences")))

    def show_span_keys(self, *, is_new: bool) -> None:
        self._show(
            ("← →", "", self.tr("go to its words") if is_new else self.tr("move the start")),
            ("Shift+← →", "", self.tr("select more") if is_new else self.tr("move the end")),
            ("Alt", "", self.tr("by letter")),
            ("Enter", "finish_span", self.tr("Done")),
            ("Esc", "cancel_span", self.tr("Cancel")),
            ("", "", self.tr("or drag over the words")),
        )

    def _show(self, *entries: tuple[str, str, str]) -> None:
        if list(entries) != self._entries:
            self._entries = list(entries)
            self._draw()

    def _draw(self) -> None:
        def entry(key: str, action: str, words: str) -> str:
            cap = f"{keycap(key)}&nbsp;" if key else ""
            return f"<nobr>{cap}{link(action, words) if action else muted(words)}</nobr>"

        self.setFont(theme.scaled(self.window().font(), 0.9))
        self.setText(" &nbsp; ".join(entry(*each) for each in self._entries))
