"""Verb uses from Japanese Universal Dependencies trees, where particles give the cases."""

import re

from engine.languages.japanese import grammar
from engine.languages.universal.clauses import WORD_KINDS
from engine.languages.universal.tree import Tree, base_relation, relation
from engine.lexicon.trees import Sentence, Token
from engine.lexicon.uses import (
    GAP,
    TOPIC,
    AnalysedSentence,
    Argument,
    Kind,
    Use,
    Word,
    one_for_each_case,
)

_HIDDEN_CASES = {"nsubj": "ga", "csubj": "ga", "obj": "wo", "iobj": "ni"}
_NO_NEW_VERBS = (
    grammar.LIGHT_VERBS | grammar.PHASE_VERBS | {"はじめる", "つづける", "すぎる", "うる"}
)
_STEM_ENDINGS = str.maketrans("うくぐすつぬぶむる", "いきぎしちにびみり")
_ICHIDAN = re.compile("[えけげせぜてでねべめれきぎじちびみり見出寝着]る$")
_LONGEST_COMPOUND = 10
_VERB_ENDINGS = tuple("うくぐすずつぬふぶむる")


def analyse_japanese_tree(sentence: Sentence) -> AnalysedSentence:
    tree = Tree(sentence)
    return tree.analysed(lambda token: _use(tree, token))


def _use(tree: Tree, token: Token) -> Use | None:
    if relation(token) in ("aux", "cop", "fixed", "compound", "case", "mark"):
        return None
    if token.upos not in ("VERB", "NOUN"):
        return None
    lemma, *tail = _units(token)
    tail += [unit for word in _trailing(tree, token, "aux", "mark") for unit in _units(word)]
    standard = token.lemma or token.form
    if len(_units(token)) > 1:
        lemma, tail = _long_unit_verb(token, tail)
        standard = lemma
    target = tree.span(token)
    if tail and tail[0] in grammar.LIGHT_VERBS:
        if not lemma.endswith("する"):
            lemma, standard = lemma + "する", standard + "する"
    elif token.upos != "VERB":
        return None
    elif token.xpos.startswith("名詞") or (token.lemma and not lemma.endswith(_VERB_ENDINGS)):
        lemma, standard = lemma + "する", standard + "する"  # a headline's bare 発表
    before = tree.tokens[token.id - 2]
    if before.head == token.id and _is_first_verb(before, token):
        lemma, standard = before.form + lemma, before.form + standard
        target = (tree.span(before)[0], target[1])
    dependents = tree.dependents(token, *_HIDDEN_CASES, "obl", "ccomp", "advcl", "dislocated")
    arguments = [_argument(tree, child) for child in reversed(dependents)]
    arguments.append(_gap(tree, token))
    found = one_for_each_case([argument for argument in arguments if argument])
    return Use(Word(lemma, standard), target, found, grammar.voice_of(tail))


def _long_unit_verb(token: Token, tail: list[str]) -> tuple[str, list[str]]:
    """The verb in a long unit such as 利用;できる or 読み;始める, and the auxiliaries left over."""
    lemmas = _units(token)
    forms = token.remark("UnidicInfo").split(",")[2].split(";")
    at = len(lemmas) - 1
    while at and (lemmas[at] in _NO_NEW_VERBS or len(forms) != len(lemmas)):
        at -= 1
    return "".join([*forms[:at], lemmas[at]]), tail[at:]


def respelt_long_unit(predicate: str) -> str:
    """A predicate that was cited with the joints of its long unit."""
    parts = predicate.split(";")
    while len(parts) > 1 and parts[-1] in _NO_NEW_VERBS and parts[-1] not in grammar.LIGHT_VERBS:
        parts.pop()
    if len(parts) > 1 and parts[-1] in grammar.LIGHT_VERBS:
        parts[-1] = "する"
    elif len(parts) > 1:
        parts[0] = _stem(parts[0])
    return "".join(parts)


def _stem(verb: str) -> str:
    """The form that a compound's first verb has, guessed from its dictionary form."""
    if _ICHIDAN.search(verb):
        return verb[:-1]
    return verb[:-1] + verb[-1:].translate(_STEM_ENDINGS)


def _gap(tree: Tree, verb: Token) -> Argument | None:
    """The noun that a relative clause modifies. One joined by という is no argument."""
    noun = tree.parent(verb)
    if base_relation(verb) != "acl" or not noun or noun.upos not in ("NOUN", "PROPN", "PRON"):
        return None
    if any(word.form not in ("て", "で") for word in tree.dependents(verb, "case", "mark")):
        return None
    filler = _filler(tree, noun)
    if not grammar.can_fill_gap(filler) or not (settled := grammar.settle(GAP, filler)):
        return None
    start = noun
    while (
        start.id - 1 > verb.id
        and noun.id - start.id < _LONGEST_COMPOUND
        and (before := tree.tokens[start.id - 2]).head == noun.id
        and relation(before) == "compound"
    ):
        start = before
    return Argument(*settled, tree.span(start, noun), tree.span(noun))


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
        return grammar.counted(re.sub(r"^.*[\d〇一二三四五六七八九十百千万]", "", token.form))
    if token.form in grammar.NOMINALISERS and tree.dependents(token, "acl"):
        return grammar.CLAUSE
    if token.xpos.startswith("接尾辞") and before.head == token.id:
        if token.form in grammar.AFFIXES_OF_PERSONS:
            return Word(before.form, before.form, WORD_KINDS.get(before.upos, Kind.COMMON))
        return Word(before.form + token.form, before.form + token.form)
    kind = WORD_KINDS.get(token.upos, Kind.COMMON)
    return Word(token.form, token.form if kind == Kind.NAME else token.lemma or token.form, kind)


def _units(token: Token) -> list[str]:
    """The lemmas of a word's short units, spelt as in the sentence: する, not UniDic's 為る."""
    details = token.remark("UnidicInfo").split(",")
    units = details[3].split(";") if len(details) > 3 else [""]
    return units if all(units) else [token.lemma or token.form]
