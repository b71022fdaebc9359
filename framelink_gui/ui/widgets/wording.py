"""How the window names statuses, verdicts and queues."""

from PySide6.QtCore import QCoreApplication

from engine.lexicon.link import Origin, Verdict
from engine.lexicon.standing import NOTE, Status
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.curation.reviewing.history import Action
from framelink_gui.ui.shell import theme

STATUS_MARKS = {
    Status.UNDECIDED: "",
    Status.APPROVED: "✓",
    Status.NO_FRAME: "∅",
    Status.UNSURE: "?",
    Status.CONFLICT: "≠",
}


def status_color(status: Status) -> str:
    colors = theme.colors()
    return {
        Status.UNDECIDED: colors.muted,
        Status.APPROVED: colors.good,
        Status.NO_FRAME: colors.accent,
        Status.UNSURE: colors.warning,
        Status.CONFLICT: colors.bad,
    }[status]


def status_title(status: str) -> str:
    """The name of a status, a verdict or a note."""
    titles: dict[str, str] = {
        Status.UNDECIDED: QCoreApplication.translate("Wording", "Undecided"),
        Status.APPROVED: QCoreApplication.translate("Wording", "Approved"),
        Status.NO_FRAME: QCoreApplication.translate("Wording", "No frame"),
        Status.UNSURE: QCoreApplication.translate("Wording", "Unsure"),
        Status.CONFLICT: QCoreApplication.translate("Wording", "In conflict"),
        Verdict.REJECTED: QCoreApplication.translate("Wording", "Rejected"),
        NOTE: QCoreApplication.translate("Wording", "Note"),
    }
    return titles[status]


def queue_titles() -> dict[Queue, str]:
    return {
        Queue.FREQUENT: QCoreApplication.translate("Wording", "Most frequent"),
        Queue.BY_VERB: QCoreApplication.translate("Wording", "Verb by verb"),
        Queue.CONFIDENT: QCoreApplication.translate("Wording", "Most confident"),
        Queue.UNCERTAIN: QCoreApplication.translate("Wording", "Least certain"),
        Queue.SENSITIVE: QCoreApplication.translate("Wording", "Sensitive to λ"),
        Queue.UNSURE: status_title(Status.UNSURE),
        Queue.CONFLICT: status_title(Status.CONFLICT),
    }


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
