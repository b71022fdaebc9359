"""Hungarian: a causative is a verb of its own, though treebanks file it under its base."""

import re
from dataclasses import dataclass

from engine.languages.profile import Profile
from engine.languages.universal.clauses import Clauses
from engine.lexicon.trees import Token

_CAUSATIVE = "t?[ae](?=[ts])"
"""Up to the suffix's last t, which the imperative turns into s: juttat, tudassák."""
_SHORT_STEMS = {
    "le": "lesz",
    "te": "tesz",
    "ve": "vesz",
    "vi": "visz",
    "hi": "hisz",
    "me": "megy",
    "jö": "jön",
}
"""What is left of an irregular verb before the potential -hat or -het."""
_SHORT_STEM = re.compile(f"(?:{'|'.join(_SHORT_STEMS)})$")


class HungarianClauses(Clauses):
    def infinitive(self, verb: Token) -> str:
        lemma = super().infinitive(verb)
        if "Pot" in verb.feature("Mood") and lemma.endswith(("hat", "het")) and len(lemma) > 3:
            return _SHORT_STEM.sub(lambda stem: _SHORT_STEMS[stem[0]], lemma[:-3])
        if verb.feature("Voice") != "Cau" or lemma.endswith(("at", "et")):
            return lemma
        stem = re.escape(re.sub("(?:[óő]d)?ik$", "", lemma))
        found = re.match(f"{stem}{_CAUSATIVE}", verb.form.lower())
        return f"{found[0]}t" if found else lemma


@dataclass(frozen=True)
class Hungarian(Profile):
    clauses = HungarianClauses
