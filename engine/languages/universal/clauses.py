"""Verb uses from Universal Dependencies trees. A language overrides the steps that differ."""

from collections.abc import Iterable

from engine.languages.universal.lemmas import UNINFLECTED, can_look_up, lemma_of
from engine.languages.universal.predicates import Predicate, Predicates
from engine.languages.universal.tree import Tree, base_relation, relation
from engine.lexicon.trees import UD_SLOTS, Token
from engine.lexicon.uses import (
    GAP,
    OBJECT_GAP,
    AnalysedSentence,
    Argument,
    Kind,
    Lemmas,
    Use,
    Voice,
    Word,
    one_for_each_case,
)

WORD_KINDS = {"PROPN": Kind.NAME} | dict.fromkeys(("PRON", "DET", "NUM", "SYM", "X"), Kind.VAGUE)
_PASSIVE_IN_FORM = {
    "el": "μαι", "grc": "μαι", "la": "r", "sq": "em", "he": "", "hy": "վել",
} | dict.fromkeys(("sv", "da", "no", "nb", "nn"), "s")  # fmt: skip
"""How a lemma ends if it is itself passive in form, so that its subject is an active one."""
_RELATIVE_TAGS = ("WP", "WP$", "WDT", "WRB", "PRELS", "PRELAT", "PWAV")
_WORDS_BEFORE_A_RELATIVE = 3
_MAX_DEPENDENTS_OF_A_NOUN = 50


