"""Chance-corrected agreement between annotators on nominal labels."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence


def cohen_kappa(pairs: Iterable[tuple[Hashable, Hashable]]) -> float | None:
    """Kappa for two annotators' labels of the same items; None if under two labels occur."""
    items = list(pairs)
    first, second = Counter(a for a, _ in items), Counter(b for _, b in items)
    observed = len(items) * sum(a == b for a, b in items)
    expected = sum(count * second[label] for label, count in first.items())
    possible = len(items) ** 2
    return (observed - expected) / (possible - expected) if possible > expected else None


def krippendorff_alpha(units: Iterable[Sequence[Hashable]]) -> float | None:
    """Alpha for the labels that each item got, from any number of annotators.

    Items with one label are left out. None if under two labels occur in the others.
    """
    totals: Counter[Hashable] = Counter()
    observed = 0.0
    for labels in units:
        if len(labels) > 1:
            observed += _unequal_pairs(Counter(labels)) / (len(labels) - 1)
            totals.update(labels)
    expected = _unequal_pairs(totals)
    return 1 - (totals.total() - 1) * observed / expected if expected else None


def _unequal_pairs(counts: Counter[Hashable]) -> int:
    return counts.total() ** 2 - sum(count**2 for count in counts.values())
