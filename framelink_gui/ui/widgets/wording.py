"""How the window names statuses, verdicts and queues."""

from PySide6.QtCore import QCoreApplication

from engine.lexicon.framenet import FrameElement, FrameNet
from engine.lexicon.link import Match, Origin, Verdict
from engine.lexicon.standing import NOTE, Status
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.curation.reviewing.history import Action
from framelink_gui.ui.shell import theme

STATUS_MARKS: dict[str, str] = {
    Status.UNDECIDED: "",
    Status.APPROVED: "✓",
    Status.NO_FRAME: "∅",
    Status.UNSURE: "?",
    Status.CONFLICT: "≠",
    "check-again": "↻",
    "discarded": "✕",
}


OWN_MARK = " ◆"


def frame_title(framenet: FrameNet, name: str) -> str:
    """The name, marked if the frame is the project's own."""
    return name + OWN_MARK * (name in framenet.positions and framenet[name].own)


def element_title(element: FrameElement) -> str:
    return element.name + "•" * element.is_core + OWN_MARK * element.own


def status_color(status: Status) -> str:
    colors = theme.colors()
    return {
        Status.UNDECIDED: colors.muted,
        Status.APPROVED: colors.good,
        Status.NO_FRAME: colors.accent,
        Status.UNSURE: colors.warning,
        Status.CONFLICT: colors.bad,
        "check-again": colors.warning,
        "discarded": colors.muted,
    }[status]


def status_title(status: str) -> str:
    """The name of a status, a verdict or a note."""
    titles: dict[str, str] = {
        Status.UNDECIDED: QCoreApplication.translate("Wording", "Undecided"),
        Status.APPROVED: QCoreApplication.translate("Wording", "Approved"),
        Status.NO_FRAME: QCoreApplication.translate("Wording", "No frame"),
        Status.UNSURE: QCoreApplication.translate("Wording", "Unsure"),
        Status.CONFLICT: QCoreApplication.translate("Wording", "In conflict"),
        "check-again": QCoreApplication.translate("Wording", "Check again"),
        "discarded": QCoreApplication.translate("Wording", "Discarded"),
        Verdict.REJECTED: QCoreApplication.translate("Wording", "Rejected"),
        NOTE: QCoreApplication.translate("Wording", "Note"),
    }
    return titles.get(status, status)


def match_title(match: Match) -> str:
    return {
        Match.EXACT: QCoreApplication.translate("Wording", "Exact match"),
        Match.CLOSE: QCoreApplication.translate("Wording", "Close match"),
        Match.BROAD: QCoreApplication.translate("Wording", "Broad match"),
        Match.NARROW: QCoreApplication.translate("Wording", "Narrow match"),
        Match.RELATED: QCoreApplication.translate("Wording", "Related match"),
    }[match]


def queue_titles() -> dict[Queue, str]:
    titles = {
        Queue.FREQUENT: QCoreApplication.translate("Wording", "Most frequent"),
        Queue.BY_VERB: QCoreApplication.translate("Wording", "Verb by verb"),
        Queue.CONFIDENT: QCoreApplication.translate("Wording", "Most confident"),
        Queue.UNCERTAIN: QCoreApplication.translate("Wording", "Least certain"),
        Queue.SENSITIVE: QCoreApplication.translate("Wording", "Sensitive to λ"),
        Queue.UNSURE: status_title(Status.UNSURE),
        Queue.CONFLICT: status_title(Status.CONFLICT),
        "check-again": status_title("check-again"),
        "discarded": status_title("discarded"),
        "mixed": QCoreApplication.translate("Wording", "Looks mixed"),
        "sentences": QCoreApplication.translate("Wording", "Sentences disagree"),
        "lexicon": QCoreApplication.translate("Wording", "Earlier lexicon disagrees"),
    }
    return {queue: titles[queue] for queue in Queue}


def queue_hints() -> dict[Queue, str]:
    return {
        Queue.FREQUENT: QCoreApplication.translate("Wording", "Covers the most text soonest"),
        Queue.BY_VERB: QCoreApplication.translate("Wording", "A verb's case frames in a row"),
        Queue.CONFIDENT: QCoreApplication.translate("Wording", "Quick approvals first"),
        Queue.UNCERTAIN: QCoreApplication.translate("Wording", "Where the ranker needs you most"),
        Queue.SENSITIVE: QCoreApplication.translate(
            "Wording", "A small change of λ changes the first frame"
        ),
        Queue.UNSURE: QCoreApplication.translate("Wording", "Put aside for a second look"),
        Queue.CONFLICT: QCoreApplication.translate("Wording", "Annotators disagree"),
        "check-again": QCoreApplication.translate("Wording", "The sense changed after its verdict"),
        "discarded": QCoreApplication.translate("Wording", "Set aside as junk; bring one back"),
        "mixed": QCoreApplication.translate("Wording", "Fillers point to several frames: split it"),
        "sentences": QCoreApplication.translate(
            "Wording", "Some read as another frame than the approved one"
        ),
        "lexicon": QCoreApplication.translate(
            "Wording", "The ranker's first frame is not among its frames"
        ),
    }


def action_summary(action: Action) -> str:
    """Such as "Approved: 切る:3 → Cutting"."""
    entry = action.first
    kind = status_title(entry.kind)
    if action.size == 1:
        return f"{kind}: {entry.case_frame}" + (f" → {entry.frame}" if entry.frame else "")
    origins: dict[str, str] = {
        Origin.BULK: QCoreApplication.translate("Wording", "{kind} in bulk: {count:,} case frames"),
        Origin.IMPORT: QCoreApplication.translate("Wording", "Imported: {count:,} decisions"),
    }
    several = QCoreApplication.translate("Wording", "{kind}: {count:,} case frames")
    return origins.get(entry.origin, several).format(kind=kind, count=action.size)


def query_summary(query: Query) -> str:
    """The queue, search and filters in one line."""
    parts = [
        queue_titles()[query.queue],
        query.text and f"“{query.text}”",
        query.frame,
        query.annotator,
    ]
    if query.statuses != frozenset(Status):
        parts += map(status_title, sorted(query.statuses))
    if (query.min_confidence, query.max_confidence) != (0, 1):
        parts.append(f"{query.min_confidence:.0%}–{query.max_confidence:.0%}")
    return " · ".join(filter(None, parts))