class Clauses(Predicates):
    """Each verb with its arguments, under the slots that they would have in the active voice."""

    def __init__(self, tree: Tree, language: str) -> None:
        super().__init__(tree, language)
        self._subjects: dict[int, tuple[Voice, list[Token]]] = {}

    def analysed(self) -> AnalysedSentence:
        lemmas = Lemmas.GIVEN
        is_bare = any(
            token.upos == "VERB" and not token.lemma.strip() for token in self.tree.tokens
        )
        if is_bare and self.language not in UNINFLECTED:
            lemmas = Lemmas.LOOKED_UP if can_look_up(self.language) else Lemmas.MISSING
        return self.tree.analysed(self._use, lemmas)

    def voice(self, predicate: Predicate) -> Voice:
        verb, tree = predicate.verb, self.tree
        subtypes = {relation(child).partition(":")[2] for child in tree.children[predicate.head.id]}
        if "caus" in subtypes:
            return Voice.CAUSATIVE
        if "pass" in subtypes:
            return Voice.PASSIVE
        if tree.dependents(predicate.head, "obj"):
            return Voice.ACTIVE
        ending = _PASSIVE_IN_FORM.get(self.language)
        is_deponent = ending is not None and verb.lemma.endswith(ending)
        is_passive = "Pass" in verb.feature("Voice") and not is_deponent
        has_agent = "agent" in subtypes and verb.feature("VerbForm") == "Part"
        return Voice.PASSIVE if is_passive or has_agent else Voice.ACTIVE

    def dependents(self, predicate: Predicate) -> list[Token]:
        """The tokens that may be arguments. Those of a light verb's noun are the predicate's."""
        found = self.tree.dependents(predicate.verb, *UD_SLOTS)
        for noun in predicate.nouns:
            found += [
                child
                for child in self.tree.dependents(noun, *UD_SLOTS)
                if not child.deprel.startswith("nmod") or self.tree.dependents(child, "case")
            ]
        return found

    def slot(self, token: Token, voice: Voice) -> str | None:
        name, _, subtype = relation(token).partition(":")
        if subtype == "agent":
            return "nsubj"
        if subtype in ("caus", "outer", "poss"):
            return None
        if name == "nsubj" and voice == Voice.PASSIVE:
            return "obj"
        if name not in ("obl", "iobj"):
            return name
        mark = self.marker(token) or ("" if subtype in ("arg", "mod", "obl") else subtype)
        return f"{name}:{mark.lower().replace(' ', '_')}" if mark else name

    def marker(self, token: Token) -> str:
        """An oblique's adposition, or else its morphological case."""
        markers = [
            word
            for marker in self.tree.dependents(token, "case")[:1]
            for word in (marker, *self.tree.dependents(marker, "fixed"))
        ]
        if len(markers) == 1:
            return lemma_of(markers[0], self.language) if markers[0].lemma else markers[0].form
        # The words of a fixed phrase are cited as they stand: na základě, not na základ.
        return "_".join(word.form for word in markers) or token.feature("Case").partition(",")[0]

    def filler(self, token: Token) -> Word:
        is_clause = token.upos in ("VERB", "AUX")
        lemma = self.infinitive(token) if token.upos == "VERB" else lemma_of(token, self.language)
        kind = Kind.VAGUE if is_clause else WORD_KINDS.get(token.upos, Kind.COMMON)
        return Word(lemma, lemma, kind)

    def argument(self, token: Token, case: str, filler: Word) -> Argument:
        return Argument(case, filler, self.tree.phrase(token), self.tree.span(token))

    def gap(self, predicate: Predicate, voice: Voice) -> str | None:
        """The case of the noun that a clause modifies, when no pronoun stands for it there."""
        verb = predicate.verb
        is_participle = verb.feature("VerbForm") == "Part"
        if relation(predicate.head) != "acl:relcl" and not is_participle:
            return None
        if voice == Voice.PASSIVE:
            return "obj"
        if verb.feature("Person") in ("1", "2") or verb.feature("Person[psor]"):
            return OBJECT_GAP
        if relation(predicate.head) == "acl:relcl":
            return GAP
        is_past = verb.feature("Tense") == "Past" or verb.feature("Aspect") == "Perf"
        return GAP if is_past and not verb.feature("Voice") else "nsubj"

    def _use(self, verb: Token) -> Use | None:
        if (predicate := self.predicate(verb)) is None:
            return None
        voice, antecedent = self.voice(predicate), self._antecedent(predicate.head)
        tokens = [*self.dependents(predicate), *self._shared_subject(predicate.head, voice)]
        # A subject is usually next to its verb, yet says the least about the sense.
        tokens.sort(key=lambda token: ("nsubj" in token.deprel, abs(token.id - verb.id)))
        pronoun = self.reflexive_object(predicate)
        arguments = []
        for token in tokens:
            if token.upos != "PUNCT" and token.form.strip() and (case := self.slot(token, voice)):
                filler = self.filler(antecedent if antecedent and _is_relative(token) else token)
                if token is pronoun:
                    filler = Word(filler.lemma, filler.standard, Kind.REFLEXIVE)
                arguments.append(self.argument(token, case, filler))
        if antecedent and (gap := self._gap_argument(predicate, antecedent, voice, tokens)):
            arguments.append(gap)
        return Use(
            Word(predicate.citation, predicate.citation.lower()),
            predicate.target,
            one_for_each_case(arguments),
            voice,
            self.with_reflexive(predicate.citation, pronoun) if pronoun else "",
        )

    def _shared_subject(self, head: Token, voice: Voice) -> list[Token]:
        first = self.tree.parent(head)
        if relation(head) != "conj" or not first or self.tree.dependents(head, "nsubj", "csubj"):
            return []
        if first.id not in self._subjects:
            first_voice = self.voice(self.predicate(first) or Predicate("", first, first, (0, 0)))
            self._subjects[first.id] = first_voice, self.tree.dependents(first, "nsubj")[:1]
        first_voice, subjects = self._subjects[first.id]
        return subjects if first_voice == voice else []

    def _antecedent(self, head: Token) -> Token | None:
        return self.tree.parent(head) if base_relation(head) == "acl" else None

    def _gap_argument(
        self, predicate: Predicate, noun: Token, voice: Voice, dependents: Iterable[Token]
    ) -> Argument | None:
        tree = self.tree
        opening = tree.opening(predicate.head, _WORDS_BEFORE_A_RELATIVE)
        if noun.upos not in ("NOUN", "PROPN", "PRON") or any(
            map(_is_relative, (*opening, *dependents))
        ):
            return None
        if len(tree.children[noun.id]) > _MAX_DEPENDENTS_OF_A_NOUN:
            return None
        if (case := self.gap(predicate, voice)) is None:
            return None
        # The noun's phrase holds the clause, verb and all, so only its own side of that is taken.
        own = [noun, *tree.dependents(noun, "det", "amod", "compound", "nummod", "flat")]
        side = [
            word for word in own if (word.id < predicate.head.id) == (noun.id < predicate.head.id)
        ]
        return Argument(case, self.filler(noun), tree.span(*side), tree.span(noun))


def _is_relative(token: Token) -> bool:
    return "Rel" in token.feature("PronType") or token.xpos in _RELATIVE_TAGS
