"""Merging the groups of a verb's uses whose closest arguments are alike."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import sqrt

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from engine.arrays import Floats
from engine.lexicon.uses import Argument, Kind, Use

Compare = Callable[[Sequence[str], Sequence[str]], Floats]
Key = tuple[str, str]
"""A closest argument: its case and its filler."""

MERGE_SIMILARITY = 0.25
SAME_SENSE_COSINE = 0.36
MIN_CLASS_SHARE = 0.035
MAX_CLUSTERS = 12

_MAX_SEEDS = 400
_MAX_OTHER_FILLERS = 200
_FILLERS_IN_A_CENTRE = 150
_STRAYS_AT_ONCE = 2_000
_OTHER_ARGUMENTS_WEIGHT = 0.6


def key_of(argument: Argument) -> Key:
    return argument.case, argument.filler.lemma


def cluster(
    groups: dict[Key, list[Use]], compare: Compare, least: float, least_seed: int
) -> list[list[Key]]:
    """Clusters of groups that are large enough to be senses. The groups come largest first."""
    seeds = [key for key in groups if len(groups[key]) >= least_seed][:_MAX_SEEDS]
    if not seeds:
        return []
    members: dict[int, list[Key]] = defaultdict(list)
    labels = _average_link(_group_similarity(seeds, groups, compare))
    for key, label in zip(seeds, labels, strict=True):
        members[label].append(key)

    def size(keys: list[Key]) -> int:
        return sum(len(groups[key]) for key in keys)

    clusters = [keys for keys in members.values() if size(keys) >= least]
    if clusters:
        _join_strays(groups, clusters, compare)
    distinct = [
        keys
        for case in dict.fromkeys(keys[0][0] for keys in clusters)
        for keys in _distinct(case, groups, [k for k in clusters if k[0][0] == case], compare)
    ]
    # A small class of nouns is no sense of a frequent verb, though one fixed phrase may be.
    total = size(list(groups))
    kept = (
        keys
        for keys in distinct
        if size(keys) >= MIN_CLASS_SHARE * total or max(len(groups[key]) for key in keys) >= least
    )
    return sorted(kept, key=size, reverse=True)[:MAX_CLUSTERS]


def _group_similarity(seeds: list[Key], groups: dict[Key, list[Use]], compare: Compare) -> Floats:
    """(seeds, seeds): the cosine of the groups' mean fillers, laid side by side case by case."""
    weights: dict[str, dict[str, Floats]] = defaultdict(
        lambda: defaultdict(lambda: np.zeros(len(seeds)))
    )
    for row, key in enumerate(seeds):
        weights[key[0]][key[1]][row] = 1
    others = Counter(
        (row, key_of(argument))
        for row, key in enumerate(seeds)
        for use in groups[key]
        for argument in use.arguments
        if argument.filler.kind == Kind.COMMON and key_of(argument)[0] != key[0]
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


def _distinct(
    case: str, groups: dict[Key, list[Use]], clusters: list[list[Key]], compare: Compare
) -> list[list[Key]]:
    """Merge one case's clusters by their centres, and dissolve those like the unclustered groups.

    Books, novels and newspapers are only kinds of what is read. The centres of such open classes
    lie close together, while the one or two nouns of an idiom stay far from everything.
    """
    placed = {key for keys in clusters for key in keys}
    parts = [[key for key in groups if key[0] == case and key not in placed], *clusters]
    cells = [(at, key) for at, keys in enumerate(parts) for key in keys[:_FILLERS_IN_A_CENTRE]]
    weights = np.zeros((len(parts), len(cells)))
    for column, (at, key) in enumerate(cells):
        weights[at, column] = sqrt(len(groups[key]))
    words = [key[1] for _, key in cells]
    products = weights @ compare(words, words) @ weights.T
    while len(parts) > 1:
        lengths = np.sqrt(np.maximum(products.diagonal(), 1e-12))
        cosines = np.triu(products / np.outer(lengths, lengths), 1).round(4)
        if cosines.max() < SAME_SENSE_COSINE:
            break
        kept, merged = divmod(int(cosines.argmax()), len(parts))
        parts[kept] += parts.pop(merged)
        products[kept] += products[merged]
        products[:, kept] += products[:, merged]
        products = np.delete(np.delete(products, merged, 0), merged, 1)
    return parts[1:]
