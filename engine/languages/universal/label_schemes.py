"""Trees with spaCy's English (ClearNLP) or German (TIGER) labels, turned into UD trees."""

from dataclasses import replace

from engine.lexicon.trees import Sentence, Token

_ENGLISH = {
    "acomp": "xcomp", "attr": "xcomp", "oprd": "xcomp", "dative": "iobj", "prep": "obl",
    "agent": "obl:agent", "pobj": "obl", "pcomp": "advcl", "npadvmod": "obl", "prt": "compound:prt",
    "relcl": "acl:relcl", "rcmod": "acl:relcl", "poss": "nmod:poss", "intj": "discourse",
    "meta": "dep", "preconj": "cc", "predet": "det", "quantmod": "advmod", "nn": "compound",
}  # fmt: skip
_GERMAN = {
    "sb": "nsubj", "oa": "obj", "oa2": "obj", "da": "iobj", "og": "obl", "op": "obl", "mo": "obl",
    "cvc": "obl", "sbp": "obl:agent", "oc": "xcomp", "pd": "xcomp", "svp": "compound:prt",
    "rc": "acl:relcl", "cj": "conj", "cd": "cc", "ep": "expl", "ph": "expl", "nk": "det",
    "ag": "nmod:poss", "pg": "nmod", "mnr": "nmod", "app": "appos", "re": "appos", "cp": "mark",
    "pm": "mark", "cm": "mark", "ju": "cc", "ng": "advmod", "ams": "advmod", "pnc": "flat",
    "nmc": "flat", "uc": "flat", "avc": "flat", "adc": "flat", "ac": "fixed", "par": "parataxis",
    "rs": "parataxis", "dm": "discourse", "vo": "vocative", "sp": "dep",
}  # fmt: skip
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")
_VERBAL = ("VERB", "AUX")


def as_universal(sentence: Sentence) -> Sentence:
    """The sentence itself unless it has a label that only one of those schemes uses."""
    labels = {token.deprel.lower() for token in sentence.tokens}
    is_german = not labels.isdisjoint(_GERMAN)
    if not is_german and labels.isdisjoint(_ENGLISH):
        return sentence
    draft = _Draft(sentence)
    (_from_german if is_german else _from_english)(draft)
    return replace(sentence, tokens=draft.tokens())


class _Draft:
    """Heads and labels that are being rewritten, by id."""

    def __init__(self, sentence: Sentence) -> None:
        self.words, self.children = sentence.tokens, sentence.children()
        self.heads = {token.id: token.head for token in self.words}
        self.labels = {token.id: token.deprel.lower() for token in self.words}
        self._promoted: dict[int, int] = {}

    def below(self, token: Token, *labels: str) -> list[Token]:
        return [child for child in self.children[token.id] if child.deprel.lower() in labels]

    def downwards(self) -> list[Token]:
        order = list(self.children[0])
        for token in order:
            order += self.children[token.id]
        return order

    def promote(self, content: Token, function: Token, label: str) -> None:
        """UD hangs a function word, and all that hung on it, on its content word."""
        self.heads[content.id], self.labels[content.id] = (
            self.heads[function.id],
            self.labels[function.id],
        )
        self.heads[function.id], self.labels[function.id] = content.id, label
        self._promoted[function.id] = content.id

    def rename(self, names: dict[str, str]) -> None:
        self.labels = {id_: names.get(label, label) for id_, label in self.labels.items()}

    def tokens(self) -> tuple[Token, ...]:
        final: dict[int, int] = {}
        for function, content in reversed(self._promoted.items()):
            final[function] = final.get(content, content)
        return tuple(
            replace(
                word,
                head=final.get(self.heads[word.id], self.heads[word.id]),
                deprel=self.labels[word.id],
            )
            for word in self.words
        )


def _from_english(draft: _Draft) -> None:
    for token in draft.downwards():
        label = token.deprel.lower()
        if label not in ("prep", "agent", "dative"):
            continue
        if label == "dative" and token.upos == "ADP":
            draft.labels[token.id] = "obl"
        if inner := draft.below(token, "pobj") or draft.below(token, "prep"):
            draft.promote(inner[0], token, "case")
        elif token.upos not in _NOMINAL:  # before a clause, or stranded
            draft.labels[token.id] = "advmod"
    draft.rename(_ENGLISH)


def _from_german(draft: _Draft) -> None:
    for token in draft.downwards():
        label, clauses = draft.labels[token.id], draft.below(token, "oc")
        if token.upos == "ADP" and (nouns := draft.below(token, "nk")):
            nominal = [noun for noun in nouns if noun.upos in _NOMINAL]
            draft.promote((nominal or nouns)[-1], token, "case")
        elif label == "cd" and (conjuncts := draft.below(token, "cj")):
            draft.labels[token.id] = "cj"
            draft.promote(conjuncts[0], token, "cc")
        elif clauses and _is_auxiliary(token):
            verb = clauses[0]
            is_participle = verb.feature("VerbForm") == "Part" or verb.xpos.endswith("PP")
            is_passive = is_participle and token.lemma.lower() == "werden"
            draft.promote(verb, token, "aux:pass" if is_passive else "aux")
    for token in draft.words:
        label, is_clause = draft.labels[token.id], token.upos in _VERBAL
        if label in ("mo", "op") and token.upos not in _NOMINAL:
            draft.labels[token.id] = "advcl" if is_clause else "advmod"
        elif label == "sb" and is_clause:
            draft.labels[token.id] = "csubj"
    subjects = {token.head for token in draft.tokens() if token.deprel == "sb"}
    draft.labels |= {id_: "ccomp" for id_ in subjects if draft.labels.get(id_) == "oc"}
    draft.rename(_GERMAN)


def _is_auxiliary(token: Token) -> bool:
    return token.upos == "AUX" or token.xpos.startswith(("VA", "VM"))
