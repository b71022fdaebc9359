"""Confirming, correcting and starring sentences. Each call is one undo step."""

from collections.abc import Iterable

from engine.errors import FrameLinkError
from engine.lexicon.labels import LabelledUse, Labels, check_labels
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.records import Record, record

LABEL, STAR = "label", "star"


def label(project: Project, labelled: Iterable[tuple[LabelledUse, Labels]], annotator: str) -> None:
    """These replace all that was said of the uses so far, and so settle any conflict."""
    made = []
    for use, labels in labelled:
        if labels.frame is not None and labels.frame not in project.framenet:
            raise FrameLinkError(f"there is no frame {labels.frame!r}")
        check_labels(labels, use.example, project.framenet[labels.frame] if labels.frame else None)
        made.append(Record(LABEL, use.example.id, labels.as_data(), use.case_frame))
    record(project, made, annotator)


def withdraw(project: Project, uses: Iterable[LabelledUse], annotator: str) -> None:
    """Let the uses follow their sense's link again."""
    record(project, [Record(LABEL, use.example.id, {}, use.case_frame) for use in uses], annotator)


def star(project: Project, uses: Iterable[LabelledUse], starred: bool, annotator: str) -> None:
    made = [Record(STAR, use.example.id, {"starred": starred}, use.case_frame) for use in uses]
    record(project, made, annotator)
