"""Paired instances: aligned arguments of aligned predicates in a parallel corpus."""

from collections.abc import Sequence

from engine.lexicon.role_trees import ROOT, Alignment, Argument, Tree, TreePair
from engine.progress import SILENT, Progress
from engine.transfer.instances import Instance

# Listing what is never an argument lets an unknown relation inventory work too.
_NO_ARGUMENT = frozenset({
    "punct", "p", "cc", "conj", "coord", "mark", "case", "det", "aux", "cop", "vc", "expl",
    "compound", "prt", "fixed", "flat", "goeswith", "parataxis", "appos", "list", "dep", "orphan",
    "reparandum",
})  # fmt: skip
_ENGLISH_MODALS = frozenset(
    ["will", "would", "can", "could", "may", "might", "must", "shall", "should", "'ll", "ca", "wo"]
)


def pair_instances(
    pairs: Sequence[TreePair], alignments: Sequence[Alignment], progress: Progress = SILENT
) -> list[tuple[Instance, Instance]]:
    """The (English, target) instances whose predicates and heads are both aligned."""
    paired = []
    for done, ((english, target), links) in enumerate(zip(pairs, alignments, strict=True)):
        progress.update("Pairing arguments", done, len(pairs))
        counterparts: dict[int, list[int]] = {}
        for source, word in links:
            counterparts.setdefault(source, []).append(word)
        wanted = {argument[:2]: argument for argument in likely_arguments(target)}
        for argument in likely_arguments(english):
            paired += [
                (Instance(english, argument), Instance(target, wanted[predicate, head]))
                for predicate in counterparts.get(argument.predicate, ())
                for head in counterparts.get(argument.head, ())
                if (predicate, head) in wanted
            ]
    return paired


def likely_arguments(tree: Tree) -> list[Argument]:
    """The arguments that the sentence marks, else those that its syntax suggests; no roles."""
    if tree.arguments:
        return [Argument(predicate, head) for predicate, head, _ in tree.arguments]
    children = tree.children()
    found = []
    for verb in filter(tree.is_main_verb, range(len(tree.forms))):
        heads = [
            word
            for word in children[verb]
            if tree.relation(word) not in _NO_ARGUMENT or _is_modal(tree, word)
        ]
        heads += _understood(tree, verb, children)
        found += [Argument(verb, head) for head in heads]
    return found


def _is_modal(tree: Tree, word: int) -> bool:
    return tree.relation(word) == "aux" and tree.forms[word].lower() in _ENGLISH_MODALS


def _understood(tree: Tree, verb: int, children: list[list[int]]) -> list[int]:
    """The argument outside a verb's own phrase: the noun it modifies, or a shared subject."""
    if tree.heads[verb] != ROOT and tree.relation(verb) in ("acl", "amod"):
        return [tree.heads[verb]]
    clause = verb
    while True:
        subjects = [word for word in children[clause] if tree.relation(word) in ("nsubj", "csubj")]
        if subjects:
            return [] if clause == verb else subjects[:1]
        relation, clause = tree.relation(clause), tree.heads[clause]
        if clause == ROOT or relation not in ("xcomp", "conj", "advcl"):
            return []
        objects = [word for word in children[clause] if tree.relation(word) == "obj"]
        if relation == "xcomp" and objects:
            return objects[:1]
