"""Saying which links a change of definitions touches."""

from itertools import islice

from framelink_gui.curation.frames.consequences import Consequences, Effect
from framelink_gui.ui.widgets.basics import Card, plain_label
from framelink_gui.ui.widgets.overview_page import Listing

_MOST_LISTED = 500


class EffectsCard(Card):
    def __init__(self) -> None:
        super().__init__(self.tr("What this touches"))
        self.summary = plain_label(wrap=True)
        self.links = Listing(self.accessibleName(), [self.tr("Case frame"), self.tr("Its link")])
        self.body.addWidget(self.summary)
        self.body.addWidget(self.links, 1)

    def show_consequences(self, frame: str, found: Consequences) -> None:
        self.summary.setText(self.in_brief(found))
        self.links.start_over(self.tr("No link is touched."))
        for case_frame, effect in islice(found.links.items(), _MOST_LISTED):
            self.links.add([case_frame, self._worded(frame, effect)])
        self.links.fit_columns(14)

    def in_brief(self, found: Consequences) -> str:
        lines = [self.tr("Links: {count:,}.").format(count=len(found.links))]
        if found.losing:
            text = self.tr("Those that lose their frame or an FE: {count:,}.")
            lines.append(text.format(count=len(found.losing)))
        if found.sentences:
            text = self.tr("Checked sentences that lose a label: {count:,}.")
            lines.append(text.format(count=found.sentences))
        if found.heirs:
            text = self.tr("Frames that inherit from it: {frames}.")
            lines.append(text.format(frames=", ".join(found.heirs)))
        return " ".join(lines)

    def _worded(self, frame: str, effect: Effect) -> str:
        if effect.frame is None:
            return self.tr("loses its frame")
        changes = [f"→ {effect.frame}"] * (effect.frame != frame)
        changes += [
            f"{old} → {new}" if new else self.tr("loses {element}").format(element=old)
            for old, new in effect.elements.items()
        ]
        return ", ".join(changes) or self.tr("stays")
