"""Where words begin and end in any script, and moving a span's ends between them. No Qt."""

import re
import unicodedata
from collections.abc import Iterable

from engine.lexicon.case_frame import Span

_UNSPACED = re.compile(
    "[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uf900-\ufaff\uff66-\uff9f"
    "\U00020000-\U0003ffff]"
)
"""Thai to Tibetan, Burmese, Khmer, kana and Chinese characters: each counts as a word."""
_JOINERS = "\u200c\u200d"


def word_spans(text: str, *, by_letter: bool = False) -> list[Span]:
    """Punctuation stands alone, and a combining mark stays with its letter."""
    spans: list[Span] = []
    in_word = False
    for at, character in enumerate(text):
        follows = bool(spans) and spans[-1][1] == at
        is_mark = unicodedata.category(character)[0] == "M" or character in _JOINERS
        is_letter = character.isalnum() and not by_letter and not _UNSPACED.match(character)
        if follows and (is_mark or (in_word and is_letter)):
            spans[-1] = (spans[-1][0], at + 1)
        elif not character.isspace():
            spans.append((at, at + 1))
            in_word = is_letter
    return spans


def with_start_moved(words: list[Span], span: Span, step: int) -> Span:
    """A start that would pass the end takes it along."""
    ahead = [word for word in words if (word[0] - span[0]) * step > 0]
    start, end = (ahead[0] if step > 0 else ahead[-1]) if ahead else span
    return start, max(end, span[1]) if start >= span[1] else span[1]


def with_end_moved(words: list[Span], span: Span, step: int) -> Span:
    ahead = [word for word in words if (word[1] - span[1]) * step > 0]
    start, end = (ahead[0] if step > 0 else ahead[-1]) if ahead else span
    return start if end <= span[0] else span[0], end


def word_beyond(words: list[Span], span: Span, step: int) -> Span:
    """The word after the span, or before it; at the sentence's edge, the word there."""
    if step > 0:
        return next((word for word in words if word[0] >= span[1]), words[-1])
    return next((word for word in reversed(words) if word[1] <= span[0]), words[0])


def free_word(text: str, taken: Iterable[Span], near: int) -> Span:
    """Where a new argument starts out: the nearest word that is in none of ``taken``."""
    words, taken = word_spans(text), list(taken)
    free = [
        (start, end)
        for start, end in words
        if text[start].isalnum() and all(end <= first or start >= last for first, last in taken)
    ]
    return min(free or words, key=lambda word: abs(word[0] - near))


def trimmed(text: str, span: Span) -> Span | None:
    """Without the spaces at its ends; None if there is nothing else."""
    words = text[slice(*span)]
    start = span[1] - len(words.lstrip())
    return (start, start + len(words.strip())) if words.strip() else None


def is_right_to_left(text: str) -> bool:
    """By most of its letters, since a sentence may well open with a foreign name."""
    kinds = [unicodedata.bidirectional(character) for character in text]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


def plain(text: str) -> str:
    """As a search or a sort sees it: letter case, width, accents and vowel marks aside."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(each for each in letters if not unicodedata.combining(each) or each in "゙゚")
