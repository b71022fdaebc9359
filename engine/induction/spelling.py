"""One spelling for each word of a corpus."""

import re
from collections import Counter, defaultdict

from engine.lexicon.uses import Word

_KANA = re.compile("[ぁ-ヶー]+")
_KANJI_AGAINST_KANA = 0.4
_STANDARD_AGAINST_VARIANT = 0.05


class Spellings:
    """Counts how words are written, then answers with the spelling to cite."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str]] = Counter()

    def see(self, word: Word) -> None:
        self._counts[word.standard, word.lemma] += 1

    def chosen(self) -> dict[str, str]:
        """By standard spelling. That one wins unless the corpus clearly prefers another.

        So 云う gives way to 言う, but する does not give way to the dictionary's 為る.
        """
        variants: dict[str, dict[str, int]] = defaultdict(dict)
        for (standard, lemma), count in sorted(self._counts.items()):
            variants[standard][lemma] = count
        return {standard: _choose(standard, counts) for standard, counts in variants.items()}


def _choose(standard: str, counts: dict[str, int]) -> str:
    commonest = max(counts, key=counts.__getitem__)
    needed = _KANJI_AGAINST_KANA if _KANA.fullmatch(commonest) else _STANDARD_AGAINST_VARIANT
    return standard if counts.get(standard, 0) >= needed * counts[commonest] else commonest
