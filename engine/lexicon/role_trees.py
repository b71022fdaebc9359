"""Parsed sentences with PropBank roles, kept column by column so that large corpora fit."""

from dataclasses import dataclass
from typing import NamedTuple

ROOT = -1

Alignment = list[tuple[int, int]]
"""The (English, target) word positions that translate each other in one sentence pair."""


class Argument(NamedTuple):
    """One instance to classify. Positions count from 0."""

    predicate: int
    head: int
    role: str = ""


@dataclass(frozen=True, slots=True)
class Tree:
    forms: tuple[str, ...]
    lemmas: tuple[str, ...]
    tags: tuple[str, ...]
    morphology: tuple[str, ...]
    heads: tuple[int, ...]
    """Each word's parent, counted from 0, or ``ROOT``."""
    relations: tuple[str, ...]
    arguments: tuple[Argument, ...] = ()
    """The labelled arguments of its verbs."""
    id: str = ""
    number: int = 0
    """Its place in its file, from 1; skipped sentences count."""

    def children(self) -> list[list[int]]:
        """Each word's dependents, in word order."""
        children: list[list[int]] = [[] for _ in self.heads]
        for word, head in enumerate(self.heads):
            if head != ROOT:
                children[head].append(word)
        return children

    def relation(self, word: int) -> str:
        """The word's relation to its parent, without a subtype."""
        return self.relations[word].partition(":")[0]

    def is_main_verb(self, word: int) -> bool:
        # VERB, and the verb tags of every CoNLL-2009 language but Japanese, start with a V.
        verbal = self.tags[word].startswith(("V", "v", "動詞"))
        return verbal and self.relation(word) not in ("aux", "cop")


TreePair = tuple[Tree, Tree]
"""An English sentence and its translation."""
