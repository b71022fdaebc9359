"""One line for an undo step, in the status line and the history."""

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from engine.lexicon.edits import REPAIRS, Repair
from engine.lexicon.link import Match, Origin
from engine.lexicon.log import Entry
from framelink_gui.curation.reviewing.history import Action
from framelink_gui.ui.widgets.wording import match_title, status_title

_NAMED_FILLERS = 3
_WORDINGS: dict[str, object] = {
    Repair.SPLIT: QT_TRANSLATE_NOOP("Summaries", "Split {id}: {what} → {new}"),
    Repair.MOVE: QT_TRANSLATE_NOOP("Summaries", "Moved from {id}: {what} → {other}"),
    Repair.JOIN: QT_TRANSLATE_NOOP("Summaries", "Joined: {id} + {other}"),
    Repair.RENAME: QT_TRANSLATE_NOOP("Summaries", "Renamed: {id} → {name}"),
    Repair.DROP: QT_TRANSLATE_NOOP("Summaries", "Dropped from {id}: {what}"),
    Repair.DISCARD: QT_TRANSLATE_NOOP("Summaries", "Discarded: {id}"),
    Repair.RESTORE: QT_TRANSLATE_NOOP("Summaries", "Brought back: {id} {what}"),
    Repair.ADD: QT_TRANSLATE_NOOP("Summaries", "Added a sense: {id}"),
    Repair.SETTLE: QT_TRANSLATE_NOOP("Summaries", "Settled rival repairs: {id}"),
    "label": QT_TRANSLATE_NOOP("Summaries", "Labelled a sentence: {id}"),
    "no label": QT_TRANSLATE_NOOP("Summaries", "Took back a sentence's label: {id}"),
    "star": QT_TRANSLATE_NOOP("Summaries", "Starred a sentence: {id}"),
    "no star": QT_TRANSLATE_NOOP("Summaries", "Took back a sentence's star: {id}"),
    "frame": QT_TRANSLATE_NOOP("Summaries", "Defined: {name}"),
    "no frame": QT_TRANSLATE_NOOP("Summaries", "Retired: {name}"),
    "dismiss": QT_TRANSLATE_NOOP("Summaries", "Dismissed a check: {id}"),
    "no dismiss": QT_TRANSLATE_NOOP("Summaries", "Brought back a check: {id}"),
    "metadata": QT_TRANSLATE_NOOP("Summaries", "Changed the project's details"),
    "hint": QT_TRANSLATE_NOOP("Summaries", "Changed the earlier lexicon"),
}


def action_summary(action: Action) -> str:
    """Such as "Approved: 切る:3 → Cutting"."""
    entry = action.first
    if entry.kind in REPAIRS or entry.topic:
        text = entry_summary(entry)
        more = QCoreApplication.translate("Summaries", "{first}, and {count:,} more")
        return more.format(first=text, count=action.size - 1) if action.size > 1 else text
    if action.size == 1:
        return entry_summary(entry)
    origins: dict[str, str] = {
        Origin.BULK: QCoreApplication.translate(
            "Summaries", "{kind} in bulk: {count:,} case frames"
        ),
        Origin.IMPORT: QCoreApplication.translate("Summaries", "Imported: {count:,} decisions"),
    }
    several = QCoreApplication.translate("Summaries", "{kind}: {count:,} case frames")
    return origins.get(entry.origin, several).format(
        kind=status_title(entry.kind), count=action.size
    )


def entry_summary(entry: Entry) -> str:
    data = entry.data
    if entry.kind not in _WORDINGS:
        match = Match(data.get("match", Match.CLOSE))
        text = f"{status_title(entry.kind)}: {entry.case_frame}"
        text += f" → {entry.frame}" if entry.frame else ""
        return text if match == Match.CLOSE else f"{text} ({match_title(match)})"
    withdrawn = not data or data.get("retired") or False in map(data.get, ("starred", "dismissed"))
    wording = _WORDINGS.get(f"no {entry.kind}") if withdrawn else None
    name = data.get("predicate") or data.get("name", "")
    if entry.kind == "frame" and "element" in data:
        name = f"{data['frame']}.{data['element']['name']}"
    text = QCoreApplication.translate("Summaries", str(wording or _WORDINGS[entry.kind]))
    return text.format(
        id=entry.case_frame,
        new=data.get("id", ""),
        other=data.get("other_id", ""),
        name=name,
        what=_selection(entry) if entry.kind in REPAIRS else "",
    ).strip(" :")


def _selection(entry: Entry) -> str:
    if uses := entry.data.get("uses"):
        return QCoreApplication.translate("Summaries", "sentences ({count:,})").format(
            count=len(uses)
        )
    case, fillers = entry.data.get("case", ""), entry.data.get("fillers", [])
    counts = entry.data.get("cases", {}).get(case, {})
    named = sorted(fillers, key=lambda word: -counts.get(word, 0))[:_NAMED_FILLERS]
    return " ".join([case, *named, *["…"] * (len(fillers) > _NAMED_FILLERS)]).strip()
