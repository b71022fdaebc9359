"""Korean: a token is a stem with its endings or particles, and its lemma lists them all."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from engine.languages.profile import Profile, marker
from engine.languages.scripts import word_set
from engine.languages.universal.clauses import Clauses
from engine.languages.universal.predicates import Predicate
from engine.languages.universal.tree import base_relation, relation
from engine.lexicon.trees import UD_SLOTS, Token
from engine.lexicon.uses import GAP, Argument, Kind, Voice, Word

# The first letters of the Sejong tags and of the KAIST tags, in lower case.
_VERB_TAGS = ("vv", "xsv", "pv")
_STEM_TAGS = (*_VERB_TAGS, "va", "xsa", "vx", "vcn", "pa", "px", "xsm")
_COPULA_TAGS = ("vcp", "jp")
_OBLIQUE_TAGS = ("jkb", "jca", "jct")
_OBJECT_TAGS = ("jko", "jco")
_COMPLEMENT_TAGS = ("jkc", "jcc")
_NOUN_TAGS = ("n", "xsn", "sl", "sn")
_BOUND_NOUN_TAGS = ("nnb", "nb", "np", "nr", "sn")

_LINKING_ENDINGS = ("아", "어", "여")
_ENDINGS = word_set(
    "아 어 여 었 았 였 었었 았었 겠 시 으시 고 게 지 는 ㄴ ㄹ 을 은 "
    "기 ㅁ 음 다 다고 ㄴ다고 어서 아서 면 으면"
)
_PARTICLES = word_set(
    "이 가 을 를 ㄹ 은 는 ㄴ 도 만 의 에 에서 서 에게 께 께서 한테 로 으로 "
    "로서 으로서 로써 으로써 와 과 랑 이랑 까지 부터 보다 처럼 나 이나 들"
)
_VARIANTS = {
    "으로": "로", "으로서": "로서", "으로써": "로써", "으로부터": "로부터", "과": "와",
    "이랑": "와", "랑": "와", "서": "에서", "한테": "에게", "께": "에게",
}  # fmt: skip
_MERGED_VOWELS = {
    unicodedata.normalize("NFD", plain)[1]: unicodedata.normalize("NFD", merged)[1]
    for plain, merged in ("아아", "어어", "애애", "으어", "이여", "오와", "우워", "외왜")
}
_LIMITS = ("까지", "부터")
_PLURAL, _BECOME = "들", "지"
_JOINT = re.compile(r"(?<=[^+])\+(?=[^+])")


class Morpheme(NamedTuple):
    text: str
    tag: str


def _morphemes(token: Token) -> list[Morpheme]:
    """Newer releases keep the analysis in MISC, and only the content morphemes in the lemma."""
    texts = _JOINT.split(token.remark("OrigLemma") or token.lemma or token.form)
    tags = token.xpos.lower().split("+")
    if len(tags) < len(texts) or not token.xpos:
        return _guessed(texts, is_verb=token.upos == "VERB")
    return list(map(Morpheme, texts, tags))


def _guessed(texts: list[str], *, is_verb: bool) -> list[Morpheme]:
    """Tags for morphemes that come without them."""
    closed, ending = (_ENDINGS, "e") if is_verb else (_PARTICLES, "j")
    end = len(texts) - (is_verb and len(texts) > 1)
    if is_verb:
        end = next((at for at in range(1, end) if texts[at] in closed), end)
    while not is_verb and end > 1 and texts[end - 1] in closed:
        end -= 1
    tags = ["nng"] * (end - 1) + ["vv" if is_verb else "nng"] + [ending] * (len(texts) - end)
    return list(map(Morpheme, texts, tags))


def _citation(morphemes: list[Morpheme], form: str = "") -> str:
    """알리다 for 알리+어+주+어: auxiliaries go too, but 이루어지다 and 돌아가다 are verbs."""
    end = next((at for at, m in enumerate(morphemes) if at and m.tag.startswith(("e", "j"))), None)
    stem = "".join(morpheme.text for morpheme in morphemes[:end])
    match morphemes[end:] if end else []:
        case [link, second, *_] if link.text in _LINKING_ENDINGS and (
            second.text == _BECOME or second.tag.startswith(_VERB_TAGS)
        ):
            stem = (_before(second.text, form, len(stem)) or _merged(stem, link.text)) + second.text
    return stem if len(morphemes) == 1 and stem.endswith("다") else f"{stem}다"


def _merged(stem: str, ending: str) -> str:
    """A regular stem with 아 or 어: 세워 for 세우+어."""
    if stem.endswith("하"):
        return f"{stem[:-1]}해"
    letters = unicodedata.normalize("NFD", stem)
    if letters[-1] not in _MERGED_VOWELS:
        return stem + ending
    return unicodedata.normalize("NFC", letters[:-1] + _MERGED_VOWELS[letters[-1]])


def _before(stem: str, form: str, start: int) -> str:
    """What the form has before a second stem, where the first and its ending may have merged."""
    initial = unicodedata.normalize("NFD", stem)[0]
    for at in range(start, len(form)):
        if (
            form[at] not in _LINKING_ENDINGS
            and unicodedata.normalize("NFD", form[at])[0] == initial
        ):
            return form[:at]
    return ""


def _noun(morphemes: list[Morpheme]) -> str:
    end = next(
        (at for at, m in enumerate(morphemes) if at and m.tag.startswith(("j", "vcp"))), None
    )
    texts = [morpheme.text for morpheme in morphemes[:end]]
    return "".join(texts[:-1] if len(texts) > 1 and texts[-1] == _PLURAL else texts)


def _has(morphemes: list[Morpheme], tags: tuple[str, ...]) -> bool:
    return any(morpheme.tag.startswith(tags) for morpheme in morphemes)


class KoreanClauses(Clauses):
    def is_verb(self, token: Token) -> bool:
        """KAIST tags a verb as a conjunction by its ending, and GSD tags a copula as a verb."""
        if token.upos not in ("VERB", "CCONJ", "SCONJ") or relation(token) in (
            "aux",
            "cop",
            "fixed",
            "case",
        ):
            return False
        morphemes = _morphemes(token)
        if _has(morphemes, _COPULA_TAGS) or token.form in ("", "_"):
            return False
        if relation(token) == "flat" or token.upos != "VERB":
            return _has(morphemes, _VERB_TAGS)
        return _has(morphemes, _STEM_TAGS)

    def infinitive(self, verb: Token) -> str:
        return _citation(_morphemes(verb), verb.form) if verb.lemma else verb.form

    def voice(self, predicate: Predicate) -> Voice:
        """Passives such as 개최되다 and 보이다 are dictionary words, with subjects of their own."""
        return Voice.ACTIVE

    def dependents(self, predicate: Predicate) -> list[Token]:
        """A noun with an adverbial particle is often labelled as an adverb."""
        others = self.tree.dependents(predicate.verb, "advmod", "advcl", "dislocated")
        return [*self.tree.dependents(predicate.verb, *UD_SLOTS), *others]

    def slot(self, token: Token, voice: Voice) -> str | None:
        name, mark = base_relation(token), self.marker(token)
        if name in ("advmod", "advcl", "obl", "iobj", "dislocated") and mark:
            return f"{'iobj' if name == 'iobj' else 'obl'}:{mark}"
        if name == "dislocated":  # a topic
            return "nsubj"
        if name in ("advmod", "advcl"):
            return None
        if _has(self._particles(token), _COMPLEMENT_TAGS):  # 의사가 되다
            return "xcomp"
        return "obj" if _has(self._particles(token), _OBJECT_TAGS) else super().slot(token, voice)

    def marker(self, token: Token) -> str:
        particles = (
            particle.text
            for particle in self._particles(token)
            if particle.tag.startswith(_OBLIQUE_TAGS) or particle.text in _LIMITS
            or (particle.tag == "j" and particle.text[0] in "에로으")
        )  # fmt: skip
        written = "".join(particles)
        return _VARIANTS.get(written, written)

    def filler(self, token: Token) -> Word:
        token = self._last(token, "flat")
        morphemes = _morphemes(token)
        if _has(morphemes, _STEM_TAGS) and not _has(morphemes[-2:], _NOUN_TAGS):
            verb = self.infinitive(token)
            return Word(verb, verb, Kind.VAGUE)
        noun = _noun(morphemes)
        if _has(morphemes, ("nnp", "nq")):
            return Word(noun, noun, Kind.NAME)
        return Word(noun, noun, Kind.VAGUE if _has(morphemes, _BOUND_NOUN_TAGS) else Kind.COMMON)

    def argument(self, token: Token, case: str, filler: Word) -> Argument:
        head = self.tree.span(self._last(token, "flat"))
        return Argument(case, filler, self.tree.phrase(token), head)

    def gap(self, predicate: Predicate, voice: Voice) -> str | None:
        noun = self.tree.parent(predicate.head)
        return GAP if noun and self.filler(noun).kind != Kind.VAGUE else None

    def _last(self, token: Token, *relations: str) -> Token:
        """GSD hangs a phrase on its first noun, though the last is its head."""
        if token.upos == "VERB":
            return token
        others = [word for word in self.tree.dependents(token, *relations) if word.upos != "PUNCT"]
        return others[-1] if others and others[-1].id > token.id else token

    def _particles(self, token: Token) -> list[Morpheme]:
        last = self._last(self._last(token, "conj", "flat"), "flat")
        words = [last, *self.tree.dependents(last, "case")]
        words += self.tree.dependents(token, "case") if last is not token else []
        return [m for word in words for m in _morphemes(word) if m.tag.startswith("j")]


@dataclass(frozen=True)
class Korean(Profile):
    clauses = KoreanClauses

    def phrase(self, verb: str, case: str, filler: str) -> str:
        """The particle joins its noun, in the shape that the noun's last sound asks for."""
        last = unicodedata.normalize("NFD", filler[-1:])
        is_closed = len(last) == 3
        particle = {"nsubj": "가", "obj": "를"}.get(case) or marker(case)
        if is_closed and not (particle.startswith("로") and last[-1] == "\u11af"):
            particle = {"가": "이", "를": "을", "와": "과", "로": "으로"}.get(particle, particle)
        return f"{filler}{particle} {verb}"

    def respelt(self, predicate: str) -> str:
        texts = _JOINT.split(predicate)
        return _citation(_guessed(texts, is_verb=True)) if len(texts) > 1 else predicate

    def respelt_filler(self, filler: str) -> str:
        return _noun(_guessed(_JOINT.split(filler), is_verb=False))
