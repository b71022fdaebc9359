"""The one table of actions. Menus, keys, buttons and the help sheet all come from it."""

from collections import defaultdict
from typing import Any

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from framelink_gui.ui.shell.areas import COMMANDS
from framelink_gui.ui.shell.contributions import Action

CASE_KEYS = "ASDFG"
"""The keys of a case frame's first to fifth aligned case."""

REPEATABLE = frozenset(
    {
        "next",
        "previous",
        "candidate_down",
        "candidate_up",
        "role_left",
        "role_right",
        "lambda_down",
        "lambda_up",
        "read_on",
        "read_back",
    }
)
"""What a held key may repeat. A finger resting on Enter must not approve a run of items."""

_MENU_TITLES: dict[str, Any] = {
    "file": QT_TRANSLATE_NOOP("Actions", "&File"),
    "edit": QT_TRANSLATE_NOOP("Actions", "&Edit"),
    "review": QT_TRANSLATE_NOOP("Actions", "&Review"),
    "frame": QT_TRANSLATE_NOOP("Actions", "Fr&ame"),
    "roles": QT_TRANSLATE_NOOP("Actions", "R&oles"),
    "sense": QT_TRANSLATE_NOOP("Actions", "&Sense"),
    "engine": QT_TRANSLATE_NOOP("Actions", "E&ngine"),
    "view": QT_TRANSLATE_NOOP("Actions", "&View"),
    "help": QT_TRANSLATE_NOOP("Actions", "&Help"),
}

