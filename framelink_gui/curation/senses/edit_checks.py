"""Checking an edit against its sense, and putting it as the log keeps it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from engine.errors import FrameLinkError
from engine.formats.case_frames.jsonl import from_record
from engine.formats.files.records import BadRecord, clean_text
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import Add, Drop, Move, Rename, Restore, Split
from engine.senses.counts import Cases, Selection, combined, divided
from engine.senses.likeness import use_ids
from engine.senses.sense import Sense
from framelink_gui.curation.reviewing.checking import known_spelling, spelt

Data = dict[str, Any]


def departure(edit: Split | Move, sense: Sense) -> tuple[Data, CaseFrame]:
    """What is chosen to leave, and the content that this makes."""
    content = sense.case_frame
    data = _selection(edit, content.cases, use_ids(content), "has no")
    if not (data["fillers"] or data["uses"]):
        raise FrameLinkError(f"name the fillers or the sentences that leave {content.id}")
    staying, leaving = divided(content, Selection.from_data(data))
    if not staying.uses or not (staying.cases or content.fixed):
        instead = "Join the two instead" if isinstance(edit, Move) else "Leave some of it behind"
        raise FrameLinkError(f"that is all of {content.id}. {instead}")
    return data, leaving


def dropping(edit: Drop, sense: Sense) -> Data:
    content = sense.case_frame
    data = _selection(edit, content.cases, use_ids(content), "has no")
    if not (data["case"] or data["uses"]):
        raise FrameLinkError(
            f"name the case, the fillers or the sentences to drop from {content.id}"
        )
    if list(content.cases) == [data["case"]] and not content.fixed:
        fillers = content.cases[data["case"]]
        if len(data["fillers"] or fillers) == len(fillers):
            raise FrameLinkError(f"that is all of {content.id}. Discard it instead")
    return data


def restoring(edit: Restore, sense: Sense) -> Data:
    return _selection(edit, sense.dropped, {e.id for e in sense.misparsed}, "has no dropped")


def _selection(
    edit: Split | Move | Drop | Restore, cases: Cases, uses: set[str], lack: str
) -> Data:
    id, case = edit.case_frame, edit.case
    if edit.fillers and not case:
        having = [c for c in cases if all(known_spelling(word, cases[c]) for word in edit.fillers)]
        if len(having) != 1:
            raise FrameLinkError(f"name the case of {id} that these fillers are in")
        (case,) = having
    case = case and spelt(case, cases, f"{id} {lack} case")
    fillers = {spelt(word, cases[case], f"{id} {lack} {case} filler") for word in edit.fillers}
    if unknown := sorted(set(edit.uses) - uses):
        raise FrameLinkError(f"{id} {lack} sentence {unknown[0]!r}")
    return {"case": case, "fillers": sorted(fillers), "uses": sorted(set(edit.uses))}


def renaming(edit: Rename, sense: Sense, profile: Profile) -> Data:
    predicate, content = _cleaned(edit.predicate, "the new name"), sense.case_frame
    # The words that an earlier name fixed are fillers again, for the new name to choose from.
    unfixed = sense.forms[-1].cases if content.fixed and sense.forms else {}
    cases = {**combined(unfixed, {c: {w: 1} for c, w in content.fixed.items()}), **content.cases}
    fixed: Mapping[str, str]
    if edit.fixed is None:
        fixed = profile.fixed_part(predicate, replace(content, cases=cases, fixed={}))
    else:
        lack = f"{content.id} has no case"
        fixed = {spelt(c, cases, lack): _cleaned(w, "a fixed word") for c, w in edit.fixed.items()}
    return {"predicate": predicate, "fixed": dict(fixed)}


def addition(edit: Add) -> CaseFrame:
    cases = {case: dict(fillers) for case, fillers in edit.cases.items()}
    try:
        content = from_record({"id": "new", "predicate": edit.predicate, "cases": cases})
    except BadRecord as fault:
        raise FrameLinkError(str(fault)) from None
    if not content.uses:
        raise FrameLinkError("a new sense needs a case with a filler")
    return content


def _cleaned(text: str, what: str) -> str:
    try:
        return clean_text(" ".join(text.split()), what)
    except BadRecord as fault:
        raise FrameLinkError(str(fault)) from None
