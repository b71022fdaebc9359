"""The lines under a case frame's fillers: verdicts, notes, and what calls for a look."""

from html import escape

from PySide6.QtCore import QObject

from engine.lexicon.link import Decision, Match, aligned
from engine.lexicon.standing import Status
from framelink_gui.curation.reviewing.flags import Flag
from framelink_gui.ui.notes.translating import translated
from framelink_gui.ui.review.panels.fillers import top_fillers
from framelink_gui.ui.review.scene import Scene
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.actions import ACTIONS
from framelink_gui.ui.widgets.markup import keycap, link, muted, tinted
from framelink_gui.ui.widgets.summaries import entry_summary
from framelink_gui.ui.widgets.wording import HINT_MARK, match_title, status_color, status_title

_DROPPED_NAMED = 4


def _offer(action: str, text: str) -> str:
    return f"{keycap(ACTIONS[action].key_label)} {link(f'action:{action}', text)}"


def _verdict(decision: Decision) -> str:
    details = [f"{case} → {fe}" for case, fe in aligned(decision.roles).items()]
    details += [match_title(decision.match)] * (decision.match != Match.CLOSE)
    what = " ".join(filter(None, [status_title(decision.verdict), decision.frame]))
    return f"{decision.annotator}: {what}" + (f" ({', '.join(details)})" if details else "")


class Remarks(QObject):
    """Links are ``action:ID`` and ``frame:NAME``."""

    def on(self, scene: Scene) -> list[str]:
        problem = scene.problem and tinted(translated(str(scene.problem)), theme.colors().bad)
        lines = [problem, *self._verdicts(scene), *self._offers(scene), self._hints(scene)]
        return [line for line in (*lines, *self._repairs(scene)) if line]

    def _verdicts(self, scene: Scene) -> list[str]:
        standing = scene.review.standing
        said = standing.decisions if standing.status == Status.CONFLICT else standing.agreed
        rivals = (f"{edit.annotator}: {entry_summary(edit)}" for edit in standing.rivals)
        color, note = status_color(standing.status), self.tr("Note by {annotator}:")
        return [tinted(text, color) for text in (*map(_verdict, said), *rivals)] + [
            f"{muted(note.format(annotator=who))} {escape(text)}"
            for who, text in standing.notes.items()
        ]

    def _offers(self, scene: Scene) -> list[str]:
        status, flags = scene.review.standing.status, scene.review.flags
        if status == Status.DISCARDED:
            return [_offer("discard", self.tr("Bring it back"))]
        offers = (
            (
                status == Status.CHECK_AGAIN,
                "approve" if scene.review.standing.frame else "no_frame",
                self.tr("It has changed since this verdict. Confirm it, or decide anew."),
            ),
            (Flag.MIXED in flags, "repair", self.tr("It looks mixed. See the offered split")),
            (Flag.SENTENCES in flags, "sentences", self.tr("Some sentences read as another frame")),
        )
        return [_offer(action, text) for holds, action, text in offers if holds]

    def _hints(self, scene: Scene) -> str:
        known = {frame: files for frame, files in scene.hints.items() if frame in scene.framenet}
        if not known:
            return ""
        frames = ", ".join(link(f"frame:{frame}", frame) for frame in known)
        sources = ", ".join(dict.fromkeys(name for files in known.values() for name in files))
        title = self.tr("Earlier lexicon:")
        return f"{muted(f'{HINT_MARK} {title}')} {frames} {muted(f'({sources})')}"

    def _repairs(self, scene: Scene) -> list[str]:
        case_frame, lines = scene.review.case_frame, []
        if case_frame.fixed:
            fixed = ", ".join(f"{case} {word}" for case, word in case_frame.fixed.items())
            lines.append(self.tr("Part of the name: {words}").format(words=fixed))
        if scene.review.dropped:
            dropped = "; ".join(
                " ".join([case, *top_fillers(words, _DROPPED_NAMED)])
                + " …" * (len(words) > _DROPPED_NAMED)
                for case, words in scene.review.dropped.items()
            )
            lines.append(self.tr("Dropped: {words}").format(words=dropped))
        if case_frame.estimated & case_frame.cases.keys():
            lines.append(self.tr("≈ estimated: a split shared these counts in proportion"))
        return [muted("   ·   ".join(lines))] if lines else []
