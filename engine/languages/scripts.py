"""What holds for a script, whichever language is written in it."""

import re
import unicodedata

_READING_AIDS = re.compile(
    "[\u064b-\u0652\u0670\u0640]"  # Arabic vowel marks, and the stroke that stretches a word
    "|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]"  # Hebrew points and accents
    "|(?<=[\u0400-\u04ff])[\u0300\u0301]"  # stress in Cyrillic
)
_ALIF_WASLA, _ALIF = "\u0671", "\u0627"


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def as_normally_written(text: str) -> str:
    """Composed text without the marks that dictionaries add and running text leaves out."""
    return _READING_AIDS.sub("", text).replace(_ALIF_WASLA, _ALIF) or text


_SCRIPTS = {
    "Latin": "af ca cs cy da de en es et eu fi fo fr ga gd gl hr hu id is it la lb lt lv ms mt nb "
    "nl nn no pl pt ro sk sl sq sv sw tl tr vi",
    "Cyrillic": "be bg ky mk ru uk",
    "Greek": "el grc",
    "Arabic": "ar fa ps ug ur",
    "Hebrew": "he yi",
    "Devanagari": "hi mr ne",
    "Armenian": "hy",
    "Georgian": "ka",
    "Bengali": "bn",
    "Tamil": "ta",
    "Telugu": "te",
    "Thai": "th",
    "Hangul": "ko",
    "Han": "zh yue lzh ja",
    "Kana": "ja",
}
_SCRIPT_NAMES = {"Cjk": "Han", "Ideographic": "Han", "Hiragana": "Kana", "Katakana": "Kana"}


def scripts_of(language: str) -> set[str]:
    """Empty for a language that has several, or that is not listed."""
    return {script for script, languages in _SCRIPTS.items() if language in languages.split()}


def script_of(word: str) -> str:
    """That of its last letter, which in Japanese tells a verb from a Chinese one."""
    letter = next(filter(str.isalpha, reversed(unicodedata.normalize("NFKC", word))), " ")
    name = re.split("[ -]", unicodedata.name(letter, ""))[0].title()
    return _SCRIPT_NAMES.get(name, name)
