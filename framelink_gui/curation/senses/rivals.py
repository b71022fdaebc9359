"""Settling a conflict between edits, which ``Standing.rivals`` lists."""

from collections.abc import Collection

from engine.errors import FrameLinkError
from engine.lexicon.edits import Repair
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.steps import stepping
from framelink_gui.curation.senses.editing import Bench, Edited, summed
from framelink_gui.store import case_frames


def settle(project: Project, case_frame: str, keep: Collection[str], annotator: str) -> Edited:
    """Keep the rival edits with these ids and withdraw the others, as one undo step."""
    with stepping(project, annotator) as step:
        bench = Bench(step, case_frame)
        if not (rivals := bench.standing.rivals):
            raise FrameLinkError(f"no edits of {case_frame} are in conflict")
        losers = tuple(sorted(edit.id for edit in rivals if edit.id not in keep))
        changes = [bench.log(Repair.SETTLE, {}, losers)]
        for edit in rivals:
            if edit.kind == Repair.DISCARD and edit.id in keep:
                # Made again in view of the approvals that disputed it.
                id = case_frames.ids_by_sense(step.connection, [edit.verb])[edit.sense]
                changes.append(Bench(step, id, may_be_discarded=True).log(Repair.DISCARD, {}))
    return summed(changes)
