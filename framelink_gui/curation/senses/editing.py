"""Repairing senses. The edits of one call are one transaction and one undo step."""

import uuid
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import (
    REPAIRS,
    Add,
    Discard,
    Drop,
    Edit,
    Join,
    Move,
    Rename,
    Repair,
    Restore,
    Split,
)
from engine.lexicon.log import VERDICTS, to_supersede
from engine.lexicon.standing import Status
from engine.senses.arrivals import Arrival
from engine.senses.sense import Sense
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.steps import Step, draft_entry, stepping
from framelink_gui.curation.senses import edit_checks
from framelink_gui.curation.senses.deriving import Changes, OpenVerb
from framelink_gui.store import arrivals, case_frames, reviews
from framelink_gui.store.packing import unpack_case_frame

Edited = Changes


class _OnlyLooking(Exception):
    """Rolls a preview back."""


def edit(project: Project, edits: Iterable[Edit], annotator: str) -> Edited:
    """Make all of the edits or none. Each sees the senses as the one before left them."""
    with stepping(project, annotator) as step:
        return summed([apply_edit(step, each) for each in edits])


def preview(project: Project, edits: Iterable[Edit]) -> list[CaseFrame]:
    """The senses that the edits would change, then those that they would add."""
    with suppress(_OnlyLooking), stepping(project, "preview") as step:
        edited = summed([apply_edit(step, each) for each in edits])
        senses = case_frames.with_ids(step.connection, [*edited.changed, *edited.added])
        found = [unpack_case_frame(senses[id].body) for id in (*edited.changed, *edited.added)]
        raise _OnlyLooking
    return found


def summed(steps: Collection[Edited]) -> Edited:
    added = dict.fromkeys(id for each in steps for id in each.added)
    removed = dict.fromkeys(id for each in steps for id in each.removed)
    changed = dict.fromkeys(id for each in steps for id in each.changed)
    return Edited(
        tuple(id for id in changed if id not in added and id not in removed),
        tuple(id for id in added if id not in removed),
        tuple(id for id in removed if id not in added),
    )


def apply_edit(step: Step, edit: Edit) -> Edited:
    match edit:
        case Add():
            return _add(step, edit_checks.addition(edit))
        case Join():
            if len(ids := list(dict.fromkeys(edit.case_frames))) < 2:
                raise FrameLinkError("a join needs two different case frames")
            return summed([Bench(step, ids[0], other).join() for other in ids[1:]])
        case Move():
            if edit.to == edit.case_frame:
                raise FrameLinkError(f"{edit.to} has them already")
            bench = Bench(step, edit.case_frame, edit.to)
            return bench.log(edit.kind, edit_checks.departure(edit, bench.sense)[0])
        case Restore() if not (edit.case or edit.fillers or edit.uses):
            bench = Bench(step, edit.case_frame, may_be_discarded=True)
            if not bench.is_discarded:
                raise FrameLinkError(f"{edit.case_frame} is not discarded. Name what to bring back")
            return bench.log(edit.kind, edit_checks.restoring(edit, bench.sense))
    bench = Bench(step, edit.case_frame)
    match edit:
        case Split():
            return bench.split(*edit_checks.departure(edit, bench.sense))
        case Rename():
            return bench.log(
                edit.kind, edit_checks.renaming(edit, bench.sense, step.project.profile)
            )
        case Drop():
            return bench.log(edit.kind, edit_checks.dropping(edit, bench.sense))
        case Restore():
            return bench.log(edit.kind, edit_checks.restoring(edit, bench.sense))
        case Discard():
            return bench.log(edit.kind, {})


class Bench:
    """One sense laid out for one edit, with the sense that it is joined with or moves to."""

    def __init__(
        self, step: Step, id: str, other: str = "", *, may_be_discarded: bool = False
    ) -> None:
        ids = [id, other] if other else [id]
        rows = {row.id: row for row in reviews.rows(step.connection, ids)}
        for each in ids:
            if each not in rows:
                raise FrameLinkError(f"the project has no case frame {each!r}")
            if rows[each].status == reviews.DISCARDED and not may_be_discarded:
                raise FrameLinkError(f"{each} is discarded. Bring it back first")
        self.standing = reviews.standings(step.connection, [rows[id]])[id]
        verbs = [rows[each].base or rows[each].predicate for each in ids]
        arrivals.relate(step.connection, [(verbs[0], verbs[-1])])
        self._step, self._opened = step, OpenVerb(step.connection, step.project, *verbs)
        self.sense = self._opened.sense(id)
        self._other: Sense | None = self._opened.sense(other) if other else None

    @property
    def is_discarded(self) -> bool:
        disputed = any(edit.kind == Repair.DISCARD for edit in self.standing.rivals)
        return disputed or self.standing.status == Status.DISCARDED

    def split(self, data: dict[str, Any], leaving: CaseFrame) -> Edited:
        dossier = self._opened.dossier
        taken = [sense.case_frame.id for sense in dossier.senses]
        born = _born(leaving, dossier.free_id(leaving.verb, taken))
        editions = sorted(edition.id for edition in dossier.editions)
        return self.log(Repair.SPLIT, data | born | {"editions": editions})

    def join(self) -> Edited:
        return self.log(Repair.JOIN, {"depth": self._opened.dossier.depth})

    def log(self, kind: Repair, data: dict[str, Any], targets: tuple[str, ...] = ()) -> Edited:
        dossier, content, keys = self._opened.dossier, self.sense.case_frame, set(self.sense.keys)
        if other := self._other:
            names = {"other_id": other.case_frame.id, "other_verb": other.case_frame.verb}
            data, keys = data | names | {"other": other.keys[0]}, keys.union(other.keys)
        # A discard knows the verdicts too, since an approval that it did not know disputes it.
        kinds = REPAIRS | VERDICTS if kind == Repair.DISCARD else REPAIRS
        entry = replace(
            draft_entry(kind, content.id),
            targets=targets,
            verb=content.verb,
            sense=self.sense.keys[0],
            supersedes=to_supersede(
                e for e in dossier.entries if e.sense in keys and e.kind in kinds
            ),
            data=data | {"turn": dossier.next_turn},
        )
        self._opened.add(entries=self._step.append([entry]))
        return summed([Edited((content.id,)), self._opened.save()])


def _born(content: CaseFrame, id: str) -> dict[str, Any]:
    return {"id": id, "cases": content.cases, "frequency": content.frequency}


def _add(step: Step, content: CaseFrame) -> Edited:
    opened = OpenVerb(step.connection, step.project, content.verb)
    dossier = opened.dossier
    id = dossier.free_id(content.verb, [row.id for row in opened.rows])
    entry = replace(
        draft_entry(Repair.ADD, id),
        verb=content.verb,
        sense=uuid.uuid4().hex[:16],
        data=_born(content, id) | {"turn": dossier.next_turn},
    )
    # Without any arrival, the verb's rows would pass for its first edition.
    is_new = all(arrival.verb != content.verb for arrival in dossier.arrivals)
    opened.add([Arrival(content.verb)] * is_new, step.append([entry]))
    return opened.save()
