"""Dividing one verb's uses into senses, in the manner of the Kyoto University Case Frames.

A verb and its closest argument are nearly unambiguous together, so uses are first grouped by that
argument. Groups with like arguments then merge into senses.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import sqrt

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from engine.arrays import Floats
from engine.induction.uses import Argument, Kind, Use
from engine.lexicon.profiles import Profile

Compare = Callable[[Sequence[str], Sequence[str]], Floats]
Key = tuple[str, str]
"""A closest argument: its case and its filler."""

MERGE_SIMILARITY = 0.25
MIN_SENSE_USES = 3
SENSE_USES_FACTOR = 0.35
"""Times the root of a verb's uses, the least that a sense needs."""
MAX_CLUSTERS = 12

_MAX_SEEDS = 400
_MAX_OTHER_FILLERS = 200
_STRAYS_AT_ONCE = 2_000
_MIN_COLLOCATION = 3
_COMPANION_SHARE = 0.15
_DOMINANT_SHARE = 0.25
_OTHER_ARGUMENTS_WEIGHT = 0.6
_SAME_CASE = {"he": "ni"}
_FURTHER_CASES = ("kara", "he")
"""Beside a profile's own, the cases that can decide a sense."""


def divide(uses: Sequence[Use], profile: Profile, compare: Compare) -> list[list[Use]]:
    """Every use, each with at least one argument, in exactly one sense; the largest sense first."""
    least = max(MIN_SENSE_USES, SENSE_USES_FACTOR * sqrt(len(uses)))
    if len(uses) < 2 * least:
        return [list(uses)]
    groups, rest = _group_by_closest(uses, profile)
    clusters = _cluster(groups, compare, least)
    fillers_of_case = Counter(case for case, _ in groups)
    senses = [[use for key in keys for use in groups.pop(key)] for keys in clusters]
    for (case, _), members in groups.items():
        rest[case] += members
    for keys, sense in zip(clusters, senses, strict=True):
        # A sense that draws many different fillers is the verb's ordinary one: pronouns join it.
        case = keys[0][0]
        if len(keys) > max(MIN_SENSE_USES, _DOMINANT_SHARE * fillers_of_case[case]):
            sense += rest.pop(case, [])
    senses = sorted(_with_the_rest(senses, rest, least, profile), key=len, reverse=True)
    while len(senses) > 1 and len(senses[-1]) < MIN_SENSE_USES:
        senses[0] += senses.pop()
    return senses


def _group_by_closest(
    uses: Sequence[Use], profile: Profile
) -> tuple[dict[Key, list[Use]], dict[str, list[Use]]]:
    """The uses whose closest argument is a common word, by that word; the others by its case."""
    pairs = Counter(_key(argument) for use in uses for argument in use.arguments)
    cases = Counter(_key(argument)[0] for use in uses for argument in use.arguments)
    complements = max((n for case, n in cases.items() if case != profile.subject), default=0)
    groups: dict[Key, list[Use]] = defaultdict(list)
    rest: dict[str, list[Use]] = defaultdict(list)
    for use in uses:
        closest = _closest(use, pairs, profile)
        key = _key(closest)
        # The subject says little of a verb that nearly always has something else.
        is_agent = key[0] == profile.subject and complements > len(uses) / 2
        is_marginal = cases[key[0]] < len(uses) / 10 or not _can_decide(closest, profile)
        if closest.filler.kind == Kind.COMMON and not is_agent and not is_marginal:
            groups[key].append(use)
        else:
            rest[key[0]].append(use)
    return dict(sorted(groups.items(), key=lambda item: (-len(item[1]), item[0]))), rest


def _key(argument: Argument) -> Key:
    return _SAME_CASE.get(argument.case, argument.case), argument.filler.lemma


def _can_decide(argument: Argument, profile: Profile) -> bool:
    return argument.case.partition(":")[0] in (*profile.slots, *_FURTHER_CASES)


def _closest(use: Use, pairs: Counter[Key], profile: Profile) -> Argument:
    """The nearest argument, unless it only came between the verb and its object.

    In 電話を友達にかける the object decides the sense; in 息子を気にかける, 気に does.
    """
    nearest = next((a for a in use.arguments if _can_decide(a, profile)), use.arguments[0])
    governed = next((a for a in use.arguments if a.case == profile.slots[1]), nearest)
    rival = pairs[_key(governed)] if governed.filler.kind == Kind.COMMON else 0
    count = pairs[_key(nearest)] if nearest.filler.kind == Kind.COMMON else 0
    is_collocation = count >= _MIN_COLLOCATION and count > 2 * rival
    is_adjunct = nearest.case in (profile.subject, "de")
    return nearest if is_collocation and not is_adjunct else governed


