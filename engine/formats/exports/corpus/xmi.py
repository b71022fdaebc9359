"""Labelled sentences as one UIMA CAS in XMI, a sentence to a line."""

import json
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from lxml import etree

from engine.formats.exports.corpus import uima_types as types
from engine.formats.exports.corpus.sentences import Sentence, sentences_of
from engine.formats.exports.corpus.uima_types import UimaType
from engine.formats.exports.definitions import definition_records, own_work
from engine.formats.exports.publication import WRITING, Publication
from engine.formats.exports.xml_text import fit_for_xml
from engine.lexicon.case_frame import Span
from engine.lexicon.labels import LabelledUse

FIXED_WORD = "Target"
"""The role of the other words of a multiword predicate."""

_XMI = "http://www.omg.org/XMI"
_NULL, _SOFA, _VIEW = (UimaType(f"uima.cas.{name}") for name in ("NULL", "Sofa", "View"))
_DOCUMENT = UimaType("uima.tcas.DocumentAnnotation")
_SOFA_ID = 1
_NAMESPACES = {
    "xmi": _XMI,
    "cas": _SOFA.namespace,
    "tcas": _DOCUMENT.namespace,
    "metadata": types.METADATA.namespace,
    "segmentation": types.SENTENCE.namespace,
    "semantics": types.PREDICATE.namespace,
    "custom": types.PROVENANCE.namespace,
}


class _Cas:
    """Writes feature structures as they come, and remembers those that the view lists."""

    def __init__(self, output: Any) -> None:
        self._output, self._last = output, _SOFA_ID
        self.members: list[int] = []

    def write(self, kind: UimaType, identifier: int | None, **features: object) -> None:
        attributes = {} if identifier is None else {f"{{{_XMI}}}id": str(identifier)}
        attributes |= {name: fit_for_xml(value) for name, value in features.items()}
        with self._output.element(kind.tag, attributes):
            pass
        self._output.write("\n")

    def add(self, kind: UimaType, **features: object) -> int:
        self._last += 1
        self.write(kind, self._last, **features)
        return self._last

    def annotate(self, kind: UimaType, span: Span, **features: object) -> int:
        self.members.append(self.add(kind, sofa=_SOFA_ID, begin=span[0], end=span[1], **features))
        return self._last


def write_xmi(path: Path, publication: Publication) -> None:
    sentences = sentences_of(publication)
    text = fit_for_xml("".join(f"{sentence.text}\n" for sentence in sentences))
    with path.open("wb") as file, etree.xmlfile(file, encoding="UTF-8") as output:
        output.write_declaration()
        with output.element(f"{{{_XMI}}}XMI", {f"{{{_XMI}}}version": "2.0"}, nsmap=_NAMESPACES):
            cas, start = _Cas(output), 0
            cas.write(_NULL, 0)
            for done, sentence in enumerate(sentences):
                publication.progress.update(WRITING, done, len(sentences))
                start = _add_sentence(cas, sentence, start) + len("\n")
            cas.annotate(_DOCUMENT, (0, start), language=publication.info.language)
            for key, value in _metadata(publication).items():
                cas.annotate(types.METADATA, (0, 0), key=key, value=value)
            subject = {"sofaNum": 1, "sofaID": "_InitialView", "mimeType": "text"}
            cas.write(_SOFA, _SOFA_ID, **subject, sofaString=text)
            cas.write(_VIEW, None, sofa=_SOFA_ID, members=" ".join(map(str, cas.members)))


def _metadata(publication: Publication) -> dict[str, str]:
    info, framenet = publication.info, publication.framenet
    own = definition_records(own_work(framenet), framenet)
    return (
        info.credits
        | {"project": info.project, "framenet_release": info.framenet_release, "time": info.time}
        | ({"own_frames": json.dumps(own, ensure_ascii=False)} if own else {})
    )


def _add_sentence(cas: _Cas, sentence: Sentence, start: int) -> int:
    """Say where it ends."""
    text = fit_for_xml(sentence.text)
    # UIMA counts as Java does: a character outside the BMP is two.
    offsets = list(accumulate((1 + (letter > "\uffff") for letter in text), initial=start))

    def placed(span: Span) -> Span:
        """INCEpTION wants no annotation to start or end in white space."""
        words = text[slice(*span)]
        first = span[0] + len(words) - len(words.lstrip())
        return offsets[first], offsets[first + len(words.strip())]

    cas.annotate(types.SENTENCE, placed((0, len(text))))
    edges = {edge for use in sentence.uses for _, span in _roles(use) for edge in span}
    edges.update(edge for use in sentence.uses for edge in use.example.target)
    for token in _tokens(text, edges):
        cas.annotate(types.TOKEN, placed(token))
    for use in sentence.uses:
        roles = [
            cas.add(types.ROLE, role=role, target=cas.annotate(types.ARGUMENT, placed(span)))
            for role, span in _roles(use)
        ]
        target = placed(use.example.target)
        arguments = " ".join(map(str, roles))
        cas.annotate(types.PREDICATE, target, category=use.frame, arguments=arguments)
        cas.annotate(
            types.PROVENANCE,
            target,
            predicate=use.predicate,
            caseFrame=use.case_frame,
            checked=json.dumps(use.checked),
            checkedBy="; ".join(use.checked_by),
            starred=json.dumps(use.starred),
            unexpressed=" ".join(f"{name}={why}" for name, why in use.labels.absent.items()),
            source=use.example.source,
        )
    return offsets[-1]


def _roles(use: LabelledUse) -> list[tuple[str, Span]]:
    return [*use.labels.spans, *((FIXED_WORD, span) for span in use.fixed)]


def _tokens(text: str, edges: set[int]) -> Iterator[Span]:
    """INCEpTION ties predicates and arguments to tokens, so each of their edges is a token's.

    A token also ends where the script changes, which parts text that is written without spaces.
    """
    start, script = 0, " "
    for at, letter in enumerate(f"{text} "):
        now = _script(letter) or script.replace(" ", ".")
        if now != script or at in edges:
            if script != " ":
                yield start, at
            start, script = at, now


@cache
def _script(letter: str) -> str:
    """Empty for a character that belongs to the one before it."""
    if letter.isspace():
        return " "
    if unicodedata.category(letter) in ("Mn", "Mc", "Me", "Lm", "Cf"):
        return ""
    return unicodedata.name(letter, "?").split()[0] if letter.isalnum() else "."
