"""Recording a file of decisions, or an export, on the senses that it was about."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from engine.errors import FrameLinkError, InputError
from engine.formats.decisions.reading import read_judged_decisions
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Decision, Judged, Origin, Verdict
from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.deciding import Docket
from framelink_gui.curation.reviewing.steps import Step, stepping
from framelink_gui.curation.senses.placing import Placed, carry_names, name_of, place_judged
from framelink_gui.store.batches import batched

_Record = tuple[int, Decision, Judged | None]

_MOST_WARNINGS = 20
_BY_ID = (
    "it does not say which senses were judged, so its decisions went by id. If the case frames "
    "were built anew since, undo this and merge the project that it came from"
)
_OWN_FRAMES = (
    "\nIf the exporting project defined it, merge that project, or first give the export's "
    "own_frames to `framelink edit`"
)


@dataclass(frozen=True)
class Applied:
    recorded: int
    known: int
    """Exported decisions that the project's log holds already."""
    matched: int = 0
    """Senses of an export that were found by their content."""
    added: int = 0
    """Senses of an export that matched none, and are new."""
    check_again: int = 0
    """In the whole project afterwards, as is ``conflicts``."""
    conflicts: int = 0


def decide_from_file(
    project: Project, path: Path | str, annotator: str, progress: Progress = SILENT
) -> Applied:
    """Record a decisions file or an export, all of it or none.

    A record that names its own annotator and time keeps them.
    """
    path = Path(path)
    records = list(read_judged_decisions(path, progress))
    framenet, before = project.framenet, browsing.totals(project).counts
    recorded: list[_Record] = []
    with stepping(project, annotator) as step:
        placed = place_judged(step, (judged for _, _, judged in records if judged))
        for batch in batched(records):
            progress.update("Recording decisions", len(recorded), len(records))
            recorded += _record(step, framenet, batch, placed, path)
        carry_names(step, placed, (judged for _, _, judged in recorded if judged))
    after = browsing.totals(project).counts
    warnings = _overridden(((line, d) for line, d, _ in records), annotator)[:_MOST_WARNINGS]
    if any(decision.id and not judged for _, decision, judged in recorded):
        warnings.append(_BY_ID)
    if (revived := before[Status.DISCARDED] - after[Status.DISCARDED]) > 0:
        warnings.append(f"its verdicts brought back discarded senses: {revived:,}")
    for warning in warnings:
        progress.note(f"{path.name}: {warning}")
    known = len(records) - len(recorded)
    waiting, conflicts = after[Status.CHECK_AGAIN], after[Status.CONFLICT]
    return Applied(len(recorded), known, placed.matched, placed.added, waiting, conflicts)


def _record(
    step: Step, framenet: FrameNet, batch: list[_Record], placed: Placed, path: Path
) -> list[_Record]:
    """Returns those that were new to the log."""
    ids = [placed.ids.get(name_of(j)) if j else d.case_frame for _, d, j in batch]
    docket, new = Docket(step, framenet, filter(None, ids)), []
    for (line, decision, judged), id in zip(batch, ids, strict=True):
        if id is None:
            raise InputError(path, f"the project has no case frame {decision.case_frame!r}", line)
        try:
            seen = judged.case_frame if judged else None
            if docket.add(replace(decision, case_frame=id), Origin.IMPORT, seen):
                new.append((line, decision, judged))
        except FrameLinkError as error:
            advice = _OWN_FRAMES if judged and "has no frame" in str(error) else ""
            raise InputError(path, f"{error}{advice}", line) from error
    docket.close()
    return new


def _overridden(records: Iterable[tuple[int, Decision]], annotator: str) -> list[str]:
    """A warning for each case frame that one person's records approve for several frames."""
    approvals: dict[tuple[str, str], dict[str, tuple[int, str]]] = {}
    for line, decision in records:
        if decision.verdict == Verdict.APPROVED and decision.frame and not decision.id:
            frames = approvals.setdefault(
                (decision.case_frame, decision.annotator or annotator), {}
            )
            frames[decision.frame.casefold()] = line, decision.frame
    warnings = []
    for (case_frame, _), frames in approvals.items():
        if len(said := sorted(frames.values())) > 1:
            lines = " and ".join(f"line {line} ({frame})" for line, frame in said)
            warnings.append(
                f"{lines} approve different frames for {case_frame}, and only the last stands. "
                "If it mixes senses, split it first, in the window or with `framelink edit`"
            )
    return warnings
