"""Bilingual dictionaries: what a verb, or a verb with its object, means in English."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Sense:
    glosses: tuple[str, ...]
    """Best first, such as "to turn off (e.g. the light)"."""


class Dictionary(Protocol):
    def look_up(self, words: Sequence[str]) -> Mapping[str, Sequence[Sense]]:
        """The senses of those words that it has, commonest first. Safe on any thread."""


class WordList:
    """A user's pairs of word and English; each translation is a sense."""

    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        for word, english in dict.fromkeys(pairs):
            glosses = filter(None, map(str.strip, english.replace(",", ";").split(";")))
            self._senses[word.casefold()].append(Sense(tuple(glosses)))

    def look_up(self, words: Sequence[str]) -> Mapping[str, Sequence[Sense]]:
        return {word: senses for word in words if (senses := self._senses.get(word.casefold()))}


@dataclass(frozen=True)
class Shelf:
    """Several dictionaries as one, the most trusted first."""

    dictionaries: Sequence[Dictionary] = ()

    def look_up(self, words: Sequence[str]) -> Mapping[str, Sequence[Sense]]:
        found: dict[str, list[Sense]] = {}
        for dictionary in self.dictionaries:
            for word, senses in dictionary.look_up(words).items():
                found.setdefault(word, []).extend(senses)
        return found
