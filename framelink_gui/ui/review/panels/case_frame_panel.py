"""The case frame under review: its fillers, the FE of each case, sentences and verdicts."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent

from engine.lexicon.case_frame import CaseFrame
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.ui.review.draft import Draft
from framelink_gui.ui.review.panels.fillers import count_text, filler_line
from framelink_gui.ui.review.panels.remarks import Remarks
from framelink_gui.ui.review.scene import Scene
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.actions import CASE_KEYS
from framelink_gui.ui.widgets.basics import Card, ElidedLabel, filling_label, plain_label, text_view
from framelink_gui.ui.widgets.markup import highlighted, keycap, link, muted, small
from framelink_gui.ui.widgets.wording import STATUS_MARKS, status_color, status_title

_MOST_GLOSSES, _EXAMPLES = 8, 3
_MARGINS = 34
"""The card's own, and a scroll bar."""


def _address(scheme: str, *words: str) -> str:
    return f"{scheme}:" + ".".join(word.encode(errors="replace").hex() for word in words)


def _table_row(cells: Iterable[str], widths: Iterable[int]) -> str:
    pairs = zip(cells, widths, strict=True)
    return "<tr>" + "".join(f"<td width={width}>{text}</td>" for text, width in pairs) + "</tr>"


class CaseFramePanel(Card):
    case_chosen = Signal(int)
    """A click on a case's FE."""
    filler_chosen = Signal(str, str)
    """A case, and one of its fillers or else nothing."""
    frame_chosen = Signal(str)
    requested = Signal(str)
    """The id of an action."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Case frame"))
        self.title = ElidedLabel(role="title")
        self.glosses = filling_label()
        self.facts = plain_label(role="muted")
        self.status = plain_label(role="heading")
        for label in (self.title, self.glosses, self.facts, self.status):
            self.header.addWidget(label, int(label is self.glosses))
        self.view = text_view(self.tr("Cases, fillers and sentences"))
        self.view.anchorClicked.connect(self._follow)
        self.body.addWidget(self.view, 1)
        self._remarks = Remarks(self)
        self._scene: Scene | None = None
        self._draft: Draft | None = None
        self._unfolded: set[str] = set()
        self._status_color, self._with_examples = "", True
        self._shown: object = None

    def show_loading(self) -> None:
        self.view.setHtml(muted(self.tr("Loading FrameNet and the word vectors…")))

    def show_scene(
        self, scene: Scene | None, draft: Draft | None, with_examples: bool = True
    ) -> None:
        same = scene and self._scene and scene.item.id == self._scene.item.id
        if not same:
            self._unfolded.clear()
        link_shown = draft and (draft.frame is None, draft.roles, draft.proposed_roles)
        look = (
            link_shown,
            with_examples,
            set(self._unfolded),
            self.width(),
            self.font(),
            theme.colors(),
        )
        if scene is self._scene and look == self._shown:
            return
        self._scene, self._draft, self._shown = scene, draft, look
        self._with_examples = with_examples
        if scene is None:
            for label in (self.title, self.glosses, self.facts, self.status):
                label.setText("")
            self.view.setHtml(muted(self.tr("Choose a case frame in the list.")))
            return
        self._show_header(scene.review)
        examples, cases = scene.review.case_frame.examples, scene.explanation.cases
        lines = [*self._remarks.on(scene), *self._show_glosses(scene.glosses)]
        lines += (highlighted(example, cases) for example in examples[: _EXAMPLES * with_examples])
        place = self.view.verticalScrollBar().value() if same else 0
        self.view.setHtml(
            f"<table cellspacing=0 cellpadding=0>{''.join(self._rows(scene))}</table>"
            + "".join(f"<p style='margin:2px 0 0 0'>{line}</p>" for line in lines)
        )
        self.view.verticalScrollBar().setValue(place)

    def _show_header(self, review: Review) -> None:
        case_frame, status = review.case_frame, review.standing.status
        named = case_frame.id.startswith(case_frame.predicate)
        self.title.setText(case_frame.id if named else case_frame.predicate)
        uses = self.tr("{count} uses").format(count=count_text(case_frame.uses))
        self.facts.setText(uses if named else f"{case_frame.id[:30]} · {uses}")
        self.status.setText(f"{STATUS_MARKS[status]} {status_title(status)}")
        if (color := status_color(status)) != self._status_color:
            self._status_color = color
            self.status.setStyleSheet(f"color: {color}")

    def _show_glosses(self, glosses: Sequence[str]) -> list[str]:
        """As many whole ones as the header holds; any others go on a line of their own."""
        labels = (self.title, self.facts, self.status)
        room = self.width() - _MARGINS - sum(each.sizeHint().width() + 8 for each in labels)
        glosses, width_of = glosses[:_MOST_GLOSSES], self.fontMetrics().horizontalAdvance
        fitting = sum(edge <= room for edge in accumulate(width_of(f"{g}, ") for g in glosses))
        self.glosses.setText(", ".join(glosses[:fitting]))
        rest = ", ".join(glosses[fitting:])
        return [muted(self.tr("Also: {glosses}").format(glosses=rest))] if rest else []

    def _rows(self, scene: Scene) -> list[str]:
        """A row for each case. In Check again, what was judged stands beside what is there now."""
        now, judged, places = scene.review.case_frame, scene.review.judged, scene.explanation.cases
        cases = list(dict.fromkeys([*places, *now.cases, *(judged.cases if judged else ())]))
        sides = [(judged, now), (now, judged)] if judged else [(now, None)]
        key, name, room, role = self._widths(cases)
        widths, rows = [key, name, *[room // len(sides)] * len(sides), role], []
        if judged:
            headings = small(self.tr("When it was judged")), small(self.tr("Now"))
            rows.append(_table_row(["", "", *headings, ""], widths))
        for case in cases:
            cap, element = self._key_and_role(case) if case in places else ("", "")
            title = link(_address("filler", case, ""), case, theme.colors().text)
            lines = (self._fillers(side, other, case, widths[2]) for side, other in sides)
            rows.append(_table_row([cap, f"<b>{title}</b>", *lines, element], widths))
        return rows

    def _key_and_role(self, case: str) -> tuple[str, str]:
        draft = self._draft
        if draft is None or draft.frame is None:
            return "", ""
        at = draft.cases.index(case)
        role = link(f"case:{at}", self._role(draft, case))
        cap = keycap(CASE_KEYS[at]) if at < len(CASE_KEYS) else ""
        return cap, f"<b>{role}</b>" if draft.roles.get(case) else role

    def _role(self, draft: Draft, case: str) -> str:
        element, unaligned = draft.roles.get(case), self.tr("unaligned")
        return f"→ {element or unaligned}" + " *" * (element != draft.proposed_roles.get(case))

    def _widths(self, cases: Iterable[str]) -> list[int]:
        """Of the key, the case, the fillers and the FE: the fillers get what the rest leave."""
        width_of = QFontMetrics(theme.scaled(self.font(), bold=True)).horizontalAdvance
        draft, room, gap = self._draft, self.width() - _MARGINS, width_of("0")
        roles = [self._role(draft, case) for case in draft.cases] if draft else []
        name = min(max(map(width_of, cases), default=0) + 2 * gap, room // 4)
        role = max([room // 5, *(width_of(role) + gap for role in roles)])
        return [4 * gap, name, room - 4 * gap - name - role, role]

    def _fillers(self, side: CaseFrame, other: CaseFrame | None, case: str, room: int) -> str:
        """Those that the other side lacks stand out."""
        colors, unfolded = theme.colors(), case in self._unfolded

        def dress(word: str) -> str:
            lacking = other is not None and word not in other.cases.get(case, ())
            color = colors.warning if lacking else colors.text
            text = link(_address("filler", case, word), word, color)
            return f"<u>{text}</u>" if lacking else text

        line, left_out = filler_line(
            side.cases.get(case, {}),
            dress,
            self.fontMetrics(),
            None if unfolded else room,
            estimated=case in side.estimated,
        )
        if not (unfolded or left_out):
            return line or "–"
        return f"{line}&nbsp;&nbsp; " + link(
            _address("fold", case), "−" if unfolded else f"+{left_out}"
        )

    def _follow(self, url: QUrl) -> None:
        scheme, path = url.scheme(), url.path()
        if scheme == "case":
            self.case_chosen.emit(int(path))
        elif scheme == "frame":
            self.frame_chosen.emit(path)
        elif scheme == "action":
            self.requested.emit(path)
        elif scheme == "filler":
            self.filler_chosen.emit(*(bytes.fromhex(word).decode() for word in path.split(".")))
        else:
            self._unfolded ^= {bytes.fromhex(path).decode()}
            self.show_scene(self._scene, self._draft, self._with_examples)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._scene is not None:
            self.show_scene(self._scene, self._draft, self._with_examples)
