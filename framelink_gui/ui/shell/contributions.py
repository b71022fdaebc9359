"""What an area of the window adds to the shell: actions with their places, and tabs.

An area's ``contribution.py`` is imported at start, so it imports its views and dialogs only inside
the functions that open them.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from framelink_gui.ui.shell.project_tabs import ProjectTabs

KEPT_BY_MACOS = frozenset({"Ctrl+H", "Ctrl+M", "Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+?", "Ctrl+,"})
"""Qt reads Ctrl as Command there, and these hide, minimise or switch programs, or open menus."""

_KEY_SYMBOLS = {"Return": "Enter", "Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}


@dataclass(frozen=True)
class Action:
    id: str
    source_title: Any
    """As marked for translation."""
    keys: str = ""
    """Plain keys, apart by spaces. They work on the Review tab, outside text fields."""
    shortcuts: str = ""
    """Ctrl forms, which get past an active input method."""
    number: int = 0
    """Its place in a numbered series of actions."""

    @property
    def title(self) -> str:
        return QCoreApplication.translate("Actions", self.source_title).format(n=self.number)

    @property
    def key_label(self) -> str:
        return _label(self.keys)

    @property
    def shortcut_label(self) -> str:
        return _label(" ".join(self.local_shortcuts))

    @property
    def local_shortcuts(self) -> list[str]:
        """Where macOS keeps the Command form, the Control key, Qt's Meta, takes its place."""
        kept = KEPT_BY_MACOS if sys.platform == "darwin" else ()
        return [
            keys.replace("Ctrl", "Meta") if keys in kept else keys
            for keys in self.shortcuts.split()
        ]


def _label(keys: str) -> str:
    """The first of ``keys`` as this platform writes it."""
    native = QKeySequence(keys.partition(" ")[0]).toString(QKeySequence.SequenceFormat.NativeText)
    return "+".join(_KEY_SYMBOLS.get(part, part) for part in native.split("+"))


@dataclass(frozen=True)
class Command:
    """An action that works on the open project."""

    action: Action
    menu: str
    section: int
    """Which part of the menu, between separators, it ends."""
    run: Callable[["ProjectTabs"], object]
    on_case_frame: bool = False
    """Whether it concerns the case frame on screen, and so works on the Review tab only."""


@dataclass(frozen=True)
class Tab:
    source_title: Any
    """As marked for translation, in the context "Views"."""
    make: Callable[["ProjectTabs"], QWidget]

    @property
    def title(self) -> str:
        return QCoreApplication.translate("Views", self.source_title)


@dataclass(frozen=True)
class Contribution:
    commands: tuple[Command, ...] = ()
    tabs: tuple[Tab, ...] = ()
    on_open: Callable[["ProjectTabs"], object] | None = None
    """Called once for each project, to connect to its signals."""
