"""Splitting gold by verb, and turning it into the decisions that an annotator would make."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable

from engine.lexicon.link import Decision, GoldLink, Verdict, aligned


def split_verbs(verbs: Iterable[str], folds: int) -> list[set[str]]:
    """Deal verbs into at most ``folds`` sets of equal size, the same on every run."""
    shuffled = sorted(set(verbs), key=lambda verb: hashlib.sha256(verb.encode()).digest())
    return [set(shuffled[start::folds]) for start in range(min(folds, len(shuffled)))]


def as_decisions(gold: Iterable[GoldLink]) -> list[Decision]:
    """Approve each case frame's commonest gold frame, with its commonest roles."""
    occurrences: dict[str, list[GoldLink]] = defaultdict(list)
    for link in gold:
        occurrences[link.case_frame].append(link)
    decisions = []
    for case_frame, links in occurrences.items():
        [(frame, _)] = Counter(link.frame for link in links).most_common(1)
        pairs = Counter(
            pair for link in links if link.frame == frame for pair in aligned(link.roles).items()
        )
        roles: dict[str, str] = {}
        for (case, element), _ in pairs.most_common():
            if case not in roles and element not in roles.values():
                roles[case] = element
        decisions.append(Decision(case_frame, Verdict.APPROVED, frame, roles))
    return decisions
