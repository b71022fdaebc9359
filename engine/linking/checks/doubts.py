"""Approvals that the ranker's stored opinion speaks against."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from engine.lexicon.framenet import FrameNet
from engine.linking.checks.findings import Approved, Check, Finding

_KINSHIP = ("Inheritance", "Perspective_on", "Causative_of", "Inchoative_of")
NEIGHBOUR_ODDS = 12.0
"""How much likelier than an approved frame its neighbour must be."""
_UNLISTED_SHARE = 0.2


def neighbours(framenet: FrameNet) -> dict[str, set[str]]:
    """Each frame's parents, children and siblings: the frames that are mistaken for it."""
    families: dict[tuple[str, str], set[str]] = defaultdict(set)
    for relation in framenet.relations:
        if relation.kind in _KINSHIP:
            families[relation.kind, relation.parent] |= {relation.parent, relation.child}
    near: dict[str, set[str]] = defaultdict(set)
    for family in families.values():
        for frame in family:
            near[frame] |= family - {frame}
    return near


def doubts(link: Approved, near: Mapping[str, set[str]], is_own: bool) -> Iterator[Finding]:
    if link.mixed:
        yield Finding(Check.MIXED, link, share=link.mixed)
    candidates = link.ranking.candidates if link.ranking else ()
    if not candidates or candidates[0].frame == link.frame or is_own:
        return
    if link.in_bulk:
        first = candidates[0]
        yield Finding(Check.BULK, link, instead=first.frame, share=first.probability or 0)
        return
    chances = {each.frame: each.probability for each in candidates if each.probability is not None}
    rival = next((frame for frame in chances if frame in near[link.frame]), None)
    if rival and chances[rival] > NEIGHBOUR_ODDS * chances.get(link.frame, _unlisted(chances)):
        yield Finding(Check.NEIGHBOUR, link, instead=rival, share=chances[rival])


def _unlisted(chances: Mapping[str, float]) -> float:
    """Only the best few frames are stored. Another is at most as likely as the last of them."""
    return min(chances.values()) * _UNLISTED_SHARE
