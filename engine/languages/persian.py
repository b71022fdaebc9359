"""Persian: most predicates are a noun with a light verb, and lemmas are past stems."""

import re
from dataclasses import dataclass

from engine.languages.profile import Profile
from engine.languages.universal.clauses import Clauses
from engine.lexicon.trees import Token

_PREVERBS = ("بر", "در", "باز", "فرا", "فرو", "وا", "ور", "پس")
_TO_BE = ("است", "هست", "نیست")
_FORM_OF_SHODAN = re.compile("(?:ن?می\u200c? ?|[نب])?ش[دو]")
_PAST_STEM = re.compile("(?<=[دت])ه?$")


def _infinitive(lemma: str) -> str:
    """From کرد, from both stems as in کرد#کن, or from a preverb and a stem as in بر#داشت."""
    first, *others = lemma.split("#")
    stem = first + others[0] if others and first in _PREVERBS else first or lemma
    return "بودن" if stem in _TO_BE else _PAST_STEM.sub("ن", stem, count=1)


class PersianClauses(Clauses):
    light_verb_relations = ("compound:lvc", "compound")

    def infinitive(self, verb: Token) -> str:
        lemma = _infinitive(verb.lemma.strip() or super().infinitive(verb))
        # Seraji files شدن, "become", under کردن, "make".
        return "شدن" if lemma == "کردن" and _FORM_OF_SHODAN.match(verb.form) else lemma


@dataclass(frozen=True)
class Persian(Profile):
    clauses = PersianClauses

    def respelt(self, predicate: str) -> str:
        verb, _, particle = predicate.partition(" ")
        return particle + _infinitive(verb) if particle in _PREVERBS else _infinitive(predicate)
