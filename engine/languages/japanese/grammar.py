"""The particles, auxiliaries and closed word classes that all Japanese sources share."""

import re
from collections.abc import Iterable

from engine.languages.scripts import word_set
from engine.lexicon.uses import GAP, TOPIC, Kind, Voice, Word

CLAUSE = Word("<補文>", "<補文>", Kind.VAGUE)
QUANTITY = Word("<数量>", "<数量>", Kind.VAGUE)
TIME = Word("<時間>", "<時間>", Kind.VAGUE)
TIME_CASE = "時間"
AGENT_CASE = "によって"


_CASES = {
    "が": "ga",
    "を": "wo",
    "に": "ni",
    "と": "to",
    "で": "de",
    "にて": "de",
    "から": "kara",
    "より": "yori",
    "へ": "he",
    "まで": "made",
}
_PARTICLES = {case: particle for particle, case in reversed(_CASES.items())} | {
    TIME_CASE: "に",
    "no": "の",
}
COMPOUND_PARTICLES = {
    spelling: spellings.split()[0]
    for spellings in (
        "によって により によつて に依って に依り に拠って",
        "によると によれば に拠ると に拠れば に依れば",
        "について に就いて に就て につき",
        "にとって にとつて に取って",
        "に対して に対し にたいして",
        "に関して に関し",
        "において に於いて に於て",
        "にわたって にわたり に渡って",
        "に際して に際し",
        "につれて",
        "にかけては",
        "として",
        "とともに と共に",
        "をもって を以て をもつて",
        "を通じて を通じ",
    )
    for spelling in spellings.split()
}
ADNOMINAL_PARTICLES = word_set(
    "による に対する にたいする に関する における に於ける という といふ と云う と云ふ といった"
)
"""They look like a case and a verb, but only join two nouns."""

LIGHT_VERBS = word_set("する 為る できる 出来る いたす 致す なさる 為さる くださる 下さる")
PHASE_VERBS = word_set(
    "始める 続ける 終わる 終える 過ぎる 得る 兼ねる 給う 為さる 下さる 致す 申す 奉る 候う 居る"
)
"""After a verb's stem they add aspect or politeness, and make no new verb."""

NOMINALISERS = word_set("の こと 事")
AFFIXES_OF_PERSONS = word_set("たち 達 ら 等 ども 共 さん さま 様 ちゃん くん 君 氏 殿")
TIME_UNITS = word_set(
    "年 月 日 時 分 秒 分間 秒間 世紀 年代 年度 時間 週間 年間 日間 箇月 ヶ月 か月 頃 歳"
)
TIME_NOUNS = word_set(
    "時 とき 頃 ころ 間 あいだ うち 後 あと のち 際 度 たび 途端 拍子 瞬間 最初 最後 同時 一度 "
    "今 今日 昨日 明日 今度 今年 去年 翌日 当時 以前 以後 以降 現在 晩 初め はじめ 次 後で"
)
CONNECTIVE_NOUNS = word_set(
    "ため 為 為め よう 様 はず 筈 わけ 訳 せい 所為 通り とおり まま 儘 くせ 癖 ほか "
    "他 代わり かわり 故 ゆえ お陰 おかげ つもり 積もり 積り 風 ふう 以上 以外 一緒 本当 "
    "実際 絶対 余り あまり 一般 非常 互い お互い 一体 割 序で 一人 ひとり"
)
"""With に or で these are conjunctions or adverbs (ために, まま で), not arguments."""
FORMAL_NOUNS = word_set(
    "こと 事 もの 物 者 の ところ 所 方 ほう 中 なか 上 うえ 下 前 内 間 自分 自身 人 人々 "
    "皆 みんな 奴 やつ 一方 両方 全て すべて 多く 一部 他 何 一人 二人 為 訳 様 時 側"
)
_CONTENT_NOUNS = word_set(
    "場合 結果 必要 理由 原因 目的 方法 予定 可能性 事実 話 噂 気 気持ち 感じ 様子 状態 状況 "
    "経験 意味 "
    "音 声 匂い 姿 形 点 程度 傾向 機会 能力 力 権利 義務 計画 考え 意見 過程 段階 時代 時期 期間 "
    "日 年 朝 夜 以来 限り 直後 直前 恐れ 覚え 癖 習慣 仕組み 方針 意図 効果 役割 性質 例 程 位 度"
)
"""A clause before one of these says what it consists of, or when it is: 魚を焼く匂い."""
_PRONOMINAL_NOUNS = word_set("もの 物 者 人 人々 奴 やつ")
_PLACE = re.compile(".*[所場町村市県国家室屋店駅校園院館島街道]|会社|土地|地域|都会|故郷|ホテル")
_PERSON = re.compile(
    ".*(?:[人者達友母父親兄姉弟妹妻夫女男娘員民客師僚王君]|さん|ちゃん|先生|学生|生徒|少年|青年)"
    "|私|僕|俺|彼|貴方|子|子供|息子|仲間|家族|相手|人間"
)


