"""Verb uses from Japanese Universal Dependencies trees, where particles give the cases."""

from engine.languages.from_trees import WORD_KINDS, Tree, relation
from engine.languages.japanese import grammar
from engine.lexicon.trees import Sentence, Token
from engine.lexicon.uses import (
    TOPIC,
    AnalysedSentence,
    Argument,
    Kind,
    Use,
    Word,
    one_for_each_case,
)

_HIDDEN_CASES = {"nsubj": "ga", "csubj": "ga", "obj": "wo", "iobj": "ni"}
_VERB_ENDINGS = tuple("うくぐすずつぬふぶむる")


def analyse_japanese_tree(sentence: Sentence) -> AnalysedSentence:
    tree = Tree(sentence)
    return tree.analysed(lambda token: _use(tree, token))


def _use(tree: Tree, token: Token) -> Use | None:
    if relation(token) in ("aux", "cop", "fixed", "compound", "case", "mark"):
        return None
    tail = [_written_lemma(word) for word in _trailing(tree, token, "aux", "mark")]
    lemma, standard = _written_lemma(token), token.lemma or token.form
    target = tree.span(token)
    if token.upos in ("VERB", "NOUN") and tail and tail[0] in grammar.LIGHT_VERBS:
        if not lemma.endswith("する"):
            lemma, standard = lemma + "する", standard + "する"
    elif token.upos != "VERB":
        return None
    elif token.xpos.startswith("名詞") or (token.lemma and not lemma.endswith(_VERB_ENDINGS)):
        lemma, standard = lemma + "する", standard + "する"  # a headline's bare 発表
    before = tree.tokens[token.id - 2]
    if before in tree.dependents(token, "compound", "advcl") and _is_first_verb(before, token):
        lemma, standard = before.form + lemma, before.form + standard
        target = (tree.span(before)[0], target[1])
    dependents = tree.dependents(token, *_HIDDEN_CASES, "obl", "ccomp", "advcl", "dislocated")
    arguments = [_argument(tree, child) for child in reversed(dependents)]
    found = one_for_each_case([argument for argument in arguments if argument])
    return Use(Word(lemma, standard), target, found, grammar.voice_of(tail))


def _is_first_verb(before: Token, verb: Token) -> bool:
    return relation(before) == "compound" and before.upos == "VERB" and before.id < verb.id


def _argument(tree: Tree, token: Token) -> Argument | None:
    markers = _trailing(tree, token, "case")
    case = grammar.case_of(_joined_particles(tree, token))
    if case == TOPIC and relation(token) == "obj":
        case = "wo"
    elif not markers:
        case = _HIDDEN_CASES.get(relation(token))
    is_clause = token.upos in ("VERB", "AUX") or relation(token) in ("ccomp", "csubj", "advcl")
    if case is None or (relation(token) == "advcl" and case != "to"):
        return None
    if case == TOPIC and relation(token) == "obl":
        return None
    settled = grammar.settle(case, grammar.CLAUSE if is_clause else _filler(tree, token))
    return Argument(*settled, tree.phrase(token, markers), tree.span(token)) if settled else None


def _joined_particles(tree: Tree, token: Token) -> list[str]:
    """Each particle whole: the tree spreads について over three words."""
    return [
        "".join(word.form for word in (marker, *tree.dependents(marker, "fixed")))
        for marker in tree.dependents(token, "case")
    ]


def _trailing(tree: Tree, token: Token, *relations: str) -> list[Token]:
    return [
        word
        for child in tree.dependents(token, *relations)
        for word in (child, *tree.dependents(child, "fixed"))
        if word.id > token.id
    ]


def _filler(tree: Tree, token: Token) -> Word:
    before = tree.tokens[token.id - 2] if token.id > 1 else token
    if token.upos == "NUM" or (before.upos == "NUM" and before.head == token.id):
        return grammar.counted(token.form)
    if token.form in grammar.NOMINALISERS and tree.dependents(token, "acl"):
        return grammar.CLAUSE
    if token.xpos.startswith("接尾辞") and before.head == token.id:
        if token.form in grammar.AFFIXES_OF_PERSONS:
            return Word(before.form, before.form, WORD_KINDS.get(before.upos, Kind.COMMON))
        return Word(before.form + token.form, before.form + token.form)
    kind = WORD_KINDS.get(token.upos, Kind.COMMON)
    return Word(token.form, token.form if kind == Kind.NAME else token.lemma or token.form, kind)


def _written_lemma(token: Token) -> str:
    """UniDic's lemma of する is 為る; the treebanks keep the spelling that was used beside it."""
    details = token.remark("UnidicInfo").split(",")
    return (details[3] if len(details) > 3 else "") or token.lemma or token.form
