"""Italian: the reflexive pronoun joins the infinitive."""

import re
from dataclasses import dataclass

from engine.languages.profile import Profile
from engine.languages.universal.clauses import Clauses
from engine.lexicon.trees import Token

_BEFORE_SI = re.compile("r+e si$")


class ItalianClauses(Clauses):
    def with_reflexive(self, verb: str, pronoun: Token) -> str:
        return _BEFORE_SI.sub("rsi", f"{verb} si")


@dataclass(frozen=True)
class Italian(Profile):
    clauses = ItalianClauses

    def respelt(self, predicate: str) -> str:
        return _BEFORE_SI.sub("rsi", super().respelt(predicate))
