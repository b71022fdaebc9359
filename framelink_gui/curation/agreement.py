"""How far annotators agree on the case frames that several of them decided."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

from engine.evaluation.agreement import cohen_kappa, krippendorff_alpha
from engine.lexicon.link import Verdict
from engine.progress import SILENT, Progress
from framelink_gui.curation import browsing
from framelink_gui.curation.project import Project


@dataclass(frozen=True)
class PairAgreement:
    annotators: tuple[str, str]
    items: int
    observed: float
    kappa: float | None


@dataclass(frozen=True)
class Agreement:
    items: int
    """Those that at least two annotators labelled."""
    alpha: float | None
    pairs: tuple[PairAgreement, ...]


@dataclass(frozen=True)
class TeamAgreement:
    frames: Agreement
    """No frame counts as a label. Unsure does not, nor does an adjudicator's ruling."""
    roles: Agreement
    """Each case of a case frame, among the annotators who chose the same frame for it."""


def measure_agreement(project: Project, progress: Progress = SILENT) -> TeamAgreement:
    frames: list[dict[str, str]] = []
    roles: list[dict[str, str]] = []
    for review in browsing.reviewed(project, progress):
        firm = [v for v in review.standing.verdicts.values() if v.verdict != Verdict.UNSURE]
        frames.append({verdict.annotator: verdict.frame or "" for verdict in firm})
        for frame in sorted({verdict.frame for verdict in firm if verdict.frame}):
            alike = [verdict for verdict in firm if verdict.frame == frame]
            cases = set(project.profile.aligned_cases(review.case_frame))
            for case in sorted(cases.union(*(verdict.roles for verdict in alike))):
                roles.append({v.annotator: v.roles.get(case) or "" for v in alike})
    return TeamAgreement(_agreement(frames), _agreement(roles))


def _agreement(labels_by_annotator: list[dict[str, str]]) -> Agreement:
    items = [item for item in labels_by_annotator if len(item) > 1]
    paired: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for item in items:
        for one, other in combinations(sorted(item), 2):
            paired[one, other].append((item[one], item[other]))
    pairs = tuple(
        PairAgreement(
            names, len(labels), sum(a == b for a, b in labels) / len(labels), cohen_kappa(labels)
        )
        for names, labels in sorted(paired.items())
    )
    return Agreement(len(items), krippendorff_alpha([list(i.values()) for i in items]), pairs)
