"""Labelled uses, put back together as the sentences that they are in."""

import re
from collections import defaultdict
from dataclasses import dataclass

from engine.formats.exports.publication import Publication
from engine.lexicon.labels import LabelledUse


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    source: str
    uses: tuple[LabelledUse, ...]
    """In the order of the text."""

    @property
    def file(self) -> str:
        return self.source.partition(":")[0]

    @property
    def line(self) -> int | None:
        """None where the source gives a sentence id, or nothing."""
        place = self.source[len(self.file) + 1 :]
        return int(place) if place.isdecimal() and len(place) < 16 else None


def sentences_of(publication: Publication) -> list[Sentence]:
    """In the order of their corpora. A use that two senses hold comes once, checked if it is."""
    by_text: dict[str, dict[int, LabelledUse]] = defaultdict(dict)
    for uses in publication.uses.values():
        publication.progress.check()
        for use in uses:
            held, start = by_text[use.example.text], use.example.target[0]
            if start not in held or use.checked > held[start].checked:
                held[start] = use
    sentences = []
    for text, held in by_text.items():
        ordered = tuple(held[start] for start in sorted(held))
        source = next(filter(None, (use.example.source for use in ordered)), "")
        sentences.append(Sentence(text, source, ordered))
    return sorted(sentences, key=lambda each: (each.file, _in_counting_order(each.source)))


def _in_counting_order(source: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(12), source)
