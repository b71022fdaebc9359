"""Hindi and Urdu: a plain compound joins a light verb to its noun, and lemmas may be stems."""

from dataclasses import dataclass

from engine.languages.profile import Profile
from engine.languages.universal.clauses import Clauses
from engine.lexicon.trees import Token

_STEMS_LIKE_INFINITIVES = (
    "बना",
    "मना",
    "सुना",
    "अपना",
    "पहना",
    "गिना",
    "بنا",
    "منا",
    "سنا",
    "اپنا",
    "پہنا",
)


def _infinitive(lemma: str) -> str:
    ending = "ना" if "\u0900" <= lemma[-1:] <= "\u097f" else "نا"
    is_stem = lemma.rpartition(" ")[2] in _STEMS_LIKE_INFINITIVES or not lemma.endswith(ending)
    return lemma + ending if is_stem and not lemma.isascii() and lemma not in ("है", "ہے") else lemma


class HindustaniClauses(Clauses):
    light_verb_relations = ("compound:lvc", "compound")

    def infinitive(self, verb: Token) -> str:
        lemma = super().infinitive(verb)
        return _infinitive(lemma) if verb.lemma else lemma


@dataclass(frozen=True)
class Hindustani(Profile):
    clauses = HindustaniClauses

    def respelt(self, predicate: str) -> str:
        return _infinitive(super().respelt(predicate))