def case_of(particles: Iterable[str]) -> str | None:
    """The case that a phrase's particles give it; none for の, や and the like."""
    particles = list(particles)
    written = "".join(particles)
    if not particles or written.endswith("の"):
        return None
    if compound := COMPOUND_PARTICLES.get(written) or COMPOUND_PARTICLES.get(written[:-1]):
        return compound
    if written in ("でも", "とか", "とも", "にでも"):
        return None
    cases = [_CASES[particle] for particle in particles if particle in _CASES]
    if cases:
        return cases[-1]
    return TOPIC if particles[-1] in ("は", "も") else None


def particle_of(case: str) -> str:
    """How a case is written in a sentence. One with no particle is set off by a comma."""
    name = case.partition(":")[0]
    return _PARTICLES.get(name, name if name in COMPOUND_PARTICLES else "、")


def is_person(word: Word) -> bool:
    return word.kind == Kind.NAME or bool(_PERSON.fullmatch(word.standard))


def is_place(word: Word) -> bool:
    return bool(_PLACE.fullmatch(word.standard))


def can_fill_gap(noun: Word) -> bool:
    """Whether a noun may be an argument of the relative clause before it."""
    spellings = {noun.lemma, noun.standard}
    if noun in (CLAUSE, QUANTITY, TIME) or noun.kind == Kind.UNKNOWN:
        return False
    classes = (_CONTENT_NOUNS, TIME_NOUNS, CONNECTIVE_NOUNS, FORMAL_NOUNS)
    return bool(spellings & _PRONOMINAL_NOUNS) or all(map(spellings.isdisjoint, classes))


def is_particle(written: str) -> bool:
    """Whether a particle and the verb form after it are really one particle, as によって is."""
    return written in COMPOUND_PARTICLES or written in ADNOMINAL_PARTICLES


def settle(case: str, filler: Word) -> tuple[str, Word] | None:
    """Move times out of the cases that they share with arguments, and drop connectives."""
    spellings = {filler.lemma, filler.standard}
    if filler == TIME or spellings & TIME_NOUNS:
        if case in ("ni", "de", TOPIC):
            return TIME_CASE, TIME
    elif spellings & CONNECTIVE_NOUNS and case in ("ni", "de", TOPIC):
        return None
    is_agent = case in ("ga", TOPIC, GAP) and filler.kind == Kind.COMMON and is_person(filler)
    if is_agent or spellings & FORMAL_NOUNS:
        return case, Word(filler.lemma, filler.standard, Kind.VAGUE)
    return case, filler


def counted(unit: str) -> Word:
    """The class of a number, by the counter after it."""
    return TIME if unit in TIME_UNITS else QUANTITY


def voice_of(auxiliaries: Iterable[str]) -> Voice:
    """The voice that the lemmas after a verb give it."""
    lemmas = [lemma for lemma in auxiliaries if lemma not in ("て", "で")]
    present = set(lemmas)
    passive = present & {"れる", "られる", "る", "らる"}
    if present & {"せる", "させる", "しめる", "しむ", "もらう", "貰う", "いただく", "頂く"}:
        return Voice.CAUSATIVE_PASSIVE if passive else Voice.CAUSATIVE
    if passive:
        return Voice.PASSIVE
    if present & {"たい", "やすい", "易い", "にくい", "難い"}:
        return Voice.POTENTIAL
    is_potential = {"ある", "有る", "できる", "出来る"} & set(lemmas[:1])
    return Voice.POTENTIAL if is_potential else Voice.ACTIVE