_OWN: dict[str, tuple[Action | None, ...]] = {
    "file": (
        Action("new", QT_TRANSLATE_NOOP("Actions", "New Project…"), "", "Ctrl+N"),
        Action("open", QT_TRANSLATE_NOOP("Actions", "Open Project…"), "", "Ctrl+O"),
        Action("starter", QT_TRANSLATE_NOOP("Actions", "Open the Starter Project")),
        None,
        Action("import_decisions", QT_TRANSLATE_NOOP("Actions", "Import Decisions…")),
        None,
        None,
        None,
        Action("restore", QT_TRANSLATE_NOOP("Actions", "Restore…")),
        None,
        Action("quit", QT_TRANSLATE_NOOP("Actions", "Quit"), "", "Ctrl+Q"),
    ),
    "edit": (
        Action("undo", QT_TRANSLATE_NOOP("Actions", "Undo"), "Z", "Ctrl+Z"),
        Action("redo", QT_TRANSLATE_NOOP("Actions", "Redo"), "Y", "Ctrl+Y Ctrl+Shift+Z"),
        None,
        Action("search", QT_TRANSLATE_NOOP("Actions", "Search Case Frames"), "L", "Ctrl+F"),
        Action("queue", QT_TRANSLATE_NOOP("Actions", "Choose a Queue"), "Q", "Ctrl+L"),
        Action("filters", QT_TRANSLATE_NOOP("Actions", "Filters"), "Shift+L", "Ctrl+Shift+L"),
        Action("annotator", QT_TRANSLATE_NOOP("Actions", "Annotator Name…")),
    ),
    "review": (
        Action(
            "approve", QT_TRANSLATE_NOOP("Actions", "Approve"), "Return", "Ctrl+Return Ctrl+Enter"
        ),
        Action("reject", QT_TRANSLATE_NOOP("Actions", "Reject"), "X", "Ctrl+R"),
        Action("no_frame", QT_TRANSLATE_NOOP("Actions", "No frame"), "N", "Ctrl+Shift+N"),
        Action("unsure", QT_TRANSLATE_NOOP("Actions", "Unsure"), "U", "Ctrl+U"),
        Action("match", QT_TRANSLATE_NOOP("Actions", "Kind of match"), "=", "Ctrl+Shift+M"),
        Action("note", QT_TRANSLATE_NOOP("Actions", "Note"), "M", "Ctrl+M"),
        None,
        Action("verb", QT_TRANSLATE_NOOP("Actions", "Whole verb"), "V", "Ctrl+Shift+V"),
        Action("bulk", QT_TRANSLATE_NOOP("Actions", "Bulk Approve or Reject…"), "", "Ctrl+Shift+B"),
        None,
        Action("skip", QT_TRANSLATE_NOOP("Actions", "Skip"), "Space", "Ctrl+G"),
        Action("next", QT_TRANSLATE_NOOP("Actions", "Next case frame"), "J", "Ctrl+J"),
        Action("previous", QT_TRANSLATE_NOOP("Actions", "Previous case frame"), "K", "Ctrl+K"),
    ),
    "frame": (
        Action("find_frame", QT_TRANSLATE_NOOP("Actions", "Other frame"), "/", "Ctrl+/"),
        Action(
            "candidate_down", QT_TRANSLATE_NOOP("Actions", "Next candidate"), "Down", "Ctrl+Down"
        ),
        Action("candidate_up", QT_TRANSLATE_NOOP("Actions", "Previous candidate"), "Up", "Ctrl+Up"),
        *(
            Action(
                f"candidate_{n}",
                QT_TRANSLATE_NOOP("Actions", "Candidate {n}"),
                f"{n}",
                f"Ctrl+{n}",
                n,
            )
            for n in range(1, 10)
        ),
        None,
        Action("parent", QT_TRANSLATE_NOOP("Actions", "Parent frame"), "P", "Ctrl+P"),
        Action("child", QT_TRANSLATE_NOOP("Actions", "Child frame"), "C", "Ctrl+Shift+C"),
        Action("sibling", QT_TRANSLATE_NOOP("Actions", "Sibling frame"), "B", "Ctrl+B"),
        Action("show_reading", QT_TRANSLATE_NOOP("Actions", "Ranking after reading"), "", "F5"),
        Action("compare", QT_TRANSLATE_NOOP("Actions", "Compare"), "T", "Ctrl+T"),
    ),
    "roles": (
        *(
            Action(
                f"case_{n}",
                QT_TRANSLATE_NOOP("Actions", "Next best FE for case {n}"),
                key,
                f"Ctrl+Shift+{key}",
                n,
            )
            for n, key in enumerate(CASE_KEYS, 1)
        ),
        Action("find_role", QT_TRANSLATE_NOOP("Actions", "Choose FE"), "E", "Ctrl+E"),
        *(
            Action(
                f"find_role_{n}",
                QT_TRANSLATE_NOOP("Actions", "Choose FE for case {n}"),
                f"Shift+{key}",
                f"Ctrl+Alt+{key}",
                n,
            )
            for n, key in enumerate(CASE_KEYS, 1)
        ),
        None,
        Action(
            "case_down", QT_TRANSLATE_NOOP("Actions", "Next case"), "Shift+Down", "Ctrl+Shift+Down"
        ),
        Action(
            "case_up", QT_TRANSLATE_NOOP("Actions", "Previous case"), "Shift+Up", "Ctrl+Shift+Up"
        ),
        Action(
            "role_right", QT_TRANSLATE_NOOP("Actions", "FE to the right"), "Right", "Ctrl+Right"
        ),
        Action("role_left", QT_TRANSLATE_NOOP("Actions", "FE to the left"), "Left", "Ctrl+Left"),
        Action(
            "unalign",
            QT_TRANSLATE_NOOP("Actions", "Leave unaligned"),
            "Backspace",
            "Ctrl+Del Ctrl+Backspace",  # Windows' Japanese input method keeps the second
        ),
        Action("reset_roles", QT_TRANSLATE_NOOP("Actions", "Proposed roles"), "0", "Ctrl+0"),
    ),
    "sense": (
        Action("repair", QT_TRANSLATE_NOOP("Actions", "Split or drop"), "R", "Ctrl+Shift+R"),
        Action("join", QT_TRANSLATE_NOOP("Actions", "Join"), "Shift+J", "Ctrl+Shift+J"),
        Action("rename", QT_TRANSLATE_NOOP("Actions", "Rename"), "Shift+R", "Ctrl+Alt+R F2"),
        Action(
            "discard",
            QT_TRANSLATE_NOOP("Actions", "Discard or bring back"),
            "Shift+X",
            "Ctrl+Shift+X",
        ),
        None,
        Action("add_sense", QT_TRANSLATE_NOOP("Actions", "Add a sense"), "Shift+I", "Ctrl+Shift+I"),
    ),
    "engine": (
        Action("settings", QT_TRANSLATE_NOOP("Actions", "Ranking Settings…")),
        Action("rank", QT_TRANSLATE_NOOP("Actions", "Resume Ranking")),
        Action("refit", QT_TRANSLATE_NOOP("Actions", "Learn from Decisions Now")),
        None,
    ),
    "view": (
        Action(
            "matrix_view", QT_TRANSLATE_NOOP("Actions", "Switch the matrix"), "W", "Ctrl+Shift+W"
        ),
        Action("why", QT_TRANSLATE_NOOP("Actions", "λ plot, score or learnt cases"), "I", "Ctrl+I"),
        Action("lambda_down", QT_TRANSLATE_NOOP("Actions", "Lower λ"), ",", "Ctrl+,"),
        Action("lambda_up", QT_TRANSLATE_NOOP("Actions", "Raise λ"), ".", "Ctrl+."),
        Action("sentences", QT_TRANSLATE_NOOP("Actions", "Sentences"), "O", "Ctrl+Shift+O"),
        Action("history", QT_TRANSLATE_NOOP("Actions", "History"), "H", "Ctrl+H"),
        Action(
            "read_on", QT_TRANSLATE_NOOP("Actions", "Scroll texts down"), "PgDown", "Ctrl+PgDown"
        ),
        Action("read_back", QT_TRANSLATE_NOOP("Actions", "Scroll texts up"), "PgUp", "Ctrl+PgUp"),
        None,
        Action("next_tab", QT_TRANSLATE_NOOP("Actions", "Next Tab"), "", "Ctrl+Tab"),
        Action("previous_tab", QT_TRANSLATE_NOOP("Actions", "Previous Tab"), "", "Ctrl+Shift+Tab"),
        None,
        Action("larger", QT_TRANSLATE_NOOP("Actions", "Larger Text"), "", "Ctrl++ Ctrl+="),
        Action("smaller", QT_TRANSLATE_NOOP("Actions", "Smaller Text"), "", "Ctrl+-"),
        Action("reset_layout", QT_TRANSLATE_NOOP("Actions", "Reset Layout")),
    ),
    "help": (
        Action("keys", QT_TRANSLATE_NOOP("Actions", "Keys"), "?", "F1 Ctrl+?"),
        Action("about", QT_TRANSLATE_NOOP("Actions", "About FrameLink")),
    ),
}
"""The shell's and the Review tab's own actions. None ends a section, which areas may add to."""


def _entries(menu: str) -> tuple[Action | None, ...]:
    sections: defaultdict[int, list[Action]] = defaultdict(list)
    for at, entry in enumerate(_OWN[menu]):
        if entry is not None:
            sections[_OWN[menu][:at].count(None)].append(entry)
    for command in COMMANDS.values():
        if command.menu == menu:
            sections[command.section].append(command.action)
    return tuple(entry for number in sorted(sections) for entry in (None, *sections[number]))[1:]


MENUS = {menu: _entries(menu) for menu in _OWN}
"""None is a separator."""

ACTIONS = {action.id: action for menu in MENUS.values() for action in menu if action}


def menu_title(menu: str) -> str:
    return QCoreApplication.translate("Actions", _MENU_TITLES[menu])
