"""What every kind of corpus is reduced to: sentences, and the verbs used in them."""

from dataclasses import dataclass
from enum import StrEnum

from engine.lexicon.case_frame import Span

TOPIC = "topic"
"""The case of a Japanese phrase whose は or も hides its real one."""
GAP = "gap"
"""The case of the noun that a relative clause modifies, until the verb's habits settle it."""
OBJECT_GAP = "gap:object"
"""The same, where the clause's subject is known to be someone else."""


class Voice(StrEnum):
    ACTIVE = "active"
    PASSIVE = "passive"
    CAUSATIVE = "causative"
    CAUSATIVE_PASSIVE = "causative-passive"
    POTENTIAL = "potential"
    """Japanese forms in which が may mark the object: 読める, 読みたい, 書いてある."""


class Kind(StrEnum):
    """Only a common word says which sense of a verb is meant."""

    COMMON = "common"
    NAME = "name"
    VAGUE = "vague"
    """Pronouns, formal nouns and classes such as ``<数量>``."""
    UNKNOWN = "unknown"
    """Not in the analyser's dictionary."""
    REFLEXIVE = "reflexive"
    """An object pronoun that may be part of the verb."""


class Lemmas(StrEnum):
    """Where a sentence's dictionary forms came from."""

    GIVEN = "given"
    LOOKED_UP = "looked up"
    MISSING = "missing"


@dataclass(frozen=True, slots=True)
class Word:
    lemma: str
    """The dictionary form, spelt as in the sentence."""
    standard: str
    """Shared by all spellings of the word."""
    kind: Kind = Kind.COMMON


@dataclass(frozen=True, slots=True)
class Argument:
    case: str
    filler: Word
    span: Span
    """The whole phrase."""
    head: Span


@dataclass(frozen=True, slots=True)
class Use:
    """One occurrence of a verb."""

    verb: Word
    target: Span
    arguments: tuple[Argument, ...]
    """The closest to the verb first; no case twice."""
    voice: Voice = Voice.ACTIVE
    reflexive: str = ""
    """With a reflexive pronoun, the verb's citation if that belongs to it: sich freuen."""

    def as_reflexive(self) -> "Use":
        """As a use of ``reflexive``, whose pronoun is no argument."""
        arguments = tuple(a for a in self.arguments if a.filler.kind != Kind.REFLEXIVE)
        return Use(Word(self.reflexive, self.reflexive.lower()), self.target, arguments, self.voice)


@dataclass(frozen=True, slots=True)
class AnalysedSentence:
    text: str
    uses: tuple[Use, ...]
    line: int = 0
    source: str = ""
    """The file's name, with the sentence's id or else its line."""
    left_out: int = 0
    """How many of the verbs' dependents looked like arguments, but were not taken."""
    unknown_labels: tuple[str, ...] = ()
    lemmas: Lemmas = Lemmas.GIVEN


def one_for_each_case(arguments: list[Argument]) -> tuple[Argument, ...]:
    """The first argument of each case."""
    first: dict[str, Argument] = {}
    for argument in arguments:
        first.setdefault(argument.case, argument)
    return tuple(first.values())
