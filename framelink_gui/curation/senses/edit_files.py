"""Applying edit records, from a file or a program: all of them as one undo step, or none."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.errors import FrameLinkError, InputError
from engine.formats.decisions import edits as sense_records
from engine.formats.files.json_lines import fields_of, read_json_values
from engine.formats.files.records import BadRecord, clean_text, field_name, shown
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import Edit, Rename
from engine.progress import SILENT, Progress
from framelink_gui.curation.frames import edit_records as frame_records
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.records import Record, add_records
from framelink_gui.curation.reviewing.steps import Step, stepping
from framelink_gui.curation.senses.editing import Edited, apply_edit, summed
from framelink_gui.store import case_frames
from framelink_gui.store.packing import unpack_case_frame

MOST_RECORDS = 100_000


@dataclass(frozen=True)
class AppliedEdits:
    records: int
    senses: Edited


def edit_from_file(
    project: Project, path: Path | str, annotator: str, progress: Progress = SILENT
) -> AppliedEdits:
    path = Path(path)
    applied = apply_records(project, read_json_values(path, progress), annotator, path, progress)
    if not applied.records:
        raise InputError(path, "holds no edits")
    return applied


def apply_records(
    project: Project,
    numbered: Iterable[tuple[int, Any]],
    annotator: str,
    source: Path | str,
    progress: Progress = SILENT,
) -> AppliedEdits:
    """Takes each record with its line. An error names ``source`` and that line."""
    edits: list[tuple[int, Edit]] = []
    definitions: list[Record] = []
    count = 0
    for count, (line, record) in enumerate(numbered, 1):
        with _at(source, line):
            if count > MOST_RECORDS:
                raise BadRecord(f"there may be at most {MOST_RECORDS:,} edits at a time")
            fields = fields_of(record)
            if (action := _action(fields)) in sense_records.ACTIONS:
                edits.append((line, sense_records.edit_from(action, fields)))
            else:
                definitions += frame_records.records_for(project, record, definitions)
    changes = []
    with stepping(project, annotator) as step:
        for done, (line, edit) in enumerate(edits):
            progress.update("Recording decisions", done, len(edits))
            with _at(source, line):
                before = _content(step, edit.case_frame) if isinstance(edit, Rename) else None
                changes.append(apply_edit(step, edit))
            if before and (after := _content(step, before.id)):
                _note_if_mixed(before, after, progress)
        add_records(step, definitions)
    return AppliedEdits(count, summed(changes))


def _content(step: Step, id: str) -> CaseFrame | None:
    found = case_frames.with_ids(step.connection, [id]).get(id)
    return unpack_case_frame(found.body) if found else None


def _note_if_mixed(before: CaseFrame, renamed: CaseFrame, progress: Progress) -> None:
    for case, word in renamed.fixed.items():
        counts = before.cases.get(case, {})
        if counts and 2 * counts.get(word, 0) <= sum(counts.values()):
            progress.note(
                f"All of {before.id} is now {renamed.predicate}, though many of its uses lack "
                f"{word}. To rename only those that have it, split them off first"
            )


def _action(fields: dict[str, Any]) -> str:
    written = clean_text(fields.get("action"), '"action"')
    actions = {field_name(each): each for each in (*sense_records.ACTIONS, *frame_records.ACTIONS)}
    if field_name(written) not in actions:
        raise BadRecord(
            f'"action" must be one of {", ".join(actions.values())}, not {shown(written)}'
        )
    return actions[field_name(written)]


@contextmanager
def _at(source: Path | str, line: int) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (BadRecord, FrameLinkError) as fault:
        raise InputError(source, str(fault), line) from fault
