"""Turkish: lemmas are bare stems, and the voice is a suffix."""

import re
from dataclasses import dataclass

from engine.languages.profile import Profile
from engine.languages.universal.clauses import Clauses
from engine.languages.universal.predicates import Predicate
from engine.lexicon.trees import Token
from engine.lexicon.uses import Voice

_LAST_VOWEL = re.compile("[aâıouûeiîöü](?=[^aâıouûeiîöü]*$)")
_CAUSATIVE = "(?:[dt][ıiuü]r|(?<=[aıoueiöülr])t|(?<=[çşğt])[ıiuü]r|(?<=[kp])(?:[ae]r|[ıiuü]t))"
_AGENT = "taraf"


def _lower(word: str) -> str:
    return word.replace("I", "ı").replace("İ", "i").lower()


def _infinitive(stem: str) -> str:
    vowel = _LAST_VOWEL.search(stem)
    if not vowel or (stem.endswith(("mak", "mek")) and len(stem) > 3):
        return stem
    return stem + ("mak" if vowel[0] in "aâıouû" else "mek")


class TurkishClauses(Clauses):
    light_verb_relations = ("compound:lvc", "compound")

    def infinitive(self, verb: Token) -> str:
        stem = _lower(super().infinitive(verb))
        # A causative is a verb of its own, with other arguments: değişmek, but değiştirmek.
        is_causative = "Cau" in verb.feature("Voice")
        found = is_causative and re.match(re.escape(stem) + _CAUSATIVE, _lower(verb.form))
        return (
            _infinitive(found[0] if found else stem)
            if verb.lemma or stem != _lower(verb.form)
            else stem
        )

    def as_it_stands(self, word: Token) -> str:
        return _lower(word.form)

    def slot(self, token: Token, voice: Voice) -> str | None:
        if token.deprel == "nmod:poss":  # the subject of a nominalised clause
            return "obj" if voice == Voice.PASSIVE else "nsubj"
        is_agent = voice == Voice.PASSIVE and self.marker(token).startswith(_AGENT)
        return "nsubj" if is_agent else super().slot(token, voice)

    def gap(self, predicate: Predicate, voice: Voice) -> str | None:
        case = super().gap(predicate, voice)
        # Without a possessive suffix, a participle describes its own subject.
        is_bare = voice == Voice.ACTIVE and not predicate.verb.feature("Person[psor]")
        return "nsubj" if case and is_bare and predicate.verb.feature("Tense") != "Fut" else case


@dataclass(frozen=True)
class Turkish(Profile):
    clauses = TurkishClauses

    def respelt(self, predicate: str) -> str:
        return _infinitive(super().respelt(predicate))
