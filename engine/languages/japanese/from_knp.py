"""Verb uses from KNP's analyses."""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate

import jaconv
from rhoknp import Morpheme, Sentence

from engine.languages.japanese import grammar
from engine.lexicon.case_frame import Span
from engine.lexicon.uses import (
    GAP,
    AnalysedSentence,
    Argument,
    Kind,
    Use,
    Voice,
    Word,
    one_for_each_case,
)

_FUNCTION_WORDS = ("助詞", "助動詞", "判定詞", "特殊")
_NAMES = ("人名", "地名", "組織名", "固有名詞")


@dataclass(frozen=True, slots=True)
class KnpSentence:
    line: int
    sentence: Sentence
    slots: list[list[tuple[str, int]]]
    """For each base phrase, its arguments within the sentence: KNP's case name, and their index."""


def analyse_knp(parsed: KnpSentence) -> AnalysedSentence:
    units = _Units(parsed)
    uses = (units.use(index) for index in range(len(parsed.slots)))
    return AnalysedSentence(units.text, tuple(use for use in uses if use), parsed.line)


class _Units:
    """A sentence's base phrases, by index."""

    def __init__(self, parsed: KnpSentence) -> None:
        units = parsed.sentence.base_phrases
        self._slots, self._words = parsed.slots, [unit.morphemes for unit in units]
        self._is_analysed = any(parsed.slots)
        written = ["".join(word.text for word in words) for words in self._words]
        self.text, self._starts = "".join(written), [0, *accumulate(map(len, written))]
        self._parents = [unit.parent_index for unit in units]
        self._leftmost = list(range(len(units)))
        self._children: dict[int | None, list[int]] = defaultdict(list)
        for index, parent in enumerate(self._parents):
            self._children[parent].append(index)
            if parent is not None and index < parent < len(units):
                self._leftmost[parent] = min(self._leftmost[parent], self._leftmost[index])

    def use(self, index: int) -> Use | None:
        words = self._words[index]
        at = next((at for at, word in enumerate(words) if word.pos == "動詞"), None)
        if at is None or _is_nominalised(words[at], words[at + 1 :]):
            return None
        if index and grammar.is_particle(self._words[index - 1][-1].text + words[at].text):
            return None
        tail = [word.lemma for word in words[at + 1 :] if word.pos != "特殊"]
        if at and words[at].lemma in grammar.LIGHT_VERBS and words[at - 1].pos != "特殊":
            noun = words[at - 1]
            verb = Word(noun.text + "する", noun.text + "する")
            at, tail = at - 1, [words[at].lemma, *tail]
        else:
            verb = Word(words[at].lemma, _standard(words[at]))
        voice = grammar.voice_of(tail)
        if isinstance(base := words[at].semantics.get("可能動詞"), str) and voice == Voice.ACTIVE:
            verb, voice = Word(base.partition("/")[0], base.partition("/")[0]), Voice.POTENTIAL
        slots = self._slots[index] if self._is_analysed else self._marked_dependents(index)
        closest_first = sorted(slots, key=lambda slot: (slot[1] > index, abs(index - slot[1])))
        arguments = (self._argument(case, other, index) for case, other in closest_first)
        found = one_for_each_case([argument for argument in arguments if argument])
        return Use(verb, self._span(index, at, at + 1), found, voice)

    def _marked_dependents(self, index: int) -> list[tuple[str, int]]:
        """For output with no case analysis, the cases that the particles show."""
        slots = [
            ("".join(word.text for word in self._words[other] if word.pos == "助詞"), other)
            for other in self._children[index]
        ]
        noun = self._parents[index]
        is_relative = self._words[index][-1].conjform in ("基本形", "タ形")
        if is_relative and noun is not None and index < noun < len(self._words):
            slots += [(GAP, noun)] if self._words[noun][0].pos == "名詞" else []
        return slots

    def _argument(self, name: str, index: int, verb_index: int) -> Argument | None:
        words = self._words[index]
        content = [at for at, word in enumerate(words) if word.pos not in _FUNCTION_WORDS]
        case = _case(name)
        if case is None or not content or index == verb_index:
            return None
        filler, first, last = _filler(words, content)
        head = self._span(index, first, last + 1)
        if len(filler.lemma) == 1 and first == 0 and (stem := self._compounded_noun(index)):
            # KNP cuts 境界線 in two, and 線 alone says little.
            filler = Word(stem + filler.lemma, stem + filler.lemma, filler.kind)
            head = (head[0] - len(stem), head[1])
        # The noun that a relative clause modifies must not take that clause, verb and all.
        start = self._starts[index if index > verb_index else self._leftmost[index]]
        phrase = (start, self._span(index, 0, content[-1] + 1)[1])
        if case == grammar.TIME_CASE:
            return Argument(case, grammar.TIME, phrase, head)
        if case == GAP and not grammar.can_fill_gap(filler):
            return None
        settled = grammar.settle(case, filler)
        return Argument(*settled, phrase, head) if settled else None

    def _compounded_noun(self, index: int) -> str:
        before = self._words[index - 1][-1]
        is_joined = index > 0 and self._parents[index - 1] == index
        return before.text if is_joined and before.subpos in ("普通名詞", "サ変名詞") else ""

    def _span(self, index: int, first: int, end: int) -> Span:
        lengths = [len(word.text) for word in self._words[index]]
        return self._starts[index] + sum(lengths[:first]), self._starts[index] + sum(lengths[:end])


def _is_nominalised(verb: Morpheme, after: list[Morpheme]) -> bool:
    """流れ in 川の流れが: KNP keeps the verb as its part of speech."""
    return verb.conjform == "基本連用形" and bool(after) and after[0].text in ("が", "を", "の")


def _case(name: str) -> str | None:
    """Our name for ガ, ニヨッテ or 時間; none for coreference and other relations."""
    if name in (grammar.TIME_CASE, GAP):
        return name
    particle = jaconv.kata2hira(name.removesuffix("≒"))
    is_compound = len(particle) > 2 and particle[0] in "にを" and particle.endswith("て")
    return grammar.case_of([particle]) or (particle if is_compound else None)


def _filler(words: list[Morpheme], content: list[int]) -> tuple[Word, int, int]:
    """The word that a base phrase counts as, and its first and last morpheme."""
    while len(content) > 1 and words[content[-1]].text in grammar.AFFIXES_OF_PERSONS:
        content = content[:-1]
    first, last = content[0], content[-1]
    head = words[last]
    if any(words[at].subpos == "数詞" for at in content):
        units = [words[at].text for at in content if words[at].subpos != "数詞"]
        return grammar.counted(units[0] if units else ""), first, last
    is_noun = head.subpos.startswith("名詞性") or head.pos in ("名詞", "指示詞", "未定義語")
    if head.lemma == "の" or not is_noun:
        is_clause = any(words[at].pos == "動詞" for at in content) or head.lemma == "の"
        return (grammar.CLAUSE if is_clause else Word(head.text, head.text)), first, last
    if head.pos == "接尾辞" and len(content) > 1:
        written = words[last - 1].text + head.text
        return Word(written, written), last - 1, last
    kind = (
        Kind.NAME if head.subpos in _NAMES else Kind.VAGUE if head.pos == "指示詞" else Kind.COMMON
    )
    return Word(head.text, _standard(head), kind), last, last


def _standard(word: Morpheme) -> str:
    return unicodedata.normalize("NFKC", (word.canon or word.lemma).partition("/")[0] or word.lemma)
