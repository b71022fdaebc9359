"""What must be known of the whole corpus before any verb can be divided into senses."""

from collections import Counter
from collections.abc import Mapping

from engine.induction.similarity import Triple
from engine.induction.spelling import Spellings
from engine.lexicon.uses import GAP, OBJECT_GAP, TOPIC, Kind, Use, Voice, Word

_REFLEXIVE_SHARE = 0.8
_MIN_REFLEXIVE_USES = 3


class Survey:
    def __init__(self) -> None:
        self.spellings, self.uses = Spellings(), 0
        self._triples: Counter[Triple] = Counter()
        self._verbs: Counter[str] = Counter()
        self._reflexives: Counter[tuple[str, Word]] = Counter()

    def see(self, use: Use) -> None:
        self.uses += 1
        self.spellings.see(use.verb)
        self._verbs[use.verb.standard] += 1
        if use.reflexive:
            self._reflexives[use.reflexive, use.verb] += 1
            self.spellings.see(use.as_reflexive().verb)
        for argument in use.arguments:
            self.spellings.see(argument.filler)
            is_sure = use.voice == Voice.ACTIVE and argument.case not in (TOPIC, GAP, OBJECT_GAP)
            if is_sure and argument.filler.kind == Kind.COMMON:
                self._triples[argument.filler.standard, use.verb.standard, argument.case] += 1

    def reflexive_verbs(self) -> dict[str, str]:
        """The verbs that are nearly always reflexive, each with its bare form."""
        found = {}
        for (citation, verb), as_object in self._reflexives.items():
            marked = self._verbs[citation.lower()]  # the treebank calls these inherent itself
            least = _REFLEXIVE_SHARE * (self._verbs[verb.standard] + marked)
            if as_object + marked >= max(least, _MIN_REFLEXIVE_USES):
                found[citation] = verb.lemma
        return found

    def sizes(self, spelling: Mapping[str, str], reflexives: Mapping[str, str]) -> Counter[str]:
        """How many uses each verb has, under the name that it will be cited by."""
        sizes: Counter[str] = Counter()
        for standard, count in self._verbs.items():
            sizes[spelling[standard]] += count
        for (citation, verb), count in self._reflexives.items():
            if citation in reflexives:
                sizes.update({citation: count, spelling[verb.standard]: -count})
        return sizes

    def triples(self, spelling: Mapping[str, str]) -> Counter[Triple]:
        counts: Counter[Triple] = Counter()
        while self._triples:
            (filler, verb, case), count = self._triples.popitem()
            counts[spelling[filler], spelling[verb], case] += count
        return counts
