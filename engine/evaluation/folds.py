"""Splitting gold by verb, and turning it into the decisions that an annotator would make."""

import hashlib
from collections.abc import Iterable

from engine.lexicon.link import Decision, GoldLink, Verdict


def split_verbs(verbs: Iterable[str], folds: int) -> list[set[str]]:
    """Deal verbs into at most ``folds`` sets of equal size, the same on every run."""
    shuffled = sorted(set(verbs), key=lambda verb: hashlib.sha256(verb.encode()).digest())
    return [set(shuffled[start::folds]) for start in range(min(folds, len(shuffled)))]


def as_decisions(gold: Iterable[GoldLink]) -> list[Decision]:
    """An approval for each occurrence."""
    return [Decision(link.case_frame, Verdict.APPROVED, link.frame, link.roles) for link in gold]