def _cluster(groups: dict[Key, list[Use]], compare: Compare, least: float) -> list[list[Key]]:
    """Clusters of groups that are large enough to be senses. The groups come largest first."""
    keys = list(groups)
    # A filler seen once is too weak to found a sense, unless the verb has little else.
    seeds = [key for key in keys[:_MAX_SEEDS] if len(groups[key]) > 1 or least == MIN_SENSE_USES]
    if not seeds:
        return []
    members: dict[int, list[Key]] = defaultdict(list)
    labels = _average_link(_group_similarity(seeds, groups, compare))
    for key, label in zip(seeds, labels, strict=True):
        members[label].append(key)

    def size(cluster: list[Key]) -> int:
        return sum(len(groups[key]) for key in cluster)

    clusters = sorted(members.values(), key=size, reverse=True)[:MAX_CLUSTERS]
    clusters = [cluster for cluster in clusters if size(cluster) >= least]
    if clusters:
        _join_strays(groups, clusters, compare)
    return clusters


def _group_similarity(seeds: list[Key], groups: dict[Key, list[Use]], compare: Compare) -> Floats:
    """(seeds, seeds): the cosine of the groups' mean fillers, laid side by side case by case."""
    weights: dict[str, dict[str, Floats]] = defaultdict(
        lambda: defaultdict(lambda: np.zeros(len(seeds)))
    )
    for row, key in enumerate(seeds):
        weights[key[0]][key[1]][row] = 1
    others = Counter(
        (row, _key(argument))
        for row, key in enumerate(seeds)
        for use in groups[key]
        for argument in use.arguments
        if argument.filler.kind == Kind.COMMON and _key(argument)[0] != key[0]
    )
    for (row, (case, word)), count in others.most_common(_MAX_OTHER_FILLERS):
        weights[case][word][row] += _OTHER_ARGUMENTS_WEIGHT * count / len(groups[seeds[row]])
    products = np.zeros((len(seeds), len(seeds)))
    for by_word in weights.values():
        shares = np.array(list(by_word.values()))
        products += shares.T @ compare(list(by_word), list(by_word)) @ shares
    lengths = np.sqrt(products.diagonal())
    same_case = np.array([[one[0] == other[0] for other in seeds] for one in seeds])
    return same_case * products / np.outer(lengths, lengths)


def _average_link(similarity: Floats) -> list[int]:
    if len(similarity) == 1:
        return [0]
    # Rounded, so that the last digits of a machine's arithmetic do not decide a tie.
    distances = squareform(np.clip(1 - similarity, 0, 2).round(4), checks=False)
    return fcluster(linkage(distances, "average"), 1 - MERGE_SIMILARITY, "distance").tolist()


def _join_strays(groups: dict[Key, list[Use]], clusters: list[list[Key]], compare: Compare) -> None:
    """Add each group outside the clusters to the one that it is like, if there is one."""
    placed = [(at, key) for at, keys in enumerate(clusters) for key in keys]
    shares = np.zeros((len(placed), len(clusters)))
    for row, (at, key) in enumerate(placed):
        shares[row, at] = sqrt(len(groups[key]))
    shares /= shares.sum(axis=0)
    cases = [keys[0][0] for keys in clusters]
    strays = sorted({key for key in groups if key[0] in cases} - {key for _, key in placed})
    for start in range(0, len(strays), _STRAYS_AT_ONCE):
        some = strays[start : start + _STRAYS_AT_ONCE]
        similarity = compare([word for _, word in some], [key[1] for _, key in placed]) @ shares
        similarity *= [[case == own for own in cases] for case, _ in some]
        for key, row in zip(some, similarity.round(4), strict=True):
            if row.max() >= MERGE_SIMILARITY:
                clusters[row.argmax()].append(key)


def _with_the_rest(
    senses: list[list[Use]], rest: dict[str, list[Use]], least: float, profile: Profile
) -> list[list[Use]]:
    """Add general senses for the uses that no cluster took, apart where their cases do not mix.

    部屋を出る and 庭に出る stay apart, but 本を置く and 机に置く are halves of one pattern.
    """
    general: list[list[Use]] = []
    largest = max(senses, key=len, default=[])
    for case, uses in sorted(rest.items(), key=lambda item: (-len(item[1]), item[0])):
        is_fragment = case == profile.subject or len(uses) < 4 * least
        hosts = [*general, largest] if is_fragment and len(largest) > 2 * len(uses) else general
        seen = [sum(case in (_key(a)[0] for a in use.arguments) for use in host) for host in hosts]
        fits = any(n >= _COMPANION_SHARE * len(host) for n, host in zip(seen, hosts, strict=True))
        if fits or (is_fragment and general):
            hosts[int(np.argmax(seen))].extend(uses)
        else:
            general.append(list(uses))
    return senses + general
