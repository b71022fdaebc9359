"""The Japanese analyser, SudachiPy, which is an optional dependency."""

import threading
from functools import cache
from typing import Any

import jaconv

_LONGEST_WORD = 200
_one_at_a_time = threading.Lock()  # a tokenizer may not be shared between threads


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
