"""The text that stands for a word in any vector space."""

import re
import unicodedata
from functools import lru_cache

from engine.languages.scripts import as_normally_written

_CLASS_WORDS = {"<補文>": "こと", "<主体>": "人"}
"""KCF's classes for a clause and an agent: their names are no examples of them."""

_LEMMA_REMARK = re.compile(r"\[.*?\]")


@lru_cache(maxsize=1 << 15)
def embedded_text(word: str) -> str:
    """Unify widths and spaces; a class filler such as ``<時間>`` becomes a plain noun."""
    text = " ".join(as_normally_written(unicodedata.normalize("NFKC", word)).split())
    if len(text) > 2 and text[0] == "<" and text[-1] == ">":
        return _CLASS_WORDS.get(text, text[1:-1])
    return text


def lemma_text(lemma: str) -> str:
    """An LU's lemma as English: ``rock [entity]`` is "rock", ``take (on)`` is "take on"."""
    words = re.sub(r"[()_]", " ", _LEMMA_REMARK.sub("", lemma)).split()
    return " ".join(words) or lemma
