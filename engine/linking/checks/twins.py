"""Near-identical senses that have different frames."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from engine.languages.profile import Profile
from engine.linking.checks.findings import Approved, Check, Finding

SAME_VERB = 0.6
OTHER_VERB = 0.75
"""The least similarity of twins. Those of two verbs must also have the same frame ranked first."""
_LEAST_FILLERS = 5
_ROWS_AT_ONCE = 500


def twins(links: Sequence[Approved], profile: Profile) -> Iterator[Finding]:
    """Each link with its nearest twin, and each such pair once."""
    groups: dict[tuple[float, str], list[int]] = defaultdict(list)
    for place, link in enumerate(links):
        groups[SAME_VERB, profile.standard_spelling(link.case_frame.predicate)].append(place)
        fillers = sum(map(len, link.case_frame.cases.values()))
        if link.ranking and link.ranking.candidates and fillers >= _LEAST_FILLERS:
            groups[OTHER_VERB, link.ranking.candidates[0].frame].append(place)
    nearest: dict[int, tuple[float, int]] = {}
    for (least, _), places in groups.items():
        for one, other, similarity in _nearest([links[place] for place in places]):
            if similarity >= max(least, nearest.get(places[one], (0, 0))[0]):
                nearest[places[one]] = similarity, places[other]
    pairs = {(min(a, b), max(a, b)): similarity for a, (similarity, b) in nearest.items()}
    for pair, similarity in pairs.items():
        suspect, twin = sorted((links[place] for place in pair), key=_trust)
        yield Finding(Check.TWINS, suspect, instead=twin.frame, other=twin, share=similarity)


def _trust(link: Approved) -> tuple[float, float]:
    frames = [each.frame for each in link.ranking.candidates] if link.ranking else []
    return -frames.index(link.frame) if link.frame in frames else -np.inf, link.case_frame.uses


def _nearest(group: Sequence[Approved]) -> Iterator[tuple[int, int, float]]:
    """For each link, the most similar one that has another frame."""
    frames = np.unique([link.frame for link in group], return_inverse=True)[1]
    if not frames.any():
        return
    rows = _root_shares(group)
    for start in range(0, len(group), _ROWS_AT_ONCE):
        part = slice(start, start + _ROWS_AT_ONCE)
        alike = (rows[part] @ rows.T).toarray() * (frames[part, None] != frames)
        best = alike.argmax(axis=1).tolist(), alike.max(axis=1).tolist()
        yield from zip(count(start), *best, strict=False)


def _root_shares(group: Sequence[Approved]) -> csr_array:
    """(links, fillers in their cases): the product of two rows is their Bhattacharyya overlap."""
    columns: dict[tuple[str, str], int] = defaultdict(count().__next__)
    counts: list[float] = []
    places: list[int] = []
    ends = [0]
    for link in group:
        for case, fillers in link.case_frame.cases.items():
            counts += fillers.values()
            places += [columns[case, filler] for filler in fillers]
        ends.append(len(counts))
    rows = csr_array((np.array(counts, float), places, ends), (len(group), len(columns) + 1))
    rows.data = np.sqrt(rows.data / np.repeat(rows.sum(axis=1).clip(1e-9), np.diff(ends)))
    return rows
