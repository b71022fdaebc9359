"""A parsed sentence, prepared for questions about its clauses."""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import lru_cache
from operator import attrgetter

from engine.lexicon.case_frame import Span
from engine.lexicon.trees import Sentence, Token
from engine.lexicon.uses import AnalysedSentence, Lemmas, Use

_UD1_RELATIONS = {
    "dobj": "obj",
    "nmod": "obl",
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj:pass",
    "auxpass": "aux:pass",
    "mwe": "fixed",
    "name": "flat",
    "foreign": "flat",
    "neg": "advmod",
    "remnant": "orphan",
}
_NO_ARGUMENTS = {
    *("acl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "clf", "compound", "conj"),
    *("cop", "det", "discourse", "expl", "fixed", "flat", "goeswith", "list", "mark", "nummod"),
    *("orphan", "parataxis", "punct", "reparandum", "root", "vocative"),
}
_KNOWN = {
    *_NO_ARGUMENTS,
    "ccomp",
    "csubj",
    "dep",
    "dislocated",
    "iobj",
    "nsubj",
    "obj",
    "obl",
    "xcomp",
}


class Tree:
    """Every question takes time in proportion to its answer, however long the sentence."""

    def __init__(self, sentence: Sentence) -> None:
        self.tokens, self.children = sentence.tokens, sentence.children()
        self.text, self._spans = sentence.located()
        self._block = sentence.block
        self._by_relation: dict[tuple[int, str], list[Token]] = defaultdict(list)
        for token in self.tokens:
            for name in {relation(token), base_relation(token)}:
                self._by_relation[token.head, name].append(token)
        self._extents = self._measure()

    def parent(self, token: Token) -> Token | None:
        return self.tokens[token.head - 1] if token.head else None

    def dependents(self, token: Token, *relations: str) -> list[Token]:
        """Those in any of the relations or their subtypes, in word order."""
        if len(relations) == 1:
            return self._by_relation.get((token.id, relations[0]), [])
        found = [c for name in relations for c in self._by_relation.get((token.id, name), ())]
        return sorted(found, key=attrgetter("id")) if len(found) > 1 else found

    def span(self, *tokens: Token) -> Span:
        ids = [token.id for token in tokens]
        return self._between(min(ids), max(ids))

    def opening(self, token: Token, words: int) -> tuple[Token, ...]:
        """The first words of the phrase that a token heads, up to the token."""
        first = min(self._extents[token.id][0], token.id)
        return self.tokens[first - 1 : min(first - 1 + words, token.id - 1)]

    def phrase(self, token: Token, without: Collection[Token] = ()) -> Span:
        """From the first word under a token to the last, punctuation aside."""
        left_out = {child.id for child in without}
        parts = (
            [self._extents[token.id]]
            if not without
            else [
                self._extents[child.id]
                for child in self.children[token.id]
                if child.id not in left_out
            ]
        )
        firsts, lasts = zip((token.id, token.id), *parts, strict=True)
        return self._between(min(firsts), max(lasts))

    def analysed(
        self, use_of: Callable[[Token], Use | None], lemmas: Lemmas = Lemmas.GIVEN
    ) -> AnalysedSentence:
        found = [(token, use) for token in self.tokens if (use := use_of(token))]
        offered = (
            sum(base_relation(child) not in _NO_ARGUMENTS for child in self.children[verb.id]
                if base_relation(child) in _KNOWN or child.upos in ("NOUN", "PROPN", "PRON", "ADP"))
            - len(use.arguments)
            for verb, use in found
        )  # fmt: skip
        return AnalysedSentence(
            self.text,
            tuple(use for _, use in found),
            self._block.line,
            self._block.comment("sent_id") or "",
            sum(max(count, 0) for count in offered),
            tuple(token.deprel for token in self.tokens if base_relation(token) not in _KNOWN),
            lemmas,
        )

    def _between(self, first: int, last: int) -> Span:
        return self._spans[first - 1][0], self._spans[last - 1][1]

    def _measure(self) -> list[tuple[int, int]]:
        """By id, the first and last word of its phrase; reversed for bare punctuation."""
        nothing = (len(self.tokens) + 1, 0)
        extents = [nothing, *(nothing if t.upos == "PUNCT" else (t.id, t.id) for t in self.tokens)]
        downwards = list(self.children[0])
        for token in downwards:
            downwards += self.children[token.id]
        for token in reversed(downwards):
            own, parent = extents[token.id], extents[token.head]
            extents[token.head] = min(own[0], parent[0]), max(own[1], parent[1])
        return extents


def relation(token: Token) -> str:
    """The relation under its UD 2 name, as a verb's dependent would bear it."""
    return _names(token.deprel)[0]


def base_relation(token: Token) -> str:
    """The relation without its subtype."""
    return _names(token.deprel)[1]


@lru_cache(maxsize=1024)
def _names(deprel: str) -> tuple[str, str]:
    name, colon, subtype = deprel.lower().partition(":")
    whole = _UD1_RELATIONS.get(name, name) + colon + subtype
    return whole, whole.partition(":")[0]
