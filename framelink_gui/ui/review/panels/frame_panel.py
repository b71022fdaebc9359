"""One frame: its definition, FEs with typical fillers, examples, LUs and related frames."""

from html import escape
from itertools import islice

from PySide6.QtCore import QUrl, Signal

from engine.formats.framenet.texts import FrameText
from engine.lexicon.framenet import Frame, FrameElement
from engine.lexicon.link import Match, Roles
from framelink_gui.ui.review.draft import Draft
from framelink_gui.ui.review.frame_search import relatives
from framelink_gui.ui.review.panels.figures import figure_of
from framelink_gui.ui.shell import theme
from framelink_gui.ui.widgets.basics import Card, filling_label, plain_label, text_view
from framelink_gui.ui.widgets.markup import highlighted, link, muted, small, tinted
from framelink_gui.ui.widgets.wording import element_title, frame_title, match_title

_FILLERS = 5
_UNITS = 60
_EXAMPLES = 4


def _paragraph(content: str, space: int = 3) -> str:
    return f"<p style='margin:{space}px 0 0 0'>{content}</p>"


def _section(title: str, content: str) -> str:
    heading = tinted(title, theme.colors().muted, "font-weight:600")
    return _paragraph(f"<small>{heading}</small>", 9) + content if content else ""


class FramePanel(Card):
    frame_chosen = Signal(str)
    definitions_wanted = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.title = filling_label(role="title")
        self._figure = plain_label(role="muted")
        self.header.addWidget(self.title, 1)
        self.header.addWidget(self._figure)
        self.view = text_view(name)
        self.view.anchorClicked.connect(self._follow)
        self.body.addWidget(self.view, 1)
        self._shown: object = None

    def show_draft(self, draft: Draft | None, text: FrameText | None) -> None:
        """``text`` is None until FrameNet's texts are on this computer."""
        if draft is None or draft.frame is None or draft.candidate is None:
            self._shown = None
            self.title.setText("")
            self._figure.setText("")
            self.view.setHtml(muted(self.tr("The frame that you choose is described here.")))
            return
        scale = (
            self.tr("score {figure}")
            if draft.ranking.none_fits is None
            else self.tr("probability {figure}")
        )
        figure = figure_of(draft.candidate, draft.ranking)
        if draft.match == Match.CLOSE:
            self._figure.setText(scale.format(figure=figure))
        else:
            self._figure.setText(f"{match_title(draft.match)} · {figure}")
        shown = (draft.frame, id(draft.framenet), dict(draft.roles), text, theme.colors())
        if shown == self._shown:
            return
        self._shown = shown
        title = frame_title(draft.framenet, draft.frame)
        place = self.view.verticalScrollBar().value() if self.title.text() == title else 0
        self.title.setText(title)
        self.view.setHtml(self._describe(draft, draft.framenet[draft.frame], text))
        self.view.verticalScrollBar().setValue(place)

    def _describe(self, draft: Draft, frame: Frame, text: FrameText | None) -> str:
        used = set(draft.roles.values())
        main = [each for each in frame.elements if each.is_core or each.name in used]
        others = [each for each in frame.elements if each not in main]
        # A definition's later paragraphs would push the FEs out of sight, so they follow them.
        opening, *more = map(escape, (text.definition if text else "").split("\n"))
        if text is None:
            opening = link("definitions:", self.tr("Add FrameNet's definitions and examples…"))
        order = [element.name for element in frame.elements]
        examples = (highlighted(each, order) for each in (text.examples if text else ()))
        units = sorted(frame.units, key=lambda unit: (unit.pos != "v", -unit.annotations))
        names = ", ".join(unit.name for unit in units[:_UNITS]) + " …" * (len(units) > _UNITS)
        return "".join(
            [
                _paragraph(opening, 0),
                _section(
                    self.tr("FEs and typical fillers (• core)"),
                    self._elements(main, draft.roles, text),
                ),
                _section(self.tr("Definition, continued"), "".join(map(_paragraph, more))),
                _section(self.tr("Lexical units"), _paragraph(escape(names) or "–")),
                _section(
                    self.tr("Examples"), "".join(map(_paragraph, islice(examples, _EXAMPLES)))
                ),
                _section(self.tr("Related frames"), self._relations(draft, frame.name)),
                _section(self.tr("Other FEs"), self._elements(others, {}, text)),
            ]
        )

    def _elements(self, elements: list[FrameElement], roles: Roles, text: FrameText | None) -> str:
        paragraphs = []
        for element in elements:
            cases = " ".join(case for case, name in roles.items() if name == element.name)
            line = f"<b>{escape(element_title(element))}</b> "
            if cases:
                line += tinted(f"← {cases} ", theme.colors().accent, "font-weight:600")
            fillers = ", ".join(islice(element.fillers, _FILLERS))
            line += "&nbsp;" + muted(fillers or self.tr("no annotated fillers"))
            if text and (definition := text.elements.get(element.name)):
                line += "<br>" + small(definition.partition("\n")[0], theme.colors().text)
            paragraphs.append(_paragraph(line))
        return "".join(paragraphs)

    def _relations(self, draft: Draft, name: str) -> str:
        lines = []
        for direction, title in (("parent", self.tr("Parents")), ("child", self.tr("Children"))):
            frames = relatives(draft.framenet, name, direction)
            if links := ", ".join(link(f"frame:{frame}", frame) for frame in frames):
                lines.append(_paragraph(f"{muted(title)}&nbsp; {links}"))
        return "".join(lines)

    def _follow(self, url: QUrl) -> None:
        if url.scheme() == "frame":
            self.frame_chosen.emit(url.path())
        else:
            self.definitions_wanted.emit()
