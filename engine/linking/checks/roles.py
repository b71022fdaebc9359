"""Cases whose FE, or lack of one, is at odds with the frame's other links or with their fillers."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

from engine.lexicon.framenet import Frame
from engine.linking.checks.findings import Approved, Check, Finding

SWAP_LEAD = 0.5
ROLE_LEAD = 2.6
MISSING_LEAD = 4.0
"""By how much, in log odds, the alternative must lead."""
_NON_CORE_BONUS = 2.0
"""The ranker favours core FEs, which is right for a proposal but hides a wrong one."""
_PRECEDENT_WEIGHT = 0.5
_UNANIMOUS = 4
"""This many other links, if all give a case one FE, are reason enough."""
_LEAST_SHARE, _LEAST_USES = 0.5, 5
"""For an unaligned case to be queried."""


class Precedents:
    """The links that give each case of each frame each FE."""

    def __init__(self, links: Iterable[Approved]) -> None:
        self._links: dict[tuple[str, str], dict[str, list[Approved]]] = defaultdict(dict)
        for link in links:
            for case, element in link.roles.items():
                self._links[link.frame, case].setdefault(element, []).append(link)

    def counts(self, link: Approved, case: str) -> dict[str, int]:
        """By FE, among the frame's other links."""
        given, own = self._links[link.frame, case], link.roles.get(case)
        counts = {element: len(links) - (element == own) for element, links in given.items()}
        return {element: count for element, count in counts.items() if count}

    def unanimous(self, link: Approved, case: str) -> str | None:
        counts = self.counts(link, case)
        return (
            next(iter(counts)) if len(counts) == 1 and sum(counts.values()) >= _UNANIMOUS else None
        )

    def odds(self, link: Approved, case: str) -> dict[str, float]:
        """The log odds of each FE that the ranker knows, by the fillers and the other links."""
        counts = self.counts(link, case)
        return {
            element: fit + _PRECEDENT_WEIGHT * math.log1p(counts.get(element, 0))
            for element, fit in link.fits.get(case, {}).items()
        }

    def finding(self, check: Check, link: Approved, cases: tuple[str, ...], fe: str) -> Finding:
        others = self._links[link.frame, cases[0]].get(fe, [])
        return Finding(check, link, cases, fe, others[0] if others else None, len(others))


def odd_roles(link: Approved, frame: Frame, precedents: Precedents) -> Iterator[Finding]:
    """Two FEs that look swapped, or else each that looks wrong."""
    roles, core = link.roles, {element.name for element in frame.elements if element.is_core}
    odds = {case: precedents.odds(link, case) for case in roles}
    usual = {case: precedents.unanimous(link, case) for case in roles}

    def lead(case: str, element: str) -> float:
        known = element in odds[case] and roles[case] in odds[case]
        return odds[case][element] - odds[case][roles[case]] if known else -math.inf

    swaps = [
        (lead(one, roles[other]) + lead(other, roles[one]), (one, other))
        for one, other in combinations(roles, 2)
    ]
    for gain, (one, other) in sorted(swaps, reverse=True):
        if roles[one] == roles[other] or core.isdisjoint((roles[one], roles[other])):
            continue
        if gain >= SWAP_LEAD or (usual[one], usual[other]) == (roles[other], roles[one]):
            yield precedents.finding(Check.SWAP, link, (one, other), roles[other])
            return
    for case, given in roles.items():
        free = (element for element in odds[case] if element not in roles.values())
        leads = ((lead(case, fe) + _NON_CORE_BONUS * (fe not in core), fe) for fe in free)
        gain, best = max(leads, default=(-math.inf, ""))
        if (theirs := usual[case]) and theirs != given:
            yield precedents.finding(Check.ROLE, link, (case,), theirs)
        # Nobody picks Time or Place by a slip, and the fillers of such cases are a mixture.
        elif gain >= ROLE_LEAD and given in core:
            yield precedents.finding(Check.ROLE, link, (case,), best)


def missing_roles(link: Approved, frame: Frame, precedents: Precedents) -> Iterator[Finding]:
    """Core FEs that no case takes, though checked sentences or a common unaligned case show one."""
    taken, case_frame = set(link.roles.values()), link.case_frame
    free = [each.name for each in frame.elements if each.is_core and each.name not in taken]
    for element in free:
        if count := link.shown.get(element):
            yield Finding(Check.MISSING, link, instead=element, count=count)
    for case in case_frame.cases if free else ():
        total = case_frame.case_total(case)
        is_common = total >= max(_LEAST_USES, _LEAST_SHARE * case_frame.uses)
        if case in link.roles or case in case_frame.fixed or not is_common:
            continue
        best = precedents.unanimous(link, case) or _far_ahead(precedents.odds(link, case))
        if best in free and best not in link.shown:
            share = total / max(case_frame.uses, total)
            yield Finding(Check.MISSING, link, (case,), best, share=share)


def _far_ahead(odds: dict[str, float]) -> str:
    best = max(odds, key=odds.__getitem__, default="")
    rivals = (value for element, value in odds.items() if element != best)
    return best if all(odds[best] - value >= MISSING_LEAD for value in rivals) else ""
