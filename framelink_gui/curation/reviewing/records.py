"""What the log holds besides verdicts and edits: sentence labels, own frames, hints and so on.

A record supersedes those of its kind and subject that its author had. It undoes and merges like
a verdict, and several that stand and differ are a conflict.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from engine.lexicon.log import REVERSALS, Entry, current_records, to_supersede
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.steps import Step, draft_entry, stepping
from framelink_gui.store import arrivals, case_frames, log
from framelink_gui.store.batches import VERBS_PER_TRANSACTION, batched
from framelink_gui.store.packing import unpack_sentences


@dataclass(frozen=True)
class Record:
    kind: str
    subject: str
    data: Mapping[str, Any]
    case_frame: str = ""
    """The sense that it was made from. It then travels with that verb, not with every packet."""


def record(project: Project, records: Iterable[Record], annotator: str) -> int:
    """Log them as one undo step, and say how many they were."""
    records = list(records)
    with stepping(project, annotator) as step:
        add_records(step, records)
    return len(records)


def add_records(step: Step, records: Iterable[Record]) -> None:
    for each in records:
        earlier = log.of_topic(step.connection, each.kind, [each.subject])
        verbs = (
            case_frames.verbs_by_id(step.connection, [each.case_frame]) if each.case_frame else {}
        )
        entry = replace(
            draft_entry(each.kind, each.case_frame),
            verb=verbs.get(each.case_frame, ""),
            supersedes=to_supersede(e for e in earlier if e.kind not in REVERSALS),
            topic=each.kind,
            subject=each.subject,
            data=each.data,
        )
        step.append([entry])


def current(
    project: Project, kind: str, subjects: Iterable[str] | None = None
) -> dict[str, list[Entry]]:
    """By subject, the records that are neither undone nor superseded, oldest first."""
    with project.database.reading() as connection:
        return current_records(log.of_topic(connection, kind, subjects))


def rivalled(project: Project, kind: str) -> dict[str, list[Entry]]:
    return {subject: some for subject, some in current(project, kind).items() if len(some) > 1}


def past(project: Project, kind: str) -> list[Entry]:
    """Every record of a kind, whether it stands or not."""
    with project.database.reading() as connection:
        return [entry for entry in log.of_topic(connection, kind) if entry.kind not in REVERSALS]


def holders(project: Project, kind: str, uses: Iterable[str]) -> dict[str, str]:
    """For uses that are subjects of records, the id of the sense that has each today."""
    wanted = set(uses)
    found: dict[str, str] = {}
    with project.database.reading() as connection:
        verbs = arrivals.with_kin(connection, log.verbs_with_subjects(connection, kind, wanted))
    for some in batched(sorted(verbs), VERBS_PER_TRANSACTION):
        with project.database.reading() as connection:
            senses = case_frames.senses_of_verbs(connection, some)
        for sense in senses:
            held = {example.id for example in unpack_sentences(sense.body, sense.sample)[0]}
            found |= dict.fromkeys(held & wanted, sense.id)
    return found
