"""Plain words from KCF's notation: ``spelling/reading``, ``+`` joints and ``?`` alternatives."""

import re

_TE_FORM = "~テ形"
_VERB_ENDINGS = "うくぐすつぬぶむる"
_A_STEMS = dict(zip(_VERB_ENDINGS, "わかがさたなばまら", strict=True))
_I_STEMS = dict(zip(_VERB_ENDINGS, "いきぎしちにびみり", strict=True))
_TE_FORMS = dict.fromkeys("うつる", "って") | dict.fromkeys("ぬぶむ", "んで")
_TE_FORMS |= {"く": "いて", "ぐ": "いで", "す": "して"}
_ICHIDAN = re.compile(
    "[いきぎじちにひびみりえけげせぜてでねへべめれ見観診看着似煮居射寝出得経来]る$"
)
_GODAN_DESPITE_ITS_LOOK = re.compile("(混じ|交じ|いじ|かじ|ねじ|しくじ|しゃべ|ちぎ)る$")
_VOICES = ("れる", "られる", "せる", "させる")


def filler_word(notation: str) -> str:
    """鶏肉 for ``鶏/とり?鶏/にわとり+肉/にく``."""
    if notation.count("/") == 1 and "+" not in notation:
        return notation.partition("/")[0]
    return "".join(spelling for spelling, _ in _morphemes(notation)) or notation


def verb_word(notation: str) -> str:
    """The verb as it is written: 勉強する for ``勉強/べんきょう``, 切り出す for 切る + 出す."""
    word, te_form = "", False
    for spelling, next_te_form in _morphemes(notation):
        word, te_form = _joined(word, spelling, te_form), next_te_form
    return _as_verb(word)


def _morphemes(notation: str) -> list[tuple[str, bool]]:
    """The first spelling of each morpheme, and whether a te-form joint follows it."""
    morphemes = []
    for morpheme in re.sub(rf"\+?{_TE_FORM}[+~]?", f"{_TE_FORM}+", notation).split("+"):
        parts = morpheme.removesuffix(_TE_FORM).partition("?")[0].split("/")
        if spelling := "/".join(parts[: max(1, len(parts) // 2)]).strip():
            morphemes.append((spelling, morpheme.endswith(_TE_FORM)))
    return morphemes


def _as_verb(word: str) -> str:
    return word + "する" if word and word[-1] not in _VERB_ENDINGS + "ず" else word


def _joined(word: str, following: str, te_form: bool) -> str:
    """Inflect ``word`` as the next morpheme requires; KCF gives both in dictionary form."""
    is_voice = following in _VOICES
    if te_form or is_voice:
        word = _as_verb(word)
    if not word or word[-1] not in _VERB_ENDINGS or following == "する":
        return word + following
    stem, ending = word[:-1], word[-1]
    is_ichidan = _ICHIDAN.search(word) and not _GODAN_DESPITE_ITS_LOOK.search(word)
    if is_voice:
        voice = following[-2:]
        if word.endswith("する"):
            return word[:-2] + "さ" + voice
        if is_ichidan:
            return stem + ("ら" if voice == "れる" else "さ") + voice
        return stem + _A_STEMS[ending] + voice
    if word.endswith("する"):
        stem, is_ichidan = word[:-2] + "し", True
    if is_ichidan:
        return stem + ("て" if te_form else "") + following
    if te_form:
        return stem + ("って" if word.endswith("行く") else _TE_FORMS[ending]) + following
    return stem + (_A_STEMS if following == "ない" else _I_STEMS)[ending] + following
