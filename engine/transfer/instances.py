"""The paper's first representation, ω0: an instance as words and categorical features."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engine.lexicon.role_trees import ROOT, Argument, Tree


class Instance(NamedTuple):
    tree: Tree
    argument: Argument


class Word(NamedTuple):
    text: str
    tag: str
    morphology: tuple[str, ...]
    relation: str


class Description(NamedTuple):
    argument: Word
    parent: Word
    predicate: Word
    marker: str
    """The argument's preposition, postposition or subordinator."""
    path: str
    """Whether the argument is the predicate's child, its parent or neither, and on which side."""
    passive: bool
    transitive: bool


_NO_WORD = Word("", "", (), "")


def labelled_instances(trees: Sequence[Tree]) -> list[Instance]:
    return [Instance(tree, argument) for tree in trees for argument in tree.arguments]


@dataclass(frozen=True)
class Language:
    """What the labelled and the parallel corpus of one language have in common.

    They often come from different parsers. A layer that only one has would be learnt on one
    and then be missing from the other.
    """

    lemmas: dict[str, str]
    """The usual lemma of each lower-case form, for sentences that come without lemmas."""
    attributes: frozenset[str]
    """The morphological attributes that both corpora use."""

    def words(self, tree: Tree) -> list[str]:
        return [self.word(tree, at) for at in range(len(tree.forms))]

    def word(self, tree: Tree, at: int) -> str:
        form = tree.forms[at].lower()
        return self.lemmas.get(form, form)

    def describe(self, instance: Instance) -> Description:
        tree, (predicate, head, _) = instance
        family = [
            (at, parent) for at, parent in enumerate(tree.heads) if parent in (predicate, head)
        ]
        markers = [
            self.word(tree, at)
            for at, parent in family
            if parent == head and tree.relation(at) in ("case", "mark")
        ]
        siblings = [tree.relations[at] for at, parent in family if parent == predicate]
        kin = "child" if tree.heads[head] == predicate else "other"
        kin = "parent" if tree.heads[predicate] == head else kin
        return Description(
            argument=self._describe_word(tree, head),
            parent=self._describe_word(tree, tree.heads[head]),
            predicate=self._describe_word(tree, predicate),
            marker=markers[0] if markers else "",
            path=kin + ("<" if head < predicate else ">"),
            passive=any(relation.endswith(":pass") for relation in siblings),
            transitive="obj" in siblings or "ccomp" in siblings,
        )

    def _describe_word(self, tree: Tree, at: int) -> Word:
        if at == ROOT:
            return _NO_WORD
        morphology = _restricted(tree.morphology[at], self.attributes)
        return Word(self.word(tree, at), tree.tags[at], morphology, tree.relations[at])


def shared_layers(labelled: Sequence[Tree], parallel: Sequence[Tree]) -> Language:
    seen: Counter[tuple[str, str]] = Counter()
    for tree in (*labelled, *parallel):
        if any(tree.lemmas):
            seen.update(zip(tree.forms, tree.lemmas, strict=True))
    rarest_first = reversed(seen.most_common())
    lemmas = {form.lower(): lemma.lower() for (form, lemma), _ in rarest_first if lemma}
    return Language(lemmas, _attributes(labelled) & _attributes(parallel))


def _attributes(trees: Sequence[Tree]) -> frozenset[str]:
    cells = set().union(*(tree.morphology for tree in trees)) - {""}
    return frozenset(item.partition("=")[0] for cell in cells for item in cell.split("|"))


@lru_cache(maxsize=20_000)
def _restricted(cell: str, attributes: frozenset[str]) -> tuple[str, ...]:
    return tuple(item for item in cell.split("|") if item.partition("=")[0] in attributes)


def features(instance: Description, *, relations: bool = True) -> list[str]:
    """Everything categorical about an instance but its three words."""
    found = [f"marker={instance.marker}", f"side={instance.path[-1]}"]
    for slot in ("argument", "parent", "predicate"):
        word: Word = getattr(instance, slot)
        found.append(f"{slot}:{word.tag}")
        found += [f"{slot}:{value}" for value in word.morphology]
        if relations:
            found.append(f"{slot}/{word.relation.partition(':')[0]}")
    if relations:
        function = grammatical_function(instance)
        found += [
            f"relation={instance.argument.relation}",
            f"path={instance.path}",
            f"function={function}",
            f"{function} passive={instance.passive} transitive={instance.transitive}",
        ]
        if instance.path.startswith("parent"):
            found += [f"modified by {value}" for value in instance.predicate.morphology]
    return found


def grammatical_function(instance: Description) -> str:
    """The argument's relation to the predicate if it is its child, else how they are related."""
    if instance.path.startswith("child"):
        return instance.argument.relation.partition(":")[0]
    return instance.path[:-1]
