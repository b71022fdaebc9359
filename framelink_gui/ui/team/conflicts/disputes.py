"""Conflicts that are settled by choosing: between edits, sentence labels or definitions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from html import escape

from PySide6.QtCore import QCoreApplication

from engine.lexicon.edits import Repair
from engine.lexicon.labels import LabelledUse
from engine.lexicon.log import Entry
from engine.lexicon.own_frames import Defined, Definition, OwnFrame
from framelink_gui.curation.frames import defining
from framelink_gui.curation.frames.consequences import consequences
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.senses import rivals
from framelink_gui.curation.sentences import recording
from framelink_gui.ui.sentences.markup import sentence_html
from framelink_gui.ui.widgets.markup import muted
from framelink_gui.ui.widgets.overview_page import cases_in_brief


@dataclass(frozen=True)
class Choice:
    who: str
    summary: str
    html: Callable[[], str] = field(default=str, compare=False)
    """Drawn when it is shown, in the theme's colours."""


@dataclass(frozen=True)
class Dispute:
    key: str
    subject: str
    kind: str
    context: str
    choices: Sequence[Choice]
    settle: Callable[[list[int], str], object] = field(compare=False)
    """Takes the positions of the picked choices, and the adjudicator."""
    case_frame: str = ""
    several: bool = False
    """Whether more than one choice can be kept."""


def over_edits(project: Project, review: Review) -> Dispute:
    edits, case_frame = review.standing.rivals, review.case_frame
    choices = [Choice(edit.annotator, _worded(edit)) for edit in edits]
    if len(edits) == 1:  # a discard, against approvals that it did not know
        approvals = {who: v.frame for who, v in review.standing.verdicts.items() if v.frame}
        text = QCoreApplication.translate("Disputes", "Keep it, approved as {frames}")
        frames = ", ".join(dict.fromkeys(approvals.values()))
        choices.append(Choice(", ".join(approvals), text.format(frames=frames)))
    else:
        choices.append(Choice("", QCoreApplication.translate("Disputes", "None of these edits")))

    def settle(picked: list[int], annotator: str) -> None:
        kept = [edit.id for place, edit in enumerate(edits) if place in picked]
        rivals.settle(project, case_frame.id, kept, annotator)

    cases = sorted(case_frame.cases, key=project.profile.display_order)
    fillers = cases_in_brief(case_frame, {case: case for case in cases})
    kind = QCoreApplication.translate("Disputes", "Edits")
    id = case_frame.id
    return Dispute(id, id, kind, fillers, choices, settle, id, several=len(edits) > 2)


def _worded(edit: Entry) -> str:
    data = edit.data
    taken = [": ".join(filter(None, [data.get("case"), ", ".join(data.get("fillers", ()))]))]
    if count := len(data.get("uses", ())):
        text = QCoreApplication.translate("Disputes", "sentences: {count:,}")
        taken.append(text.format(count=count))
    templates: dict[str, str] = {
        Repair.SPLIT: QCoreApplication.translate("Disputes", "Split off {what}"),
        Repair.MOVE: QCoreApplication.translate("Disputes", "Move {what} to {other}"),
        Repair.DROP: QCoreApplication.translate("Disputes", "Drop {what}"),
        Repair.JOIN: QCoreApplication.translate("Disputes", "Join with {other}"),
        Repair.RENAME: QCoreApplication.translate("Disputes", "Rename to {name}"),
        Repair.DISCARD: QCoreApplication.translate("Disputes", "Discard the sense"),
        Repair.SETTLE: QCoreApplication.translate("Disputes", "Their settling of earlier edits"),
    }
    what = "; ".join(filter(None, taken))
    return templates[edit.kind].format(
        what=what, other=data.get("other_id"), name=data.get("predicate")
    )


def over_labels(project: Project, use: LabelledUse) -> Dispute:
    framenet = project.framenet

    def choice(place: int) -> Choice:
        who, labels = use.opinions[place].annotator, use.opinions[place].labels
        frame = framenet[labels.frame] if labels.frame and labels.frame in framenet else None
        parts = [f"{name}: {use.example.text[slice(*span)]}" for name, span in labels.spans]
        parts += [f"{name}: {why}" for name, why in labels.absent.items()]
        summary = "    ".join([labels.frame or "–", *parts])
        return Choice(who, summary, lambda: sentence_html(use, labels, frame))

    def settle(picked: list[int], annotator: str) -> None:
        recording.label(project, [(use, use.opinions[picked[0]].labels)], annotator)

    kind = QCoreApplication.translate("Disputes", "Sentence labels")
    choices = [choice(place) for place in range(len(use.opinions))]
    key = f"label {use.example.id}"
    return Dispute(key, use.case_frame, kind, use.example.text, choices, settle, use.case_frame)


def over_definitions(project: Project, defined: Defined) -> Dispute:
    """Each choice says which links would lose by it."""
    catalogue, now = defining.catalogue_of(project), defined.in_force
    versions = defining.authors(project, defined)

    def choice(version: Definition, who: list[str]) -> Choice:
        kept = [replace(defined.knowing_all_names(version), key=key) for key in defined.keys]
        losing = consequences(project, catalogue, now.frame, kept).losing
        return Choice(", ".join(who), _in_brief(version), lambda: _in_full(version, losing))

    def settle(picked: list[int], annotator: str) -> None:
        defining.keep(project, versions[picked[0]][0], annotator)

    kind = QCoreApplication.translate("Disputes", "Definitions")
    context = QCoreApplication.translate(
        "Disputes", "Until this is settled, links may use the FEs of every definition."
    )
    choices = [choice(*each) for each in versions]
    return Dispute(f"frame {defined.keys[0]}", now.name, kind, context, choices, settle)


def _in_brief(version: Definition) -> str:
    if version.retired:
        return QCoreApplication.translate("Disputes", "Retire it")
    parent = f" < {version.parent}" if isinstance(version, OwnFrame) and version.parent else ""
    return f"{version.name}{parent}: {', '.join(each.name for each in version.elements)}"


def _in_full(version: Definition, losing: list[str]) -> str:
    lines = []
    if losing:
        text = QCoreApplication.translate("Disputes", "These lose their frame or an FE: {links}")
        lines.append(f"<b>{escape(text.format(links=', '.join(losing)))}</b>")
    if isinstance(version, OwnFrame) and not version.retired:
        lines.append(escape(version.definition))
    for each in () if version.retired else version.elements:
        facts = [each.core_type, each.inherits and f"< {each.inherits}", each.definition]
        lines.append(f"{escape(each.name)}&nbsp; {muted(', '.join(filter(None, facts)))}")
    return "<br>".join(filter(None, lines))
