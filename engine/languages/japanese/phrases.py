"""Cutting a Japanese sentence's morphemes into phrases: a content word and what trails it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.languages.japanese import grammar
from engine.languages.japanese.analyser import Morpheme
from engine.languages.scripts import word_set
from engine.lexicon.case_frame import Span
from engine.lexicon.uses import TOPIC, Kind, Voice, Word


class Role(Enum):
    NOUN = auto()
    VERB = auto()
    STATE = auto()
    """An adjective, or a noun with the copula."""
    ADVERB = auto()
    OPEN = auto()
    CLOSE = auto()


@dataclass(frozen=True, slots=True)
class Phrase:
    role: Role
    span: Span
    """Without the particles that end it."""
    head: Span
    word: Word = grammar.CLAUSE
    case: str | None = None
    """On a predicate or a closing bracket, the case of the whole clause."""
    modifies_noun: bool = False
    is_relative: bool = False
    """A clause straight before the noun that it modifies, with no という between."""
    is_chained: bool = False
    """A clause that ends in its stem or て, and so tends to share its subject with the next."""
    comma: bool = False
    voice: Voice = Voice.ACTIVE


_SUFFIX, _PARTICLE, _AUXILIARY, _VERB = "接尾辞", "助詞", "助動詞", "動詞"
_AFTER_A_VERB = ("", _PARTICLE, _AUXILIARY, "補助記号")
_SECOND_VERBS = word_set(
    "込む 上げる 上がる 上る 合う 合わせる 付ける 付く 返す 返る 回る 回す 出す 出る 取る 入れる "
    "去る 直す 立てる 立つ 下ろす 寄る 寄せる 抜く 落とす 掛かる 掛ける かける 切る 止める 渡す "
    "渡る"
)
_AFTER_TE = word_set(
    "居る おる 有る 来る 行く 仕舞う 置く おく 見る 見せる 呉れる 下さる 貰う 頂く 遣る 上げる "
    "いらっしゃる 参る 御座る 無い 欲しい 良い"
)
_FIXED_ENDING = re.compile(
    "かも[し知]れ|に(?:は)?(?:すぎ|過ぎ)(?=[なぬまず])|に(?:違い|ちがい|相違)|にほかなら"
    "|(?:ば|ては|では|ちゃ|と)(?:なら|なり|いけ|いか)(?=[なぬんま])"
)
_NO_WORD = re.compile(r"[ぁ-んァ-ヶーゝゞヽヾ々A-Za-z]|[ぁぃぅぇぉっゃゅょんーゝゞ々].*|\W+")
_ENDS_IN_ERU = re.compile("[えけげせぜてでねへべめれ出寝得経]る$")
_LONGEST_PARTICLE = 4
_PAUSES = "、，,…‥・—―"
_CHAINING = ("て", "で", "ながら", "つつ")


def phrases(text: str, morphemes: list[Morpheme]) -> Iterator[Phrase]:
    scanner = _Scanner(text, [m for m in morphemes if m.pos[0] != "空白"])
    while scanner.peek() is not _END:
        yield scanner.phrase()


_END = Morpheme("", "", "", ("",) * 6, False, -1, -1)


class _Scanner:
    def __init__(self, text: str, morphemes: list[Morpheme]) -> None:
        self._text, self._morphemes, self._at = text, morphemes, 0

    def peek(self, ahead: int = 0) -> Morpheme:
        at = self._at + ahead
        return self._morphemes[at] if 0 <= at < len(self._morphemes) else _END

    def _take(self) -> Morpheme:
        self._at += 1
        return self.peek(-1)

    def phrase(self) -> Phrase:
        first = self.peek()
        if first.pos[0] == "接頭辞" and self.peek(1).pos[0] == _VERB:
            self._take()
            return self._verb(polite=True)
        if first.pos[0] == _VERB:
            return self._verb()
        if first.pos[0] in ("名詞", "代名詞", "接頭辞", _SUFFIX):
            return self._noun()
        self._take()
        span = (first.start, first.end)
        if first.pos[1] == "括弧開":
            return Phrase(Role.OPEN, span, span)
        if first.pos[1] == "括弧閉":
            return self._with_particles(Phrase(Role.CLOSE, span, span))
        if first.pos[0] in ("形容詞", "形状詞", _AUXILIARY):
            return self._adjective(span)
        if first.pos[0] == "副詞" and self.peek().lemma == "する":
            return self._predicate(Phrase(Role.STATE, span, span), [self._take()])
        adverb = self._with_particles(Phrase(Role.ADVERB, span, span))
        return replace(adverb, case=None, modifies_noun=first.pos[0] == "連体詞")

    def _noun(self) -> Phrase:
        run = [self._take()]
        while self._continues_noun(run[-1]):
            run.append(self._take())
        last, following = run[-1], self.peek()
        span = (run[0].start, last.end)
        if following.pos[0] == _VERB and following.lemma in grammar.LIGHT_VERBS and _is_act(last):
            verb = Word(last.lemma + "する", last.standard + "する", _kind(last))
            target = (last.start, last.end)
            return self._predicate(Phrase(Role.VERB, target, target, verb), [self._take()])
        if following.pos[0] == _SUFFIX or last.pos[1] == "形状詞的":
            return self._adjective(span)
        if following.pos[0] == _AUXILIARY and following.surface != "に":
            return self._predicate(Phrase(Role.STATE, span, span), [])
        word, head = _head_of(run)
        noun = self._with_particles(Phrase(Role.NOUN, span, head, word))
        is_adverbial = "副詞可能" in last.pos and noun.case == TOPIC
        if "形状詞可能" in last.pos[2] and noun.case == "ni":  # 急に, but 病気になる
            is_adverbial = following.pos[0] == _AUXILIARY and self.peek().lemma != "なる"
        return replace(noun, case=None) if is_adverbial and word.kind == Kind.COMMON else noun

    def _continues_noun(self, last: Morpheme) -> bool:
        following = self.peek()
        if following.pos[0] == _SUFFIX:
            return following.pos[1] in ("名詞的", "形状詞的")
        if last.pos[0] == "接頭辞":
            return following.pos[0] in ("名詞", "代名詞", "形状詞")
        stands_alone = last.pos[0] == "代名詞" or last.pos[2] == "副詞可能"
        return following.pos[0] == "名詞" and (not stands_alone or following.lemma == "自身")

    def _adjective(self, span: Span) -> Phrase:
        while self.peek().pos[0] == _SUFFIX:
            suffix = self._take()
            span = (span[0], suffix.end)
            if suffix.pos[1] == "名詞的":  # 高さ
                written = self._text[slice(*span)]
                return self._with_particles(Phrase(Role.NOUN, span, span, Word(written, written)))
        is_adverb = self.peek(-1).pos[5] == "連用形-一般" or self.peek().surface in ("に", "と")
        if is_adverb and self.peek().pos[0] not in (_AUXILIARY, _PARTICLE, "形容詞"):
            return self._with_particles(Phrase(Role.ADVERB, span, span))
        if self.peek().surface == "に":
            return replace(self._with_particles(Phrase(Role.ADVERB, span, span)), case=None)
        return self._predicate(Phrase(Role.STATE, span, span), [])

    def _verb(self, polite: bool = False) -> Phrase:
        first = last = self._take()
        lemma, standard = first.lemma, first.standard
        following = self.peek()
        if _is_stem(first) and following.pos[0] == _VERB and following.standard in _SECOND_VERBS:
            last = self._take()
            lemma = first.surface + last.lemma
            standard = first.surface + last.standard.replace("上る", "上がる")
        target = (first.start, last.end)
        tail = []
        if polite and following.surface == "に" and self.peek(1).lemma == "なる":
            tail = [self._take(), self._take()]
        elif polite and following.lemma == "する":
            tail = [self._take()]
        # The dictionary files 読める under 読む.
        is_potential = bool(_ENDS_IN_ERU.search(lemma) and not _ENDS_IN_ERU.search(standard))
        verb = Word(standard if is_potential else lemma, standard, _kind(first))
        phrase = self._predicate(Phrase(Role.VERB, target, target, verb), tail)
        if is_potential and phrase.voice == Voice.ACTIVE:
            return replace(phrase, voice=Voice.POTENTIAL)
        return phrase

    def _predicate(self, phrase: Phrase, tail: list[Morpheme]) -> Phrase:
        """Take the auxiliaries, and see whether the clause modifies a noun or fills a case."""
        while self.peek() is not _END:
            if fixed := _FIXED_ENDING.match(self._text, self.peek(-1).end):
                while self.peek() is not _END and self.peek().start < fixed.end():
                    self._take()
            elif self._continues_predicate():
                tail.append(self._take())
            else:
                break
        last, following = self.peek(-1), self.peek()
        voice = grammar.voice_of(m.lemma for m in tail)
        phrase = replace(phrase, span=(phrase.span[0], last.end), voice=voice)
        is_plain = last.pos[5].startswith(("連体形", "終止形"))
        if following.lemma in grammar.NOMINALISERS and self.peek(1).pos[0] == _PARTICLE:
            phrase = replace(phrase, span=(phrase.span[0], self._take().end))
            phrase = self._with_particles(phrase)
            is_conjunction = following.lemma == "の" and phrase.case in ("ni", "de")
            return replace(phrase, case=None) if is_conjunction else phrase
        if is_plain and following.pos[0] in (
            "名詞",
            "代名詞",
            "接頭辞",
            "形状詞",
            "連体詞",
            "形容詞",
        ):
            return replace(phrase, modifies_noun=True, is_relative=True)
        self._pass_pause_before_quotative()
        is_chained = _is_stem(last) or (last.pos[0] == _PARTICLE and last.surface in _CHAINING)
        is_reason = any(m.pos[1] == "準体助詞" for m in tail[-2:])  # ので
        phrase = self._with_particles(replace(phrase, is_chained=is_chained and not is_reason))
        is_argument = phrase.case == "to" or (last.lemma == "か" and phrase.case in ("wo", "ga"))
        return phrase if is_argument else replace(phrase, case=None)

    def _pass_pause_before_quotative(self) -> None:
        """どうしよう、と思う is どうしようと思う."""
        pauses = 0
        while self.peek(pauses) is not _END and not self.peek(pauses).surface.strip(_PAUSES):
            pauses += 1
        particle, verb = self.peek(pauses), self.peek(pauses + 1)
        if particle.surface == "と" and particle.pos[1] == "格助詞" and verb.surface != "いう":
            self._at += pauses

    def _continues_predicate(self) -> bool:
        last, following = self.peek(-1), self.peek()
        kind = following.pos[0]
        if kind == _AUXILIARY or following.pos[1] in ("助動詞語幹", "形容詞的", "動詞的"):
            return True
        if kind == _PARTICLE:
            if following.pos[1] == "準体助詞":
                return self.peek(1).pos[0] == _AUXILIARY or self.peek(1).lemma == "か"
            joins = last.surface in ("て", "で") and following.surface in ("は", "も")
            return joins or following.pos[1] in ("接続助詞", "終助詞") or following.lemma == "か"
        if kind not in (_VERB, "形容詞"):
            return False
        before = self.peek(-2) if last.surface in ("は", "も") else last
        if before.surface in ("て", "で"):
            return following.standard in _AFTER_TE
        if last.pos[0] == "形容詞":
            return following.standard == "無い"
        return _is_stem(last) and following.standard in grammar.PHASE_VERBS

    def _with_particles(self, phrase: Phrase) -> Phrase:
        particles: list[str] = []
        while self.peek().pos[0] == _PARTICLE or self.peek().surface == "に":
            particles.append(self._compound_particle() or self._take().surface)
        comma = self.peek().pos[1] == "読点"
        if comma:
            self._take()
        joins_nouns = bool(particles) and (
            particles[-1] in ("の", "や") or particles[-1] in grammar.ADNOMINAL_PARTICLES
        )
        case = None if joins_nouns else grammar.case_of(particles)
        return replace(phrase, case=case, modifies_noun=joins_nouns, comma=comma)

    def _compound_particle(self) -> str | None:
        if self.peek(1).pos[0] != _VERB and self.peek(1).surface not in ("共", "とも"):
            return None
        for length in range(_LONGEST_PARTICLE, 1, -1):
            last, following = self.peek(length - 1), self.peek(length)
            written = self._text[self.peek().start : max(last.end, 0)]
            goes_on = following.pos[0] == _AUXILIARY or (
                following.pos[0] == _VERB and following.standard in _AFTER_TE
            )
            before_noun = following.pos[0] not in _AFTER_A_VERB or following.lemma == "の"
            if (written in grammar.COMPOUND_PARTICLES and not goes_on) or (
                written in grammar.ADNOMINAL_PARTICLES and before_noun
            ):
                self._at += length
                return written
        return None


def _is_stem(morpheme: Morpheme) -> bool:
    return morpheme.pos[0] in (_VERB, _AUXILIARY) and morpheme.pos[5] == "連用形-一般"


def _is_act(noun: Morpheme) -> bool:
    """Whether a noun before する makes a verb with it; the dictionary marks only some that do."""
    return noun.pos[2].startswith("サ変") or (noun.pos[1] == "普通名詞" and len(noun.surface) > 1)


def _kind(morpheme: Morpheme) -> Kind:
    if not morpheme.known:
        return Kind.UNKNOWN
    if morpheme.pos[0] == "代名詞":
        return Kind.VAGUE
    return Kind.NAME if morpheme.pos[1] == "固有名詞" else Kind.COMMON


def _head_of(run: list[Morpheme]) -> tuple[Word, Span]:
    """The word that a compound noun counts as: 研究者 for 若手研究者たち."""
    while len(run) > 1 and run[-1].surface in grammar.AFFIXES_OF_PERSONS:
        run = run[:-1]
    last = run[-1]
    span = (last.start, last.end)
    numbers = [m for m in run[-3:] if m.pos[1] == "数詞"]
    if numbers and (last.pos[0] == _SUFFIX or last in numbers or "助数詞可能" in last.pos):
        units = [m.standard for m in run if m.start >= numbers[0].end and m not in numbers]
        return grammar.counted(units[0] if units else ""), (numbers[0].start, last.end)
    if last.pos[0] == _SUFFIX and len(run) > 1:
        stem = run[-2]
        word = Word(stem.surface + last.surface, stem.standard + last.standard, _kind(stem))
        return word, (stem.start, last.end)
    is_fragment = last.pos[0] in (_SUFFIX, "接頭辞") or _NO_WORD.fullmatch(last.surface)
    return Word(last.surface, last.standard, Kind.UNKNOWN if is_fragment else _kind(last)), span
