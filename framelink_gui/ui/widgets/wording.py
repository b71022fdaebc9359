"""How the window names statuses, verdicts and queues."""

from PySide6.QtCore import QCoreApplication

from engine.lexicon.framenet import FrameElement, FrameNet
from engine.lexicon.link import Match, Verdict
from engine.lexicon.log import NOTE
from engine.lexicon.standing import Status
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.ui.shell import theme

STATUS_MARKS: dict[str, str] = {
    Status.UNDECIDED: "",
    Status.APPROVED: "✓",
    Status.NO_FRAME: "∅",
    Status.UNSURE: "?",
    Status.CONFLICT: "≠",
    Status.CHECK_AGAIN: "↻",
    Status.DISCARDED: "✕",
}


OWN_MARK = " ◆"
HINT_MARK = "▤"


def sense_title(case_frame: str, predicate: str) -> str:
    """Its id, after its name where the id does not show that."""
    return case_frame if predicate in case_frame else f"{predicate} ({case_frame})"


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
        Status.CHECK_AGAIN: colors.warning,
        Status.DISCARDED: colors.muted,
    }[status]


def status_title(status: str) -> str:
    """The name of a status, a verdict or a note."""
    titles: dict[str, str] = {
        Status.UNDECIDED: QCoreApplication.translate("Wording", "Undecided"),
        Status.APPROVED: QCoreApplication.translate("Wording", "Approved"),
        Status.NO_FRAME: QCoreApplication.translate("Wording", "No frame"),
        Status.UNSURE: QCoreApplication.translate("Wording", "Unsure"),
        Status.CONFLICT: QCoreApplication.translate("Wording", "In conflict"),
        Status.CHECK_AGAIN: QCoreApplication.translate("Wording", "Check again"),
        Status.DISCARDED: QCoreApplication.translate("Wording", "Discarded"),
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


def match_hint(match: Match) -> str:
    return {
        Match.EXACT: QCoreApplication.translate("Wording", "the frame is just this sense"),
        Match.CLOSE: QCoreApplication.translate("Wording", "near enough for most purposes"),
        Match.BROAD: QCoreApplication.translate("Wording", "the frame is more general"),
        Match.NARROW: QCoreApplication.translate("Wording", "the frame is more specific"),
        Match.RELATED: QCoreApplication.translate("Wording", "the frame is only associated"),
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
        Queue.CHECK_AGAIN: status_title(Status.CHECK_AGAIN),
        Queue.DISCARDED: status_title(Status.DISCARDED),
        Queue.MIXED: QCoreApplication.translate("Wording", "Looks mixed"),
        Queue.SENTENCES: QCoreApplication.translate("Wording", "Sentences disagree"),
        Queue.LEXICON: QCoreApplication.translate("Wording", "Earlier lexicon disagrees"),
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
        Queue.CHECK_AGAIN: QCoreApplication.translate(
            "Wording", "The sense changed after its verdict"
        ),
        Queue.DISCARDED: QCoreApplication.translate("Wording", "Set aside as junk; bring one back"),
        Queue.MIXED: QCoreApplication.translate(
            "Wording", "Fillers point to several frames: split it"
        ),
        Queue.SENTENCES: QCoreApplication.translate(
            "Wording", "Some read as another frame than the approved one"
        ),
        Queue.LEXICON: QCoreApplication.translate(
            "Wording", "The ranker's first frame is not among its frames"
        ),
    }


def query_summary(query: Query) -> str:
    """The queue, search and filters in one line."""
    parts = [
        queue_titles()[query.queue],
        query.text and f"“{query.text}”",
        query.frame,
        query.annotator,
        query.match and match_title(query.match),
    ]
    if query.statuses != frozenset(Status):
        parts += map(status_title, sorted(query.statuses))
    if (query.min_confidence, query.max_confidence) != (0, 1):
        parts.append(f"{query.min_confidence:.0%}–{query.max_confidence:.0%}")
    return " · ".join(filter(None, parts))
