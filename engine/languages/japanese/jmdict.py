"""JMdict's verbs and verbal idioms, from the digest that ``packaging/build_jmdict.py`` makes.

A line of the digest holds spellings, then their senses, with tabs between. Bars part the
spellings, and the glosses of a sense.
"""

import gzip
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.lexicon.dictionary import Sense
from resources import FOLDER

DIGEST = FOLDER / "jmdict.tsv.gz"

Glosses = tuple[str, ...]

_OLD_ENDINGS = {"ふ": "う", "ずる": "じる"}
_POTENTIAL = dict(zip("えけげせてねべめれ", "うくぐすつぬぶむる", strict=True))


@dataclass(frozen=True)
class JMdict:
    path: Path = DIGEST

    def look_up(self, words: Sequence[str]) -> Mapping[str, Sequence[Sense]]:
        entries = _entries(self.path)
        return {
            word: [Sense(tuple(glosses.split("|"))) for glosses in senses.split("\t")]
            for word in words
            if (senses := next(filter(None, map(entries.get, _headwords(word))), None))
        }


def packed(words: Mapping[str, Sequence[Glosses]]) -> bytes:
    """The digest of each spelling's senses."""
    spellings = defaultdict(list)
    for word, senses in words.items():
        spellings["\t".join(map("|".join, senses))].append(word)
    lines = (f"{'|'.join(own)}\t{senses}" for senses, own in spellings.items())
    return gzip.compress("\n".join(lines).encode(), mtime=0)


@cache
def _entries(path: Path) -> dict[str, str]:
    lines = gzip.decompress(path.read_bytes()).decode().split("\n")
    parted = (line.split("\t", 1) for line in lines)
    return {word: senses for spellings, senses in parted for word in spellings.split("|")}


def _headwords(word: str) -> Iterator[str]:
    """The word, then where to look if it has no entry of its own."""
    yield word
    if word.endswith("する"):
        yield word[:-2]
    for old, new in _OLD_ENDINGS.items():
        if word.endswith(old):
            yield word.removesuffix(old) + new
    if len(word) > 2 and word[-1] == "る" and word[-2] in _POTENTIAL:
        yield word[:-2] + _POTENTIAL[word[-2]]


def installed_jmdict() -> JMdict:
    return JMdict()
