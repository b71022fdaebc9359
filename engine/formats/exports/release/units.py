"""Links and labelled sentences, grouped into lexical units."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.formats.exports.publication import Publication, best_first
from engine.lexicon.case_frame import Example
from engine.lexicon.framenet import Frame
from engine.lexicon.labels import Basis, LabelledUse, following, unlabelled_use
from engine.lexicon.link import Link, aligned

STATUS = "Created"
_KCF_PARTS_OF_SPEECH = {"形": "A", "判": "N", "名": "N"}


@dataclass(frozen=True)
class Unit:
    """A predicate in a frame."""

    id: int
    frame: Frame
    lemma: str
    pos: str
    links: list[Link]
    """None at all if only checked sentences have the frame."""
    sentences: dict[str, list[LabelledUse]]
    """By case frame, the best first. A schematic one has the basis NONE."""

    @property
    def name(self) -> str:
        return f"{self.lemma}.{self.pos.lower()}"

    @property
    def attributes(self) -> dict[str, Any]:
        return {"ID": self.id, "name": self.name, "status": STATUS}

    @property
    def uses(self) -> list[LabelledUse]:
        return [use for uses in self.sentences.values() for use in uses]

    @property
    def definition(self) -> str:
        return "; ".join(map(_described, self.links)) or "From checked sentences"


def units_of(publication: Publication) -> list[Unit]:
    """Sorted by frame and lemma."""
    links: dict[tuple[str, str, str], list[Link]] = defaultdict(list)
    sentences: dict[tuple[str, str, str], dict[str, list[LabelledUse]]] = defaultdict(dict)
    for link in publication.links:
        sense, real = link.case_frame, publication.examples_of(link)
        key = (link.frame or "", sense.predicate, _pos(sense.id))
        links[key].append(link)
        sentences[key][sense.id] = [*real, *_schematic_if_needed(link, real)]
    if publication.full_text:
        linked = {(link.case_frame.id, link.frame) for link in publication.links}
        for case_frame, uses in publication.uses.items():
            for use in best_first(uses):
                if use.frame and (case_frame, use.frame) not in linked:
                    key = (use.frame, use.predicate, _pos(case_frame))
                    sentences[key].setdefault(case_frame, []).append(use)
    return [
        Unit(number, publication.framenet[key[0]], *key[1:], links[key], sentences[key])
        for number, key in enumerate(sorted(sentences), 1)
    ]


def _pos(case_frame: str) -> str:
    marked = re.search(r":([形判名])\d+$", case_frame)
    return _KCF_PARTS_OF_SPEECH[marked[1]] if marked else "V"


def _described(link: Link) -> str:
    names = ", ".join(decision.annotator for decision in link.decisions)
    return f"Case frame {link.case_frame.id}, approved by {names} ({link.match} match)"


def _schematic_if_needed(link: Link, real: list[LabelledUse]) -> Iterator[LabelledUse]:
    """Each role's commonest filler, then the predicate: a valence needs a sentence to show it."""
    sense, roles = link.case_frame, aligned(link.roles)
    if real and roles.keys() <= {case for use in real for case in use.labels.roles}:
        return
    text, spans = "", {}
    for case in roles:
        fillers = sense.cases.get(case) or {"…": 0}
        filler = max(fillers, key=lambda word: fillers[word])
        spans[case] = (len(text), len(text) + len(filler))
        text += f"{filler} ({case}) "
    example = Example(text + sense.predicate, (len(text), len(text + sense.predicate)), spans)
    yield following(unlabelled_use(example, sense), link.frame or "", roles, Basis.NONE)
