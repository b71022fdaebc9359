"""Giving senses sentences, and leaving their counts as they are."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection

from engine.induction.examples import SENTENCES_IN_A_SENSE
from engine.lexicon.case_frame import CaseFrame, Example
from engine.progress import SILENT, Progress
from engine.senses.arrivals import Arrival, Member
from engine.senses.counts import distinct
from framelink_gui.curation.project import Project
from framelink_gui.curation.senses.deriving import OpenVerb
from framelink_gui.store import case_frames
from framelink_gui.store.batches import batched

_SENSES_PER_TRANSACTION = 20


def attach(
    project: Project, uses: Iterable[tuple[str, Sequence[Example]]], progress: Progress = SILENT
) -> int:
    """Add, by id, the uses that the verb lacks, up to a full sample. Say how many were added.

    Each transaction is whole, so one that is cancelled is finished by repeating it.
    """
    added = 0
    for pairs in batched(uses, _SENSES_PER_TRANSACTION):
        progress.check()
        batch: dict[str, Sequence[Example]] = {}
        for id, examples in pairs:
            batch[id] = (*batch.get(id, ()), *examples)
        with project.database.writing() as connection:
            verbs = case_frames.verbs_by_id(connection, batch)
            for verb in sorted(set(verbs.values())):
                offered = {id: batch[id] for id in batch if verbs.get(id) == verb}
                added += _attach_to(connection, project, verb, offered)
    return added


def _attach_to(
    connection: Connection, project: Project, verb: str, offered: dict[str, Sequence[Example]]
) -> int:
    opened = OpenVerb(connection, project, verb)
    senses = opened.dossier.senses
    held = {e.id for sense in senses for e in (*sense.case_frame.examples, *sense.misparsed)}
    members = []
    for id, examples in offered.items():
        sense = opened.sense(id)
        room = max(0, SENTENCES_IN_A_SENSE - len(sense.case_frame.examples) - len(sense.misparsed))
        if new := distinct(example for example in examples if example.id not in held)[:room]:
            held.update(example.id for example in new)
            members.append(Member(CaseFrame("", verb, {}, examples=new), "", sense.keys[0]))
    if members:
        opened.add([Arrival(verb, tuple(members), opened.dossier.next_turn, is_attachment=True)])
        opened.save()
    return sum(len(member.case_frame.examples) for member in members)
