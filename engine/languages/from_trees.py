"""Verb uses from Universal Dependencies trees, in any language."""

import unicodedata
from collections.abc import Callable, Collection

from engine.lexicon.case_frame import Span
from engine.lexicon.trees import UD_SLOTS, Sentence, Token
from engine.lexicon.uses import (
    AnalysedSentence,
    Argument,
    Kind,
    Use,
    Voice,
    Word,
    one_for_each_case,
)

_UD1_RELATIONS = {
    "dobj": "obj",
    "nmod": "obl",
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj:pass",
    "auxpass": "aux:pass",
    "mwe": "fixed",
}
WORD_KINDS = {"PROPN": Kind.NAME} | dict.fromkeys(("PRON", "DET", "NUM", "SYM", "X"), Kind.VAGUE)
_PARTICLE_IS_PREFIX = ("de", "nl", "af", "hu")
"""Languages whose dictionaries write a separable particle before its verb: aufgeben."""
_REFLEXIVE_CITATIONS = {
    "fr": "se {}", "de": "sich {}", "nl": "zich {}", "es": "{}se", "pt": "{}-se", "it": "{} si",
}  # fmt: skip
"""Where the pronoun changes with the person. Elsewhere it follows the verb as it stands."""


class Tree:
    """A sentence with its dependents and character spans at hand."""

    def __init__(self, sentence: Sentence) -> None:
        self.tokens, self.children = sentence.tokens, sentence.children()
        self.text, self._spans = sentence.located()
        self._line = sentence.block.line

    def dependents(self, token: Token, *relations: str) -> list[Token]:
        """Those in any of the relations or their subtypes."""
        return [
            child
            for child in self.children[token.id]
            if relation(child) in relations or relation(child).partition(":")[0] in relations
        ]

    def span(self, token: Token) -> Span:
        return self._spans[token.id - 1]

    def phrase(self, token: Token, without: Collection[Token] = ()) -> Span:
        """From the first word under a token to the last, punctuation aside."""
        first = last = token.id
        waiting = [child for child in self.children[token.id] if child not in without]
        while waiting:
            word = waiting.pop()
            if word.upos != "PUNCT":
                first, last = min(first, word.id), max(last, word.id)
            waiting += self.children[word.id]
        return self._spans[first - 1][0], self._spans[last - 1][1]

    def analysed(self, use_of: Callable[[Token], Use | None]) -> AnalysedSentence:
        uses = (use_of(token) for token in self.tokens)
        return AnalysedSentence(self.text, tuple(use for use in uses if use), self._line)


def relation(token: Token) -> str:
    """The relation under its UD 2 name, as a verb's dependent would bear it."""
    name, colon, subtype = token.deprel.lower().partition(":")
    return _UD1_RELATIONS.get(name, name) + colon + subtype


def analyse_tree(sentence: Sentence, language: str) -> AnalysedSentence:
    """Each verb with its arguments, under the slots that they would have in the active voice."""
    tree = Tree(sentence)
    return tree.analysed(lambda token: _use(tree, token, language))


def _use(tree: Tree, verb: Token, language: str) -> Use | None:
    if verb.upos.upper() != "VERB" or relation(verb).startswith(("aux", "cop", "fixed", "case")):
        return None
    voice = _voice(tree, verb)
    dependents = tree.dependents(verb, *UD_SLOTS)
    if relation(verb) == "conj" and verb.head and not tree.dependents(verb, "nsubj", "csubj"):
        first_verb = tree.tokens[verb.head - 1]
        if _voice(tree, first_verb) == voice:
            dependents += tree.dependents(first_verb, "nsubj")
    # A subject is usually next to its verb, yet says the least about the sense.
    dependents.sort(key=lambda token: ("nsubj" in token.deprel, abs(token.id - verb.id)))
    arguments = [
        Argument(slot, _filler(tree, token, verb), tree.phrase(token), tree.span(token))
        for token in dependents
        if token.upos != "PUNCT" and token.form.strip() and (slot := _slot(tree, token, voice))
    ]
    lemma = _citation(tree, verb, language)
    if not any(map(str.isalpha, lemma)):
        return None
    return Use(Word(lemma, lemma.lower()), tree.span(verb), one_for_each_case(arguments), voice)


def _citation(tree: Tree, verb: Token, language: str) -> str:
    """With the particle or inherent reflexive that makes it another verb: stát, but stát se."""
    lemma = _lemma(verb)
    for particle in map(_lemma, tree.dependents(verb, "compound:prt")[:1]):
        if language not in _PARTICLE_IS_PREFIX:
            lemma = f"{lemma} {particle}"
        elif not lemma.startswith(particle):
            lemma = particle + lemma
    for pronoun in tree.dependents(verb, "expl:pv")[:1]:
        if language in _REFLEXIVE_CITATIONS:
            return _REFLEXIVE_CITATIONS[language].format(lemma)
        return f"{lemma} {unicodedata.normalize('NFC', pronoun.form.lower())}"
    return lemma


def _voice(tree: Tree, verb: Token) -> Voice:
    subtypes = {relation(child).partition(":")[2] for child in tree.children[verb.id]}
    if "caus" in subtypes:
        return Voice.CAUSATIVE
    if "pass" in subtypes:
        return Voice.PASSIVE
    # Deponent and reflexive verbs are passive in form only, and may still take an object.
    is_participle = verb.feature("VerbForm") == "Part" and not tree.dependents(verb, "obj", "nsubj")
    if is_participle and (verb.feature("Voice") == "Pass" or "agent" in subtypes):
        return Voice.PASSIVE
    return Voice.ACTIVE


def _slot(tree: Tree, token: Token, voice: Voice) -> str | None:
    name, _, subtype = relation(token).partition(":")
    if subtype == "agent":
        return "nsubj"
    if subtype in ("caus", "outer"):
        return None
    if name == "nsubj" and voice == Voice.PASSIVE:
        return "obj"
    if name not in ("obl", "iobj"):
        return name
    markers = [
        word
        for marker in tree.dependents(token, "case")[:1]
        for word in (marker, *tree.dependents(marker, "fixed"))
    ]
    # The words of a fixed phrase are cited as they stand: na základě, not na základ.
    spell = _lemma if len(markers) == 1 else lambda word: word.form
    mark = "_".join(map(spell, markers)) or token.feature("Case").partition(",")[0]
    mark = mark or ("" if subtype in ("arg", "mod") else subtype)
    return f"{name}:{mark.lower().replace(' ', '_')}" if mark else name


def _filler(tree: Tree, token: Token, verb: Token) -> Word:
    if "Rel" in token.feature("PronType") and relation(verb).startswith("acl") and verb.head:
        token = tree.tokens[verb.head - 1]
    lemma = _lemma(token)
    is_clause = token.upos in ("VERB", "AUX")
    return Word(lemma, lemma, Kind.VAGUE if is_clause else WORD_KINDS.get(token.upos, Kind.COMMON))


def _lemma(token: Token) -> str:
    lemma = token.lemma.strip() or (token.form if token.upos == "PROPN" else token.form.lower())
    return unicodedata.normalize("NFC", lemma)  # as a project spells it
