"""PropBank roles on dependency trees: CoNLL-2009 and the three Universal Propositions layouts."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from sys import intern

from engine.errors import InputError
from engine.formats.corpora.conllu import (
    COLUMNS,
    Block,
    Token,
    parse_blocks,
    parse_sentence,
    read_blocks,
)
from engine.lexicon.role_trees import Argument, Tree
from engine.progress import SILENT, Progress

# CoNLL-2009 has a gold and a predicted column for each layer; parsers fill only the second.
_GOLD_2009 = ("ID", "FORM", "LEMMA", "", "UPOS", "", "FEATS", "", "HEAD", "", "DEPREL")
_PREDICTED_2009 = ("ID", "FORM", "", "LEMMA", "", "UPOS", "", "FEATS", "", "HEAD", "", "DEPREL")
_ROLESET_2009, _ROLESET_ENGLISH, _ROLESET_UP1 = 13, 10, 9

_UD1_RELATIONS = {
    "dobj": "obj",
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj:pass",
    "auxpass": "aux:pass",
    "neg": "advmod",
    "mwe": "fixed",
    "name": "flat",
}
_ROLE_HEAD = re.compile(r"(.+):(\d{1,6})")
_NO_VALUE = ("", "_", "-")


def read_propbank(path: Path, progress: Progress = SILENT) -> list[Tree]:
    """A file's sentences, in whichever layout; plain CoNLL-U gives trees without arguments.

    Only the arguments of main verbs are kept. A malformed sentence is reported and skipped.
    """
    return read_counting(path, progress)[0]


def read_counting(path: Path, progress: Progress = SILENT) -> tuple[list[Tree], int]:
    """The same, and how many sentences the file has, the skipped ones included."""
    numbers = count(1)
    blocks = read_blocks(path, progress)
    trees = list(parse_blocks(blocks, lambda block: _tree(block, next(numbers)), progress))
    if not trees:
        raise InputError(path, "there are no sentences in it")
    if any("dobj" in tree.relations or "nsubjpass" in tree.relations for tree in trees):
        trees = [_in_ud2(tree) for tree in trees]
    return trees, next(numbers) - 1


def base_role(label: str) -> str:
    """One spelling for every layout: ``R-ARGM-TMP`` is ``AM-TMP``. Empty if it is no role."""
    role = re.sub(r"^([RC]-)+", "", label.strip().upper())
    role = re.sub(r"^ARG(?=[\dAM])", "A", role).removesuffix("-DSP")
    return "" if role in (*_NO_VALUE, "V") else role


def _tree(block: Block, number: int) -> Tree:
    names, read_roles = _layout(block)
    tokens = parse_sentence(block, names).tokens
    tree = Tree(
        forms=tuple([intern(token.form) for token in tokens]),
        lemmas=tuple([intern(token.lemma) for token in tokens]),
        tags=tuple([intern(token.upos or token.xpos) for token in tokens]),
        morphology=tuple([intern(token.feats) for token in tokens]),
        heads=tuple([token.head - 1 for token in tokens]),
        relations=tuple([intern(token.deprel.lower()) for token in tokens]),
        id=block.comment("sent_id") or "",
        number=number,
    )
    arguments = [
        Argument(predicate, head, intern(role))
        for predicate, head, label in read_roles(block, tokens)
        if (role := base_role(label)) and head != predicate and tree.is_main_verb(predicate)
    ]
    return replace(tree, arguments=tuple(sorted(arguments))) if arguments else tree


_RoleReader = Callable[[Block, Sequence[Token]], Iterator[Argument]]


def _layout(block: Block) -> tuple[Sequence[str], _RoleReader]:
    """The names of the tree's columns, and how to read the roles."""
    if block.names != COLUMNS:
        return block.names, _listed_roles
    rows = [cells for _, cells in block.rows if cells[0].strip().isdecimal()]
    first = rows[0] if rows else []
    if len(first) >= 12 and not first[6].isdecimal():
        if first[8].isdecimal():
            return _GOLD_2009, _role_columns(_ROLESET_2009)
        if first[9].isdecimal():
            return _PREDICTED_2009, _role_columns(_ROLESET_2009)
    marks_predicates = any(cells[8:9] == ["Y"] for cells in rows)
    return COLUMNS, _role_columns(_ROLESET_UP1 if marks_predicates else _ROLESET_ENGLISH)


def _role_columns(roleset: int) -> _RoleReader:
    """For layouts with a roleset column, followed by one column for each predicate."""

    def read(block: Block, tokens: Sequence[Token]) -> Iterator[Argument]:
        predicates = [
            word
            for word, token in enumerate(tokens)
            if len(token.columns) > roleset
            and (token.columns[roleset].strip() not in _NO_VALUE or _is_marked(token, roleset))
        ]
        for word, token in enumerate(tokens):
            labels = token.columns[roleset + 1 :]
            spare = labels[len(predicates) :]
            if len(labels) < len(predicates) or any(map(base_role, spare)):
                cause = f"{len(predicates)} predicates need as many role columns, not {len(labels)}"
                raise InputError(block.path, cause, token.line)
            for predicate, label in zip(predicates, labels, strict=False):
                if label != "_":
                    yield Argument(predicate, word, label)

    return read


def _is_marked(token: Token, roleset: int) -> bool:
    return token.columns[roleset - 1] == "Y"


def _listed_roles(block: Block, tokens: Sequence[Token]) -> Iterator[Argument]:
    """For CoNLL-U Plus, where a predicate's row lists them as ``A0:1|AM-TMP:6``."""
    places = [at for at, name in enumerate(block.names) if name.upper().endswith("ARGHEADS")]
    if not places:
        return
    for word, token in enumerate(tokens):
        if len(token.columns) <= places[0]:
            raise InputError(block.path, "the ARGHEADS column is missing", token.line)
        cell = token.columns[places[0]].strip()
        for item in () if cell in _NO_VALUE else cell.split("|"):
            found = _ROLE_HEAD.fullmatch(item)
            if not found or not 1 <= int(found[2]) <= len(tokens):
                cause = f"{item[:30]!r} is not a role and the number of a word, such as A0:1"
                raise InputError(block.path, cause, token.line)
            yield Argument(word, int(found[2]) - 1, found[1])


def _in_ud2(tree: Tree) -> Tree:
    """Rename Universal Dependencies 1 relations, in which an oblique is a verb's ``nmod``."""
    relations = []
    for head, relation in zip(tree.heads, tree.relations, strict=True):
        oblique = head >= 0 and tree.tags[head] in ("VERB", "ADJ", "ADV")
        if oblique and relation.startswith("nmod") and relation != "nmod:poss":
            relation = relation.replace("nmod", "obl")
        relations.append(intern(_UD1_RELATIONS.get(relation, relation)))
    tags = tuple("CCONJ" if tag == "CONJ" else tag for tag in tree.tags)
    return replace(tree, relations=tuple(relations), tags=tags)
