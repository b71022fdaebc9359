"""One spelling for each word of a corpus."""

from collections import Counter, defaultdict

from engine.languages.profile import Profile
from engine.lexicon.uses import Word


class Spellings:
    """Counts how words are written, then answers with the spelling to cite."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str]] = Counter()

    def see(self, word: Word) -> None:
        self._counts[word.standard, word.lemma] += 1

    def chosen(self, profile: Profile) -> dict[str, str]:
        """By standard spelling."""
        variants: dict[str, dict[str, int]] = defaultdict(dict)
        for (standard, lemma), count in sorted(self._counts.items()):
            variants[standard][lemma] = count
        return {word: profile.cited_spelling(word, counts) for word, counts in variants.items()}
