"""Dividing one verb's uses into senses, in the manner of the Kyoto University Case Frames.

A verb and its closest argument are nearly unambiguous together, so uses are first grouped by that
argument. Groups with like arguments then merge into senses.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from math import sqrt

import numpy as np

from engine.induction.clustering import Compare, Key, cluster, key_of
from engine.languages.profile import Profile
from engine.lexicon.uses import Argument, Kind, Use

MIN_SENSE_USES = 3
SENSE_USES_FACTOR = 0.4
"""Times the root of a verb's uses, the least that a sense needs."""

_MIN_COLLOCATION = 3
_COMPANION_SHARE = 0.15
_PATTERN_USES, _PATTERN_SHARE = 10, 0.08
_AGENT_ALONE = "agent alone"


def divide(uses: Sequence[Use], profile: Profile, compare: Compare) -> list[list[int]]:
    """The place of every use, each with an argument, in exactly one sense; the largest first."""
    alike = _under_like_cases(uses, profile)
    places = {id(use): place for place, use in enumerate(alike)}
    return [[places[id(use)] for use in sense] for sense in _senses(alike, profile, compare)]


def collocations(uses: Sequence[Use], profile: Profile) -> list[Key | None]:
    """Each use's closest argument, where that is a word which tells of the sense."""
    alike = _under_like_cases(uses, profile)
    groups, _ = _group_by_closest(alike, profile)
    keys = {id(use): key for key, members in groups.items() for use in members}
    return [keys.get(id(use)) for use in alike]


def _under_like_cases(uses: Sequence[Use], profile: Profile) -> list[Use]:
    return [
        Use(use.verb, use.target, tuple(_under_like_case(a, profile) for a in use.arguments))
        for use in uses
    ]


def _under_like_case(argument: Argument, profile: Profile) -> Argument:
    case = profile.like_cases.get(argument.case)
    return replace(argument, case=case) if case else argument


def _senses(uses: Sequence[Use], profile: Profile, compare: Compare) -> list[list[Use]]:
    least = max(MIN_SENSE_USES, SENSE_USES_FACTOR * sqrt(len(uses)))
    if len(uses) < 2 * least:
        return [list(uses)]
    groups, rest = _group_by_closest(uses, profile)
    # A filler seen once is too weak to found a sense, unless the verb has little else.
    clusters = cluster(groups, compare, least, least_seed=1 if least == MIN_SENSE_USES else 2)
    senses = [[use for key in keys for use in groups.pop(key)] for keys in clusters]
    for (case, _), members in groups.items():
        rest[case] += members
    senses = sorted(_with_the_rest(senses, rest, profile), key=len, reverse=True)
    while len(senses) > 1 and len(senses[-1]) < MIN_SENSE_USES:
        senses[0] += senses.pop()
    return senses


def _group_by_closest(
    uses: Sequence[Use], profile: Profile
) -> tuple[dict[Key, list[Use]], dict[str, list[Use]]]:
    """The uses whose closest argument is a common word, by that word; the others by its case."""
    pairs = Counter(key_of(argument) for use in uses for argument in use.arguments)
    cases = Counter(key_of(argument)[0] for use in uses for argument in use.arguments)
    complements = max((n for case, n in cases.items() if case != profile.subject), default=0)
    groups: dict[Key, list[Use]] = defaultdict(list)
    rest: dict[str, list[Use]] = defaultdict(list)
    for use in uses:
        closest = _closest(use, pairs, profile)
        key = key_of(closest)
        # The subject says little of a verb that nearly always has something else.
        is_agent = key[0] == profile.subject and complements > len(uses) / 2
        is_marginal = cases[key[0]] < len(uses) / 10 or not _can_decide(closest.case, profile)
        if closest.filler.kind == Kind.COMMON and not is_agent and not is_marginal:
            groups[key].append(use)
        else:
            rest[_AGENT_ALONE if key[0] == profile.subject else key[0]].append(use)
    return dict(sorted(groups.items(), key=lambda item: (-len(item[1]), item[0]))), rest


def _can_decide(case: str, profile: Profile) -> bool:
    return case.partition(":")[0] in (*profile.slots, *profile.further_cases)


def _closest(use: Use, pairs: Counter[Key], profile: Profile) -> Argument:
    """The nearest argument, unless it only came between the verb and its object.

    In 電話を友達にかける the object decides the sense; in 息子を気にかける, 気に does.
    """
    nearest = next((a for a in use.arguments if _can_decide(a.case, profile)), use.arguments[0])
    governed = next((a for a in use.arguments if a.case == profile.slots[1]), nearest)
    rival = pairs[key_of(governed)] if governed.filler.kind == Kind.COMMON else 0
    count = pairs[key_of(nearest)] if nearest.filler.kind == Kind.COMMON else 0
    is_collocation = count >= _MIN_COLLOCATION and count > 2 * rival
    is_adjunct = nearest.case in (profile.subject, *profile.adjunct_cases)
    return nearest if is_collocation and not is_adjunct else governed


def _with_the_rest(
    senses: list[list[Use]], rest: dict[str, list[Use]], profile: Profile
) -> list[list[Use]]:
    """Add general senses for the uses that no cluster took, apart where their cases do not mix.

    部屋を出る and 庭に出る stay apart, but 本を置く and 机に置く are halves of one pattern, and
    窓から見る only lacks its object.
    """
    general: list[list[Use]] = []
    everything = [use for uses in (*senses, *rest.values()) for use in uses]
    total = len(everything)
    with_object = sum(a.case == profile.slots[1] for use in everything for a in use.arguments)
    least_share = _PATTERN_SHARE * (2 if with_object > total / 3 else 1)
    for case, uses in sorted(
        rest.items(), key=lambda item: (item[0] == _AGENT_ALONE, -len(item[1]), item[0])
    ):
        hosts = general + [sense for sense in senses if len(sense) > max(len(uses), total / 3)]
        seen = [sum(case in (key_of(a)[0] for a in use.arguments) for use in h) for h in hosts]
        is_half = any(n >= _COMPANION_SHARE * len(h) for n, h in zip(seen, hosts, strict=True))
        is_pattern = _can_decide(case, profile) and case not in profile.adjunct_cases
        is_pattern &= len(uses) >= max(_PATTERN_USES, least_share * total)
        if case == profile.subject:  # every pattern has one, but 涙が出る needs nothing else
            is_half = len(uses) < 2 * least_share * total
        if hosts and (is_half or not is_pattern):
            hosts[int(np.argmax(seen))].extend(uses)
        else:
            general.append(list(uses))
    return senses + general
