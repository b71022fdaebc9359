"""Predicted PropBank roles as CoNLL-U Plus, in the layout of Universal Propositions 2."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from engine.formats.files.atomic import replacing
from engine.lexicon.role_trees import Argument, Tree

_COLUMNS = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL PREDICTED:ARGHEADS GOLD:ARGHEADS"


def write_predictions(path: Path, trees: Iterable[Tree], roles: Iterable[str]) -> None:
    """``roles`` has one role for each argument of each tree, in order."""
    remaining = iter(roles)
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        file.write(f"# global.columns = {_COLUMNS}\n")
        for tree in trees:
            predicted = [argument._replace(role=next(remaining)) for argument in tree.arguments]
            file.writelines(f"{line}\n" for line in _lines(tree, predicted))


def _lines(tree: Tree, predicted: Sequence[Argument]) -> Iterator[str]:
    if tree.id:
        yield f"# sent_id = {tree.id}"
    for at, form in enumerate(tree.forms):
        cells = [str(at + 1), form, tree.lemmas[at], tree.tags[at], "", tree.morphology[at]]
        cells += [str(tree.heads[at] + 1), tree.relations[at]]
        cells += [_listed(predicted, at), _listed(tree.arguments, at)]
        yield "\t".join(cell or "_" for cell in cells)
    yield ""


def _listed(arguments: Sequence[Argument], word: int) -> str:
    return "|".join(
        f"{role}:{head + 1}" for predicate, head, role in arguments if predicate == word and role
    )
