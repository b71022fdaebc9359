"""A labelled sentence as runs of text: the verb in bold, each argument tinted and named."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise

from PySide6.QtGui import QColor, QFont, QTextCharFormat

from engine.lexicon.case_frame import Span
from engine.lexicon.framenet import Frame
from engine.lexicon.labels import LabelledUse, Labels, Part
from framelink_gui.ui.sentences.words import is_right_to_left
from framelink_gui.ui.shell import theme

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_ISOLATED = "\u2066\u202f{}\u202f\u2069"
"""Keeps a Latin name from reordering the right-to-left words around it."""
_HUES = 6
_TAG_SIZE = 0.75


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    start: int
    """In the sentence. A tag takes no room there."""
    part: int | None = None
    hue: str = ""
    is_target: bool = False
    is_tag: bool = False

    @property
    def length(self) -> int:
        """As Qt counts: a character outside the Basic Multilingual Plane is two."""
        return len(self.text.encode("utf-16-le")) // 2


def element_hue(element: str | None, frame: Frame | None) -> str:
    elements = frame.elements if frame else ()
    names = [each.name for each in elements]
    if element not in names:
        return theme.colors().muted
    # The other FEs share the hues that the core ones leave.
    place, core = names.index(element), min(sum(e.is_core for e in elements), _HUES - 2)
    return theme.series_color(place if place < core else core + (place - core) % (_HUES - core))


def runs_of(
    use: LabelledUse, labels: Labels, frame: Frame | None, within: Span | None = None
) -> list[Run]:
    """An argument without an FE is named by its case. Where spans overlap, the verb wins.

    A name stands at the argument's end. In a line, which shows only what is ``within`` it, the
    name stands at the edge nearer to the verb, so that it is in sight if the argument is.
    """
    text, targets = _CONTROLS.sub(" ", use.example.text), use.targets
    first, last = within or (0, len(text))
    edges = {edge for span in [*targets, *(part.span for part in labels.parts)] for edge in span}
    hues = [element_hue(part.element, frame) for part in labels.parts]
    leads = [bool(within) and part.span[0] >= use.example.target[1] for part in labels.parts]

    def tags(offset: int, *, leading: bool) -> Iterator[Run]:
        for at, part in enumerate(labels.parts):
            if leads[at] == leading and part.span[not leading] == offset:
                name = _CONTROLS.sub(" ", part.element or part.case or "?")
                yield Run(_ISOLATED.format(name), offset, at, hues[at], is_tag=True)

    runs: list[Run] = []
    for start, end in pairwise(sorted({first, last, *(e for e in edges if first < e < last)})):
        runs += tags(start, leading=True)
        owner = _narrowest(labels.parts, start)
        if any(span[0] <= start < span[1] for span in targets):
            runs.append(Run(text[start:end], start, is_target=True))
        else:
            runs.append(Run(text[start:end], start, owner, "" if owner is None else hues[owner]))
        runs += tags(end, leading=False)
    return runs


def _narrowest(parts: Sequence[Part], offset: int) -> int | None:
    covering = (at for at, part in enumerate(parts) if part.span[0] <= offset < part.span[1])
    return min(covering, key=lambda at: parts[at].span[1] - parts[at].span[0], default=None)


def placed(runs: Sequence[Run]) -> Iterator[tuple[int, Run]]:
    """Each run with Qt's position of its start."""
    position = 0
    for run in runs:
        yield position, run
        position += run.length


def run_at(runs: Sequence[Run], position: int) -> Run | None:
    return next((run for at, run in placed(runs) if at <= position < at + run.length), None)


def offset_at(runs: Sequence[Run], position: int) -> int:
    """The place in the sentence of one of Qt's positions."""
    at, run = [(at, run) for at, run in placed(runs) if at <= position][-1]
    before = "" if run.is_tag else run.text
    return run.start + len(
        before.encode("utf-16-le")[: 2 * (position - at)].decode("utf-16-le", "ignore")
    )


def position_of(runs: Sequence[Run], offset: int) -> int:
    """The reverse of ``offset_at``."""
    at, run = [(at, run) for at, run in placed(runs) if not run.is_tag and run.start <= offset][-1]
    return at + Run(run.text[: offset - run.start], 0).length


def _shade(run: Run, *, strong: bool = False) -> QColor:
    return theme.blend(theme.colors().panel, run.hue, 0.42 if strong else 0.2)


def _tag_ink(run: Run) -> QColor:
    return theme.blend(run.hue, theme.colors().text, 0.45)


def look_of(run: Run, font: QFont, active_part: int | None = None) -> QTextCharFormat:
    look = QTextCharFormat()
    if run.is_target:
        look.setFontWeight(QFont.Weight.Bold)
    if run.part is not None:
        look.setBackground(_shade(run, strong=run.part == active_part))
        look.setFontUnderline(run.part == active_part and not run.is_tag)
    if run.is_tag:
        look.setFontPointSize(font.pointSizeF() * _TAG_SIZE)
        look.setForeground(_tag_ink(run))
    return look


def sentence_html(use: LabelledUse, labels: Labels, frame: Frame | None) -> str:
    """A paragraph, with the sentence's own direction."""

    def html(run: Run) -> str:
        words = escape(run.text)
        if run.is_tag:
            words = f"<small style='color:{_tag_ink(run).name()}'>{words}</small>"
        if run.part is not None:
            return f"<span style='background:{_shade(run).name()}'>{words}</span>"
        return f"<b>{words}</b>" if run.is_target else words

    direction = "rtl" if is_right_to_left(use.example.text) else "ltr"
    body = "".join(map(html, runs_of(use, labels, frame)))
    return f"<p dir='{direction}' style='margin:0'>{body}</p>"
