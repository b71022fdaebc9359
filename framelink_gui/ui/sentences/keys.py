"""The concordance's own keys. They hold while it has the keyboard."""

from PySide6.QtCore import QT_TRANSLATE_NOOP, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from framelink_gui.ui.shell.contributions import Action

GROUPS = (
    (
        Action("confirm", QT_TRANSLATE_NOOP("Actions", "Confirm"), "Return", "Ctrl+Return"),
        Action("frame", QT_TRANSLATE_NOOP("Actions", "Its frame"), "/", "Ctrl+/"),
        Action(
            "take_reading", QT_TRANSLATE_NOOP("Actions", "Take the reader's frame"), "R", "Ctrl+R"
        ),
        Action("no_frame", QT_TRANSLATE_NOOP("Actions", "It has no frame"), "N", "Ctrl+Shift+N"),
        Action("withdraw", QT_TRANSLATE_NOOP("Actions", "Follow the link again"), "0", "Ctrl+0"),
        Action("star", QT_TRANSLATE_NOOP("Actions", "Star"), "D *", "Ctrl+D"),
    ),
    (
        Action(
            "right", QT_TRANSLATE_NOOP("Actions", "Argument to the right"), "Right", "Ctrl+Right"
        ),
        Action("left", QT_TRANSLATE_NOOP("Actions", "Argument to the left"), "Left", "Ctrl+Left"),
        Action("element", QT_TRANSLATE_NOOP("Actions", "Its FE"), "E", "Ctrl+E"),
        Action("remove", QT_TRANSLATE_NOOP("Actions", "Take its FE away"), "Backspace", "Ctrl+Del"),
        Action("add", QT_TRANSLATE_NOOP("Actions", "New argument"), "A", "Ctrl+Shift+A"),
        Action("span", QT_TRANSLATE_NOOP("Actions", "Its ends"), "B", "Ctrl+B"),
        Action("absent", QT_TRANSLATE_NOOP("Actions", "Unexpressed FE"), "U", "Ctrl+U"),
    ),
    (
        Action("mark", QT_TRANSLATE_NOOP("Actions", "Pick line"), "Space", "Ctrl+G"),
        Action("split", QT_TRANSLATE_NOOP("Actions", "Split off"), "S", "Ctrl+Shift+S"),
        Action("move", QT_TRANSLATE_NOOP("Actions", "Move"), "M", "Ctrl+M"),
        Action("misparsed", QT_TRANSLATE_NOOP("Actions", "Misparsed"), "X", "Ctrl+Shift+X"),
    ),
    (
        Action("search", QT_TRANSLATE_NOOP("Actions", "Search the sentences"), "L", "Ctrl+F"),
        Action(
            "filler", QT_TRANSLATE_NOOP("Actions", "Only this filler, or all"), "F", "Ctrl+Shift+F"
        ),
        Action("order", QT_TRANSLATE_NOOP("Actions", "Next order"), "T", "Ctrl+T"),
        Action("copy", QT_TRANSLATE_NOOP("Actions", "Copy the sentences"), "C", "Ctrl+C"),
        Action("back", QT_TRANSLATE_NOOP("Actions", "Back to the link"), "Esc", "Ctrl+W"),
    ),
)
KEYS = tuple(action for group in GROUPS for action in group)
PASSED_ON = {"Z": "undo", "Y": "redo", "J": "next", "K": "previous", "O": "sentences", "?": "keys"}
"""These mean what they do in the rest of the Review tab."""
REPEATABLE = frozenset({"left", "right", "mark", "next", "previous"})

_BY_KEY = {
    **{
        key: action.id for action in KEYS for key in (*action.keys.split(), *action.local_shortcuts)
    },
    **{f"{held}{n}": f"opinion_{n}" for n in range(1, 10) for held in ("", "Ctrl+")},
    **PASSED_ON,
}


def action_for(event: QKeyEvent) -> str | None:
    """Shift is let pass where it is not named, since layouts need it for / ? * and digits."""
    modifiers = Qt.KeyboardModifier
    held = event.modifiers() & ~modifiers.KeypadModifier
    key = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else event.key()
    tried = (
        [held] if Qt.Key.Key_A <= key <= Qt.Key.Key_Z else [held, held & ~modifiers.ShiftModifier]
    )
    names = (QKeySequence(key | each.value).toString() for each in tried)
    return next((_BY_KEY[name] for name in names if name in _BY_KEY), None)
