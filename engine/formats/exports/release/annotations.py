"""The files that hold sentences: one for each LU, and the full-text documents."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, groupby
from typing import Any

from engine.formats.exports.corpus.sentences import Sentence, sentences_of
from engine.formats.exports.publication import Publication
from engine.formats.exports.release.elements import COLOURS, add
from engine.formats.exports.release.units import Unit
from engine.lexicon.labels import Basis, LabelledUse
from engine.lexicon.valence import realisations

STATUSES = {Basis.CHECKED: "MANUAL", Basis.APPROVED: "AUTO_APP", Basis.NONE: "SCHEMATIC"}
_PHRASE_TYPE = "NP"
_CORPUS = "FrameLink"
_SENTENCES_A_DOCUMENT = 1000


class Annotations:
    """As in FrameNet, a use has one id, in its LU's file and in the full text."""

    def __init__(self, units: list[Unit]) -> None:
        self._numbers = count(1)
        self._sets = {_key(use): (next(self._numbers), unit) for unit in units for use in unit.uses}
        self._sentences: dict[str, int] = defaultdict(lambda: next(self._numbers))

    def unit_file(self, unit: Unit) -> Any:
        frame = unit.frame
        place = {"frame": frame.name, "frameID": frame.id, "totalAnnotated": len(unit.uses)}
        root = add(None, "lexUnit", **unit.attributes, POS=unit.pos, **place)
        elements = add(add(root, "header"), "frame")
        for element in frame.elements:
            add(elements, "FE", name=element.name, type=element.core_type, **COLOURS)
        add(root, "definition", unit.definition)
        add_lexemes(root, unit)
        self._add_valences(add(root, "valences"), unit)
        for case_frame, uses in unit.sentences.items():
            corpus = add(root, "subCorpus", name=case_frame)
            for use in uses:
                self._add_sentence(corpus, Sentence(use.example.text, use.example.source, (use,)))
        return root

    def full_text(self, publication: Publication, index: Any) -> Iterator[tuple[str, Any]]:
        """A document for each corpus file, or for each part of a long one; ``index`` lists them."""
        title = publication.info.title or publication.info.project
        corpus = {"ID": 1, "name": _CORPUS, "description": title}
        listed = add(index, "corpus", **corpus)
        for number, (file, sentences) in enumerate(_documents(publication), 1):
            name = "_".join([f"{number:03}", *re.findall("[A-Za-z0-9]+", file[:60])])
            document = {"ID": number, "name": name, "description": file or title}
            add(listed, "document", **document)
            root = add(None, "fullTextAnnotation")
            add(add(add(root, "header"), "corpus", **corpus), "document", **document)
            for at, sentence in enumerate(sentences, 1):
                place = {"corpID": 1, "docID": number, "paragNo": 1, "sentNo": at}
                self._add_sentence(root, sentence, **place)
            yield f"fulltext/{_CORPUS}__{name}", root

    def _add_valences(self, valences: Any, unit: Unit) -> None:
        by_element = defaultdict(list)
        for pattern in realisations(unit.uses, unit.frame):
            by_element[pattern.units[0].element].append(pattern)
        for name, patterns in by_element.items():
            realised = add(valences, "FERealization", total=sum(each.count for each in patterns))
            add(realised, "FE", name=name)
            for pattern in patterns:
                how = pattern.units[0].realisation
                listed = add(realised, "pattern", total=pattern.count)
                if name in pattern.uses[0].labels.absent:
                    add(listed, "valenceUnit", FE=name, PT=how, GF="")
                else:
                    add(listed, "valenceUnit", FE=name, PT=_PHRASE_TYPE, GF=how)
                for use in pattern.uses:
                    add(listed, "annoSet", ID=self._sets[_key(use)][0])

    def _add_sentence(self, parent: Any, sentence: Sentence, **place: int) -> None:
        source = {"externalID": sentence.source} if sentence.source else {}
        element = add(parent, "sentence", ID=self._sentences[sentence.text], **place, **source)
        add(element, "text", sentence.text)
        # Readers expect part-of-speech tags in the first set, and frames from the second.
        tags = add(element, "annotationSet", ID=next(self._numbers), status="UNANN")
        add(tags, "layer", name="PENN", rank=1)
        for use in sentence.uses:
            number, unit = self._sets[_key(use)]
            names = {"luID": unit.id, "luName": unit.name}
            names |= {"frameID": unit.frame.id, "frameName": unit.frame.name}
            status = STATUSES[use.basis]
            annotation = add(
                element, "annotationSet", ID=number, status=status, **(names if place else {})
            )
            _add_layers(annotation, use)


def add_lexemes(parent: Any, unit: Unit) -> None:
    for order, word in enumerate(unit.lemma.split(), 1):
        add(parent, "lexeme", name=word, POS=unit.pos, order=order)


def _key(use: LabelledUse) -> tuple[str, str, int]:
    return use.case_frame, use.example.text, use.example.target[0]


def _documents(publication: Publication) -> Iterator[tuple[str, list[Sentence]]]:
    for file, group in groupby(sentences_of(publication), key=lambda sentence: sentence.file):
        sentences = list(group)
        for start in range(0, len(sentences), _SENTENCES_A_DOCUMENT):
            yield file, sentences[start : start + _SENTENCES_A_DOCUMENT]


def _add_layers(annotation: Any, use: LabelledUse) -> None:
    parts = [part for part in use.labels.parts if part.element]
    author = {"cBy": "; ".join(use.checked_by)} if use.checked else {}
    layers = {
        "Target": [("Target", span) for span in use.targets],
        "FE": use.labels.spans,
        "GF": [(part.case, part.span) for part in parts if part.case],
        "PT": [(_PHRASE_TYPE, part.span) for part in parts],
    }
    for name, labels in layers.items():
        layer = add(annotation, "layer", name=name, rank=1)
        for label, (start, end) in dict.fromkeys(labels):
            add(layer, "label", name=label, start=start, end=max(start, end - 1), **author)
        if name == "FE":
            for element, why in use.labels.absent.items():
                add(layer, "label", name=element, itype=why, **author)
