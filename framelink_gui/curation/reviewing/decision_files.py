"""Recording a file of decisions, or an export, on the senses that it was about."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from engine.errors import FrameLinkError, InputError
from engine.formats.decisions.reading import read_judged_decisions
from engine.lexicon.link import Decision, Origin, Verdict
from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.deciding import Docket
from framelink_gui.curation.reviewing.steps import stepping
from framelink_gui.curation.senses.placing import name_of, place_judged
from framelink_gui.store.batches import batched

_MOST_WARNINGS = 20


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
    """In the whole project afterwards."""


def decide_from_file(
    project: Project, path: Path | str, annotator: str, progress: Progress = SILENT
) -> Applied:
    """Record a decisions file or an export, all of it or none.

    A record that names its own annotator and time keeps them.
    """
    records = list(read_judged_decisions(Path(path), progress))
    framenet, recorded = project.framenet, 0
    with stepping(project, annotator) as step:
        placed = place_judged(step, (judged for _, _, judged in records if judged))
        for number, batch in enumerate(batched(records)):
            progress.update("Recording decisions", number * len(batch), len(records))
            ids = [placed.ids.get(name_of(j)) if j else d.case_frame for _, d, j in batch]
            docket = Docket(step, framenet, filter(None, ids))
            for (line, decision, judged), id in zip(batch, ids, strict=True):
                try:
                    if id is None:
                        raise FrameLinkError(
                            f"the project has no case frame {decision.case_frame!r}"
                        )
                    seen = judged.case_frame if judged else None
                    recorded += docket.add(replace(decision, case_frame=id), Origin.IMPORT, seen)
                except FrameLinkError as error:
                    raise InputError(path, str(error), line) from error
            docket.close()
    for warning in _overridden(((line, d) for line, d, _ in records), annotator)[:_MOST_WARNINGS]:
        progress.note(f"{Path(path).name}: {warning}")
    waiting = browsing.totals(project).counts[Status.CHECK_AGAIN]
    return Applied(recorded, len(records) - recorded, placed.matched, placed.added, waiting)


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
