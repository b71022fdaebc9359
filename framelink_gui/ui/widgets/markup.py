"""Pieces of rich text. Each function escapes the text that it is given."""

from collections.abc import Sequence
from html import escape

from engine.lexicon.case_frame import Example
from framelink_gui.ui.shell import theme


def tinted(text: str, color: str, style: str = "") -> str:
    # Qt reads a font tag much faster than a style attribute.
    tag = f"<font color={color}>{escape(text)}</font>"
    return f"<span style='{style}'>{tag}</span>" if style else tag


def muted(text: str) -> str:
    return tinted(text, theme.colors().muted)


def small(text: str, color: str = "") -> str:
    return f"<font size=-1 color={color or theme.colors().muted}>{escape(text)}</font>"


def link(target: str, text: str, color: str = "") -> str:
    style = f"color:{color or theme.colors().accent};text-decoration:none"
    return f"<a href='{escape(target)}' style='{style}'>{escape(text)}</a>"


def keycap(key: str) -> str:
    shade = theme.blend(theme.colors().panel, theme.colors().border, 0.6).name()
    return f"<span style='background:{shade};font-weight:600'>&nbsp;{escape(key)}&nbsp;</span>"


def highlighted(example: Example, order: Sequence[str]) -> str:
    """A sentence with its verb in bold, and each argument tinted and named.

    An argument's colour follows its place in ``order``. Of spans that overlap, the verb wins,
    then the earlier one.
    """
    start, end = example.target
    apart = [
        (span, name)
        for name, span in example.arguments.items()
        if span[1] <= start or span[0] >= end
    ]
    pieces, at = [], 0
    for (start, end), name in sorted([(example.target, ""), *apart]):
        if start < at:
            continue
        words = escape(example.text[start:end])
        pieces.append(escape(example.text[at:start]))
        if name:
            hue = theme.series_color(order.index(name)) if name in order else theme.colors().muted
            shade = theme.blend(theme.colors().panel, hue, 0.2).name()
            pieces.append(
                f"<span style='background:{shade}'>{words}<sub>{muted(name)}</sub></span>"
            )
        else:
            pieces.append(f"<b><u>{words}</u></b>")
        at = end
    return "".join(pieces) + escape(example.text[at:])
