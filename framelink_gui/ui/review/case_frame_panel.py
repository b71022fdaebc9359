"""The case frame under review: its fillers, the FE of each case, sentences and verdicts."""

import heapq
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import accumulate

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent

from engine.lexicon.link import Decision, aligned
from engine.lexicon.standing import Standing, Status
from framelink_gui.ui.notes.translating import translated
from framelink_gui.ui.review.draft import Draft
from framelink_gui.ui.review.scene import Scene
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.actions import CASE_KEYS
from framelink_gui.ui.widgets.basics import Card, ElidedLabel, filling_label, plain_label, text_view
from framelink_gui.ui.widgets.markup import highlighted, keycap, link, muted, small, tinted
from framelink_gui.ui.widgets.wording import STATUS_MARKS, status_color, status_title

_MOST_FILLERS = 300
_MOST_GLOSSES = 8
_MARGINS = 34
"""The card's own, and a scroll bar."""


def top_fillers(fillers: Mapping[str, float], count: int) -> list[str]:
    return heapq.nlargest(count, fillers, key=fillers.__getitem__)


def _count(number: float) -> str:
    return f"{number:,.0f}" if number >= 10 else f"{number:.2g}"


class CaseFramePanel(Card):
    case_chosen = Signal(int)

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
        self._scene: Scene | None = None
        self._draft: Draft | None = None
        self._unfolded: set[str] = set()
        self._html = self._status_color = ""
        self._lines: dict[tuple[object, ...], str] = {}

    def show_loading(self) -> None:
        self._set_html(muted(self.tr("Loading FrameNet and the word vectors…")))

    def show_scene(self, scene: Scene | None, draft: Draft | None) -> None:
        if scene is not self._scene:
            self._unfolded.clear()
            self._lines.clear()
            self.view.verticalScrollBar().setValue(0)
        self._scene, self._draft = scene, draft
        if scene is None:
            for label in (self.title, self.glosses, self.facts, self.status):
                label.setText("")
            self._set_html(muted(self.tr("Choose a case frame in the list.")))
            return
        case_frame, standing = scene.review.case_frame, scene.review.standing
        named = case_frame.id.startswith(case_frame.predicate)
        self.title.setText(case_frame.id if named else case_frame.predicate)
        uses = self.tr("{count} uses").format(count=_count(case_frame.uses))
        self.facts.setText(uses if named else f"{case_frame.id[:30]} · {uses}")
        self.status.setText(f"{STATUS_MARKS[standing.status]} {status_title(standing.status)}")
        self._tint_status(status_color(standing.status))
        glosses = self._show_glosses(scene.glosses)
        cases = scene.explanation.cases
        others = [case for case in case_frame.cases if case not in cases]
        sentences = (highlighted(example, [*cases, *others]) for example in case_frame.examples)
        remarks = [*self._remarks(standing), *glosses, *sentences]
        if scene.problem:
            remarks.insert(0, tinted(translated(str(scene.problem)), theme.colors().bad))
        widths = self._widths(case_frame.cases)
        places = [*enumerate(cases), *((None, case) for case in others)]
        rows = [self._row(case_frame.cases[case], case, at, widths) for at, case in places]
        self._set_html(
            f"<table cellspacing=0 cellpadding=0>{''.join(rows)}</table>"
            + "".join(f"<p style='margin:2px 0 0 0'>{remark}</p>" for remark in remarks)
        )

    def _tint_status(self, color: str) -> None:
        if color != self._status_color:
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

    def _set_html(self, html: str) -> None:
        if html != self._html:
            self._html, place = html, self.view.verticalScrollBar().value()
            self.view.setHtml(html)
            self.view.verticalScrollBar().setValue(place)

    def _row(
        self, fillers: Mapping[str, float], case: str, position: int | None, widths: list[int]
    ) -> str:
        """``position`` is the case's place among those that can take an FE."""
        key = role = ""
        if position is not None and self._draft and self._draft.frame:
            key = keycap(CASE_KEYS[position]) if position < len(CASE_KEYS) else ""
            role = link(f"case:{position}", self._role(self._draft, case))
            role = f"<b>{role}</b>" if self._draft.roles.get(case) else role
        name = muted(case) if position is None else f"<b>{escape(case)}</b>"
        look = (case, case in self._unfolded, widths[2], self.font().key(), theme.colors())
        if look not in self._lines:
            self._lines[look] = self._fillers(fillers, case, widths[2])
        cells = zip((key, name, self._lines[look], role), widths, strict=True)
        return "<tr>" + "".join(f"<td width={width}>{text}</td>" for text, width in cells) + "</tr>"

    def _role(self, draft: Draft, case: str) -> str:
        element, unaligned = draft.roles.get(case), self.tr("unaligned")
        return f"→ {element or unaligned}" + " *" * (element != draft.proposed_roles.get(case))

    def _widths(self, cases: Iterable[str]) -> list[int]:
        """Of the key, the case, the fillers and the FE: the fillers get what the rest leave."""
        width_of = QFontMetrics(theme.scaled(self.font(), bold=True)).horizontalAdvance
        draft, room, gap = self._draft, self.width() - _MARGINS, width_of("0")
        roles = [self._role(draft, case) for case in draft.cases] if draft else []
        name = min(max(map(width_of, cases), default=0) + 2 * gap, room // 4)
        role = max([room // 4, *(width_of(role) + gap for role in roles)])
        return [4 * gap, name, room - 4 * gap - name - role, role]

    def _fillers(self, fillers: Mapping[str, float], case: str, room: int) -> str:
        """As many as fit on one line, most frequent first, unless the case is unfolded."""
        metrics, unfolded = self.fontMetrics(), case in self._unfolded
        room -= metrics.horizontalAdvance(f"+{len(fillers)}  ")
        shown: list[str] = []
        for word in top_fillers(fillers, _MOST_FILLERS if unfolded else 20):
            count = _count(fillers[word])
            room -= metrics.horizontalAdvance(f"{word} {count}   ")
            if room < 0 and shown and not unfolded:
                break
            shown.append(f"{escape(word)}&nbsp;{small(count)}")
        if unfolded or len(shown) < len(fillers):
            more = "−" if unfolded else f"+{len(fillers) - len(shown)}"
            shown.append(link(f"fillers:{case.encode().hex()}", more))
        return "&nbsp;&nbsp; ".join(shown)

    def _remarks(self, standing: Standing) -> list[str]:
        said = standing.decisions if standing.status == Status.CONFLICT else standing.agreed
        color = status_color(standing.status)
        remarks = [tinted(self._verdict(decision), color) for decision in said]
        note = self.tr("Note by {annotator}:")
        return remarks + [
            f"{muted(note.format(annotator=who))} {escape(text)}"
            for who, text in standing.notes.items()
        ]

    def _verdict(self, decision: Decision) -> str:
        roles = ", ".join(f"{case} → {fe}" for case, fe in aligned(decision.roles).items())
        what = " ".join(filter(None, [status_title(decision.verdict), decision.frame]))
        return f"{decision.annotator}: {what}" + (f" ({roles})" if roles else "")

    def _follow(self, url: QUrl) -> None:
        if url.scheme() == "case":
            self.case_chosen.emit(int(url.path()))
        else:
            self._unfolded ^= {bytes.fromhex(url.path()).decode()}
            self.show_scene(self._scene, self._draft)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._scene is not None:
            self.show_scene(self._scene, self._draft)
