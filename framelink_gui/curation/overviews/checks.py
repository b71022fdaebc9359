"""The checks over a project's approved links, and dismissing what they find."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from engine.lexicon.link import Origin, aligned
from engine.lexicon.standing import Status
from engine.linking.checks.findings import Approved, Finding
from engine.linking.checks.fits import with_fits
from engine.linking.checks.running import run_checks
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.sources import EncoderNeeded
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.ranker import project_linker
from framelink_gui.curation.reviewing import browsing, records
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.curation.reviewing.flags import Flag
from framelink_gui.curation.reviewing.records import Record
from framelink_gui.curation.sentences.labelling import checked_uses

KIND = "dismiss"


@dataclass(frozen=True)
class Checked:
    links: int
    findings: dict[str, Finding]
    """By key, those on the most frequent case frames first."""
    dismissed: frozenset[str]

    @property
    def open(self) -> dict[str, Finding]:
        return {key: each for key, each in self.findings.items() if key not in self.dismissed}


def check_project(project: Project, progress: Progress = SILENT) -> Checked:
    framenet, links = project.framenet, list(_approved(project, progress))
    if links:
        # Without vectors the roles are still compared with those of the frame's other links.
        with suppress(EncoderNeeded):
            linker = project_linker(project, progress, may_download=False)
            links = list(with_fits(links, framenet, linker, progress))
    findings = run_checks(links, framenet, project.profile, progress)
    return Checked(len(links), {each.key: each for each in findings}, _dismissed(project))


def dismiss(
    project: Project, checked: Checked, finding: Finding, annotator: str, dismissed: bool = True
) -> Checked:
    """One undo step. The query comes back if the frame or the FE that it is about changes."""
    data = {"dismissed": dismissed, "check": finding.check.value}
    record = Record(KIND, finding.key, data, finding.link.case_frame.id)
    records.record(project, [record], annotator)
    return replace(checked, dismissed=_dismissed(project))


def _dismissed(project: Project) -> frozenset[str]:
    """Where one person dismissed a query and another brought it back, it stays open."""
    standing = records.current(project, KIND).items()
    return frozenset(key for key, said in standing if all(e.data["dismissed"] for e in said))


def _approved(project: Project, progress: Progress) -> Iterator[Approved]:
    shown: dict[tuple[str, str | None], Counter[str]] = defaultdict(Counter)
    for use in checked_uses(project):
        shown[use.case_frame, use.frame].update({element for element, _ in use.labels.spans})
    total, done = browsing.totals(project).counts[Status.APPROVED], 0
    query = Query(Queue.BY_VERB, statuses=frozenset({Status.APPROVED}))
    for items in browsing.pages(project, query, progress):
        progress.update("Collecting links", done, total)
        done += len(items)
        for review in browsing.reviews_of(project, [item.id for item in items]):
            standing, case_frame = review.standing, review.case_frame
            if standing.status == Status.APPROVED and standing.frame:
                yield Approved(
                    case_frame,
                    standing.frame,
                    {c: fe for c, fe in aligned(standing.roles).items() if c in case_frame.cases},
                    review.sense,
                    review.ranking,
                    all(decision.origin == Origin.BULK for decision in standing.agreed),
                    review.flags.get(Flag.MIXED, 0),
                    shown.get((case_frame.id, standing.frame), {}),
                )
