"""Which words of a tree are predicates, and how a dictionary cites them."""

import unicodedata
from dataclasses import dataclass

from engine.languages.scripts import word_set
from engine.languages.universal.lemmas import lemma_of
from engine.languages.universal.tree import Tree, base_relation, relation
from engine.lexicon.case_frame import Span
from engine.lexicon.trees import Token

VERB_FINAL = word_set(
    "am az bn eu fa gu hi hy kk kmr kn ko ky ml mn mr my ne pa si ta te tr ug ur uz"
)
_PARTICLE_IS_PREFIX = ("de", "nl", "af", "hu", "lb", "fy", "yi")
"""Languages whose dictionaries write a separable particle before its verb: aufgeben."""
_REFLEXIVE_CITATIONS = {
    "de": "sich {}", "nl": "zich {}", "es": "{}se", "gl": "{}se", "pt": "{}-se", "ca": "{}-se",
    "ro": "se {}", "en": "{} oneself", "sv": "{} sig", "da": "{} sig", "no": "{} seg",
    "nb": "{} seg", "nn": "{} seg",
}  # fmt: skip
"""Where the pronoun changes with the person. Elsewhere it follows the verb as it stands."""
_REFLEXIVES = ("sich", "zich", "se", "się", "sig", "seg")
_LONGEST_CLITIC = 3
_FURTHEST_HEAD_NOUN = 6
_NO_PREDICATES = ("aux", "cop", "fixed", "case", "compound:prt", "compound:redup")


@dataclass(frozen=True, slots=True)
class Predicate:
    citation: str
    verb: Token
    head: Token
    """What the clause hangs by: the verb, or in some treebanks a light verb's noun."""
    target: Span
    nouns: tuple[Token, ...] = ()
    """The noun or adjective of a light verb, if it is one."""


class Predicates:
    light_verb_relations: tuple[str, ...] = ("compound:lvc",)
    """What joins a light verb and its noun, whichever of them is the head."""

    def __init__(self, tree: Tree, language: str) -> None:
        self.tree, self.language = tree, language

    def is_verb(self, token: Token) -> bool:
        return token.upos.upper() == "VERB" and not relation(token).startswith(_NO_PREDICATES)

    def infinitive(self, verb: Token) -> str:
        """The dictionary form of the verb alone."""
        return lemma_of(verb, self.language)

    def as_it_stands(self, word: Token) -> str:
        """A word of a multiword predicate, which keeps its ending."""
        return unicodedata.normalize("NFC", word.form.lower())

    def with_reflexive(self, verb: str, pronoun: Token) -> str:
        """The citation of an inherently reflexive verb."""
        if self.language in _REFLEXIVE_CITATIONS:
            return _REFLEXIVE_CITATIONS[self.language].format(verb)
        return f"{verb} {self.as_it_stands(pronoun)}"

    def predicate(self, verb: Token) -> Predicate | None:
        """With the particle, noun or reflexive that makes it another verb: stát, but stát se."""
        if not self.is_verb(verb) or not any(map(str.isalpha, citation := self.infinitive(verb))):
            return None
        citation = self._with_particle(citation, verb)
        head, target, nouns = verb, self.tree.span(verb), self._light_verb_nouns(verb)
        for noun in nouns:
            words = [w for w in self._fixed_words(noun) if (w.id < verb.id) == (noun.id < verb.id)]
            phrase = " ".join(map(self.as_it_stands, words))
            is_before = self.language in VERB_FINAL or self.language in _PARTICLE_IS_PREFIX
            citation = f"{phrase} {citation}" if is_before else f"{citation} {phrase}"
            head = noun if verb.head == noun.id else verb
            if verb.id in (words[0].id - 1, words[-1].id + 1):
                target = self.tree.span(verb, *words)
        for pronoun in self.tree.dependents(verb, "expl:pv")[:1]:
            citation = self.with_reflexive(citation, pronoun)
        return Predicate(citation, verb, head, target, nouns)

    def reflexive_object(self, predicate: Predicate) -> Token | None:
        """A pronoun that the tree takes for an object, but that may belong to the verb."""
        verb = predicate.verb
        if self.tree.dependents(verb, "expl:pv"):
            return None
        for word in self.tree.dependents(verb, "obj", "iobj", "expl"):
            is_short = self.language in _REFLEXIVE_CITATIONS or len(word.form) <= _LONGEST_CLITIC
            is_plain = relation(word) == base_relation(word) and word.upos == "PRON"
            if is_short and is_plain and _is_reflexive(word, verb):
                return word
        return None

    def _with_particle(self, lemma: str, verb: Token) -> str:
        particles = self.tree.dependents(verb, "compound:prt", "compound:preverb")
        if self.language not in _PARTICLE_IS_PREFIX and self.language not in VERB_FINAL:
            return " ".join([lemma, *map(self.as_it_stands, particles[:1])])
        words = [word for particle in particles[:3] for word in self._fixed_words(particle)]
        # Some treebanks have the particle in the lemma already.
        missing = [word for word in words if self.as_it_stands(word) not in lemma[:-2]]
        if len(words) == 1 and not lemma.startswith(self.as_it_stands(words[0])):
            missing = words
        if len(missing) == 1:
            word = self.as_it_stands(missing[0])
            return f"{lemma} {word}" if missing[0].upos == "VERB" else word + lemma  # laten zien
        return " ".join([*map(self.as_it_stands, missing), lemma])

    def _light_verb_nouns(self, verb: Token) -> tuple[Token, ...]:
        """At most one: the nearest."""
        nouns = [
            c
            for c in self.tree.dependents(verb, "compound")
            if relation(c) in self.light_verb_relations
        ]
        if relation(verb) in self.light_verb_relations and (parent := self.tree.parent(verb)):
            nouns += [parent] if abs(parent.id - verb.id) <= _FURTHEST_HEAD_NOUN else []
        nouns = [
            noun for noun in nouns if noun.upos not in ("VERB", "AUX", "PROPN", "PUNCT", "NUM")
        ]
        return (min(nouns, key=lambda noun: abs(noun.id - verb.id)),) if nouns else ()

    def _fixed_words(self, word: Token) -> list[Token]:
        """A word with those that are fixed to it, such as the adposition in به کار بردن."""
        near = self.tree.tokens[max(word.id - 3, 0) : word.id + 3]
        fixed = ("case", "fixed", "flat", "compound:lvc", "compound:prt")
        return [
            other
            for other in near
            if other is word
            or (other.head == word.id and relation(other) in fixed and other.upos != "VERB")
            or (other.head == word.id == other.id + 1 and word.upos == "VERB")
        ]


def _is_reflexive(pronoun: Token, verb: Token) -> bool:
    if pronoun.feature("Reflex") or pronoun.xpos == "PRF":
        return True
    if not pronoun.feats:
        return pronoun.lemma in _REFLEXIVES
    return pronoun.feature("Person") in ("1", "2") and all(
        pronoun.feature(name) == verb.feature(name) for name in ("Person", "Number")
    )
