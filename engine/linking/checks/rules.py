"""Breaches of FrameNet's Requires and Excludes."""

from collections.abc import Iterator
from itertools import combinations

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.framenet import FrameNet
from engine.lexicon.own_frames import in_release
from engine.linking.checks.findings import Approved, Check, Finding

Pairs = set[tuple[str, str]]


def rules_of(framenet: FrameNet, frame: str) -> tuple[Pairs, Pairs]:
    """The pairs of FEs in Requires and in Excludes. An own frame inherits its ancestor's."""
    ancestor, inherited = in_release(framenet, frame) or (frame, {})
    above = {element.name: element for element in framenet[ancestor].elements}
    pairs = [(a, b, above[x], y) for a, x in inherited.items() for b, y in inherited.items()]
    requires = {(a, b) for a, b, element, other in pairs if other in element.requires}
    excludes = {(a, b) for a, b, element, other in pairs if other in element.excludes}
    return requires, excludes | {(b, a) for a, b in excludes}


def breaches(link: Approved, requires: Pairs, excludes: Pairs) -> Iterator[Finding]:
    cases = {element: case for case, element in sorted(link.roles.items(), reverse=True)}
    for element, needed in sorted(requires):
        # Interlocutors stands for Interlocutor_1 as well, so that one is not missing.
        covered = needed in cases or any((needed, other) in excludes for other in cases)
        if element in cases and not covered:
            yield Finding(Check.REQUIRES, link, (cases[element],), needed)
    for (one, first), (other, second) in combinations(sorted(link.roles.items()), 2):
        if (first, second) in excludes and _may_meet(link.case_frame, one, other):
            yield Finding(Check.EXCLUDES, link, (one, other))


def _may_meet(case_frame: CaseFrame, one: str, other: str) -> bool:
    """Excludes holds within a sentence, and two cases of a sense may be alternatives."""
    if not {one, other} <= case_frame.cases.keys():
        return False
    if case_frame.case_total(one) + case_frame.case_total(other) > case_frame.uses:
        return True
    return any({one, other} <= example.arguments.keys() for example in case_frame.examples)
