"""How far annotators agree on the case frames that several of them decided."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from engine.evaluation.agreement import cohen_kappa, krippendorff_alpha
from engine.lexicon.link import Origin, Verdict
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.store import overviews, reviews
from framelink_gui.store.batches import batched

_KEYS_PER_TRANSACTION = 5000
_MOST_CONFUSIONS = 50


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
class Confusion:
    """Two frames that annotators gave to the same case frames; "" is no frame."""

    frames: tuple[str, str]
    count: int
    example: str


@dataclass(frozen=True)
class TeamAgreement:
    frames: Agreement
    """No frame counts as a label. Unsure, bulk verdicts and an adjudicator's rulings do not."""
    roles: Agreement
    """Each case of a case frame, among the annotators who chose the same frame for it."""
    confusions: tuple[Confusion, ...]
    """The commonest first."""
    matches: Agreement
    """The kind of match, among the annotators who chose the same frame."""


def workloads(project: Project) -> dict[str, int]:
    """For each annotator, the case frames that they have said anything about."""
    counts = {}
    for annotator in browsing.annotators(project):
        with project.database.reading() as connection:
            counts[annotator] = overviews.workload(connection, annotator)
    return counts


def measure_agreement(project: Project, progress: Progress = SILENT) -> TeamAgreement:
    frames: list[dict[str, str]] = []
    roles: list[dict[str, str]] = []
    matches: list[dict[str, str]] = []
    confused: Counter[tuple[str, str]] = Counter()
    examples: dict[tuple[str, str], str] = {}
    for review in _seen_by_several(project, progress):
        # Two bulk verdicts agree because both are the ranker's, which says nothing of the people.
        firm = {
            who: verdict
            for who, verdict in review.standing.verdicts.items()
            if verdict.verdict != Verdict.UNSURE and verdict.origin != Origin.BULK
            # A second verdict under one name is kept only if it differs: no fair sample.
            if who == verdict.annotator
        }
        frames.append({who: verdict.frame or "" for who, verdict in firm.items()})
        for pair in combinations(sorted(set(frames[-1].values())), 2):
            confused[pair] += 1
            examples[pair] = min(review.case_frame.id, examples.get(pair, review.case_frame.id))
        for frame in sorted({verdict.frame for verdict in firm.values() if verdict.frame}):
            alike = {who: verdict for who, verdict in firm.items() if verdict.frame == frame}
            matches.append({who: verdict.match.value for who, verdict in alike.items()})
            cases = set(project.profile.aligned_cases(review.case_frame))
            for case in sorted(cases.union(*(verdict.roles for verdict in alike.values()))):
                roles.append({who: v.roles.get(case) or "" for who, v in alike.items()})
    commonest = sorted(confused, key=lambda pair: (-confused[pair], pair))[:_MOST_CONFUSIONS]
    confusions = tuple(Confusion(pair, confused[pair], examples[pair]) for pair in commonest)
    return TeamAgreement(_agreement(frames), _agreement(roles), confusions, _agreement(matches))


def _seen_by_several(project: Project, progress: Progress) -> Iterator[Review]:
    key, seen = -1, 0
    while True:
        with project.database.reading() as connection:
            voices = overviews.voices_after(connection, key, _KEYS_PER_TRANSACTION)
        if not voices:
            return
        progress.check()
        for keys in batched(each.key for each in voices if each.people > 1):
            progress.update("Comparing verdicts", seen)
            with project.database.reading() as connection:
                ids = [row.id for row in reviews.rows_at(connection, keys)]
            yield from browsing.reviews_of(project, ids)
            seen += len(ids)
        key = voices[-1].key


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
    # Sorted, so that the sum rounds alike in whatever order the files were merged.
    units = sorted(sorted(item.values()) for item in items)
    return Agreement(len(items), krippendorff_alpha(units), pairs)
