"""What a case frame can be found by, and how typed text is matched against that.

Every prefix or part of a verb is indexed as a term of its own. A search is then an exact look-up
that streams in key order, as quick in a large project as in a small one.
"""

import heapq
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

import jaconv

from engine.lexicon.case_frame import CaseFrame

FILLERS_INDEXED_PER_CASE = 50
_LONGEST_PART = 24
_LONGEST_QUERY = 16
# What FTS5's ascii tokenizer keeps together.
_TOKEN = re.compile(r"[0-9a-z\x80-\U0010ffff]+")
_LATIN_ACCENT = re.compile(r"[\u0300-\u036f]")
_SYLLABLE = re.compile("っ?.[ぁぃぅぇぉゃゅょゎ]?")
_UNSPACED_SCRIPT = re.compile(r"[\u3040-\u9fff]")


def fold(text: str) -> str:
    """Ignore width, letter case, accents and the difference between the two kana."""
    bare = _LATIN_ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    return jaconv.kata2hira(unicodedata.normalize("NFC", bare))


@lru_cache(maxsize=200_000)
def _tokens(text: str) -> str:
    return " ".join(_TOKEN.findall(fold(text)))


def verb_terms(predicate: str, readings: Iterable[str], glosses: Iterable[str]) -> str:
    terms = set(_tokens(" ".join(glosses)).split())
    for word in _tokens(predicate).split():
        starts = range(min(len(word), _LONGEST_PART)) if _UNSPACED_SCRIPT.search(word) else [0]
        terms.update(part for start in starts for part in _prefixes(word[start:]))
    for reading in _tokens(" ".join(readings)).split():
        terms.update(
            _prefixes(reading), _prefixes("".join(map(_romaji, _SYLLABLE.findall(reading))))
        )
    return " ".join(terms)


@cache
def _romaji(syllable: str) -> str:
    """By the syllable, since jaconv makes over a hundred passes for any text."""
    return jaconv.kana2alphabet(syllable)


def filler_terms(case_frame: CaseFrame) -> str:
    words: list[str] = []
    for fillers in case_frame.cases.values():
        if len(fillers) <= FILLERS_INDEXED_PER_CASE:
            words += fillers
        else:
            words += heapq.nlargest(FILLERS_INDEXED_PER_CASE, fillers, key=fillers.__getitem__)
    return " ".join(map(_tokens, words))


def _prefixes(word: str) -> list[str]:
    return [word[:end] for end in range(1, min(len(word), _LONGEST_PART))] + [word]


def match_expression(text: str) -> str:
    """An FTS5 query that needs every word of ``text``; empty if it has none."""
    clauses = []
    for word in _TOKEN.findall(fold(text))[:_LONGEST_QUERY]:
        spellings = [word]
        # Romaji as an input method takes it (tukuru, sinu), and fillers written in kana.
        if re.fullmatch("[a-z]*[aiueon]", word):
            spellings += _TOKEN.findall(jaconv.alphabet2kana(word))[:1]
        clauses.append("(" + " OR ".join(f'"{spelling}"' for spelling in spellings) + ")")
    return " AND ".join(clauses)
