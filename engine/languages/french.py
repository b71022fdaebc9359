"""French: the reflexive pronoun elides."""

import re
from dataclasses import dataclass

from engine.languages.profile import Profile
from engine.languages.universal.clauses import Clauses
from engine.lexicon.trees import Token

_BEFORE_A_VOWEL = re.compile("^se (?=[aeiouyâéèêîô]|h(?!ât|eurt|iss|asard|auss))")


class FrenchClauses(Clauses):
    def with_reflexive(self, verb: str, pronoun: Token) -> str:
        return _BEFORE_A_VOWEL.sub("s'", f"se {verb}")


@dataclass(frozen=True)
class French(Profile):
    clauses = FrenchClauses

    def respelt(self, predicate: str) -> str:
        return _BEFORE_A_VOWEL.sub("s'", super().respelt(predicate))
