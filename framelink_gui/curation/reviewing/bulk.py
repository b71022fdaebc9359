"""One verdict over every undecided case frame that a query finds."""

from dataclasses import dataclass

from engine.errors import FrameLinkError
from engine.lexicon.link import Decision, Origin, Verdict
from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Item, Query
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.store.batches import batched


@dataclass(frozen=True)
class BulkPlan:
    decisions: tuple[Decision, ...]
    items: tuple[Item, ...]
    """The list row of each decision."""
    already_decided: int
    without_proposal: int
    """Not ranked yet, or with every stored candidate rejected."""


def plan_bulk(
    project: Project, query: Query, verdict: Verdict, progress: Progress = SILENT
) -> BulkPlan:
    """What approving or rejecting each match's proposed frame would do. Nothing is written."""
    if verdict not in (Verdict.APPROVED, Verdict.REJECTED):
        raise FrameLinkError("a bulk verdict is approved or rejected")
    planned: dict[str, tuple[Decision, Item]] = {}
    decided = unproposed = 0
    for items in browsing.pages(project, query, progress):
        progress.update("Finding case frames", len(planned))
        undecided = {item.id: item for item in items if item.status == Status.UNDECIDED}
        decided += len(items) - len(undecided)
        for review in browsing.reviews_of(project, undecided):
            item, proposal = undecided[review.case_frame.id], review.proposal
            if proposal is None or proposal.frame != item.frame:
                unproposed += 1
                continue
            roles = proposal.roles if verdict == Verdict.APPROVED else {}
            method = project.settings.method
            decision = Decision(
                item.id, verdict, proposal.frame, roles, method=method, score=proposal.score
            )
            planned[item.id] = decision, item
    decisions, rows = zip(*planned.values(), strict=True) if planned else ((), ())
    return BulkPlan(decisions, rows, decided, unproposed)


def apply_bulk(
    project: Project, plan: BulkPlan, annotator: str, progress: Progress = SILENT
) -> int:
    """Record the plan as one undo step, skipping what was decided since it was made."""
    decisions = []
    for batch in batched(plan.decisions):
        items = browsing.items(project, [decision.case_frame for decision in batch])
        decisions += [d for d in batch if items[d.case_frame].status == Status.UNDECIDED]
    return decide(project, decisions, annotator, Origin.BULK, progress)
