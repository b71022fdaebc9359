"""What holds for a script, whichever language is written in it."""

import re

_READING_AIDS = re.compile(
    "[\u064b-\u0652\u0670\u0640]"  # Arabic vowel marks, and the stroke that stretches a word
    "|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]"  # Hebrew points and accents
    "|(?<=[\u0400-\u04ff])[\u0300\u0301]"  # stress in Cyrillic
)
_ALIF_WASLA, _ALIF = "\u0671", "\u0627"


def as_normally_written(text: str) -> str:
    """Composed text without the marks that dictionaries add and running text leaves out."""
    return _READING_AIDS.sub("", text).replace(_ALIF_WASLA, _ALIF) or text
