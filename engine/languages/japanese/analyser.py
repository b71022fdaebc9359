"""The Japanese analyser, SudachiPy, which is an optional dependency."""

import re
import threading
from functools import cache
from typing import Any, NamedTuple

import jaconv

from engine.errors import FrameLinkError

_LONGEST_WORD = 200
_RARE_KANJI = re.compile("[\U00020000-\U0003ffff〓]")
_NOUN = ("名詞", "普通名詞", "一般", "*", "*", "*")
_one_at_a_time = threading.Lock()  # a tokenizer may not be shared between threads


class Morpheme(NamedTuple):
    surface: str
    lemma: str
    standard: str
    """The dictionary's one spelling for all of a word's variants."""
    pos: tuple[str, ...]
    """UniDic's four levels of part of speech, then conjugation type and form."""
    known: bool
    start: int
    end: int


def morphemes(text: str) -> list[Morpheme]:
    if _tokenizer() is None:
        raise FrameLinkError(
            "Raw Japanese text needs the analyser SudachiPy. Install it with: "
            'python -m pip install "SudachiPy>=0.7,<0.8" sudachidict-core'
        )
    found = [
        Morpheme(m.surface(), m.dictionary_form(), m.normalized_form(), m.part_of_speech(),
                 not m.is_oov(), m.begin(), m.end())
        for m in _tokenize(text)
    ]  # fmt: skip
    return _with_rare_kanji_joined(found) if _RARE_KANJI.search(text) else found


def _with_rare_kanji_joined(found: list[Morpheme]) -> list[Morpheme]:
    """The analyser takes the 𠮷 of 𠮷田 for a symbol. With its neighbours it is a noun."""
    joined: list[Morpheme] = []
    is_open = False
    for word in found:
        is_rare = (
            word.pos[0] != "動詞" and not word.known and bool(_RARE_KANJI.search(word.surface))
        )
        is_rare |= word.surface == "〓"
        if is_rare or (is_open and word.pos[0] == "名詞"):
            first = joined.pop() if joined and joined[-1].pos[0] == "名詞" else None
            surface = (first.surface if first else "") + word.surface
            word = Morpheme(
                surface, surface, surface, _NOUN, False, (first or word).start, word.end
            )
        joined.append(word)
        is_open = is_rare
    return joined


def standard_spelling(verb: str) -> str:
    """The spelling that a verb's variants share; the verb itself without the ``ja`` extra."""
    if _tokenizer() is None:
        return verb
    parts = morphemes(verb[:_LONGEST_WORD])
    if len(parts) == 2 and parts[1].lemma == "する":
        return parts[0].standard + "する"
    return parts[0].standard if len(parts) == 1 else verb


def reading(word: str) -> str:
    """How a word is read, in hiragana; empty without the ``ja`` extra."""
    if _tokenizer() is None:
        return ""
    spoken = "".join(m.reading_form() for m in _tokenize(word[:_LONGEST_WORD]))
    # The dictionary gives 言う as it is pronounced, not as it is typed.
    return jaconv.kata2hira(spoken.replace("ユウ", "イウ") if word.endswith("言う") else spoken)


def _tokenize(text: str) -> Any:
    with _one_at_a_time:
        return _tokenizer().tokenize(text)


@cache
def _tokenizer() -> Any:
    try:
        from sudachipy import Dictionary, SplitMode

        return Dictionary().tokenizer(mode=SplitMode.C)
    except ImportError:
        return None
