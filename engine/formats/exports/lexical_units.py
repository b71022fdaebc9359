"""Approved links as a lexicon in FrameNet's XML: a zip of a folder laid out like a release."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from lxml import etree

from engine.errors import FrameLinkError
from engine.formats.exports.info import ExportInfo
from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.framenet import Frame, FrameNet
from engine.lexicon.link import Link, aligned

_NAMESPACE = "http://framenet.icsi.berkeley.edu"
_FOLDER = "lexicon"
_STATUS = "Created"
_PHRASE_TYPE = "NP"
_COLOURS = {"fgColor": "FFFFFF", "bgColor": "0072B2"}
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_KCF_PARTS_OF_SPEECH = {"形": "A", "判": "N", "名": "N"}


@dataclass(frozen=True)
class _Unit:
    """A predicate in a frame, with the links of all its case frames that evoke it."""

    id: int
    frame: Frame
    lemma: str
    pos: str
    links: list[Link]

    @property
    def attributes(self) -> dict[str, Any]:
        return {"ID": self.id, "name": f"{self.lemma}.{self.pos.lower()}", "status": _STATUS}

    @property
    def sentence_count(self) -> int:
        return sum(1 + len(link.case_frame.examples) for link in self.links)


def write_lexicon(path: Path, links: Sequence[Link], info: ExportInfo, framenet: FrameNet) -> None:
    if not links:
        raise FrameLinkError("a lexicon needs at least one approved link")
    grouped = defaultdict(list)
    for link in links:
        grouped[link.frame or "", link.case_frame.predicate, _pos(link.case_frame)].append(link)
    by_frame = defaultdict(list)
    for number, (frame, lemma, pos) in enumerate(sorted(grouped), 1):
        by_frame[frame].append(
            _Unit(number, framenet[frame], lemma, pos, grouped[frame, lemma, pos])
        )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for folder in ("", "frame/", "lu/"):
            archive.mkdir(f"{_FOLDER}/{folder}")
        for name, root in _files(list(by_frame.values()), info):
            content = etree.tostring(
                root, encoding="UTF-8", xml_declaration=True, pretty_print=True
            )
            archive.writestr(f"{_FOLDER}/{name}.xml", content)


def _pos(case_frame: CaseFrame) -> str:
    marked = re.search(r":([形判名])\d+$", case_frame.id)
    return _KCF_PARTS_OF_SPEECH[marked[1]] if marked else "V"


def _add(parent: Any, tag: str, text: str | None = None, /, **attributes: Any) -> Any:
    """A new element of ``parent``, or a root. Unfit characters become spaces, so offsets hold."""
    name = f"{{{_NAMESPACE}}}{tag}"
    if parent is None:
        element = etree.Element(name, nsmap={None: _NAMESPACE})  # type: ignore[dict-item]
    else:
        element = etree.SubElement(parent, name)
    element.text = text and _NOT_IN_XML.sub(" ", text)
    for key, value in attributes.items():
        element.set(key, _NOT_IN_XML.sub(" ", str(value)))
    return element


def _files(frames: list[list[_Unit]], info: ExportInfo) -> Iterator[tuple[str, Any]]:
    frame_index, unit_index = _add(None, "frameIndex"), _add(None, "luIndex")
    source = (
        f"Linked in FrameLink {info.framelink_version}, project {info.project} ({info.language}), "
        f"to FrameNet {info.framenet_release}; {info.conflicts_left_out} left out for conflict"
    )
    _add(_add(unit_index, "legend"), "statusType", name=_STATUS, description=source)
    identifiers = count(1)
    for units in frames:
        frame = units[0].frame
        _add(frame_index, "frame", ID=frame.id, name=frame.name)
        yield f"frame/{frame.name}", _frame_file(units, info)
        for unit in units:
            place = {"frameName": frame.name, "frameID": frame.id, "hasAnnotation": "true"}
            _add(
                unit_index, "lu", **unit.attributes, **place, numAnnotInstances=unit.sentence_count
            )
            yield f"lu/lu{unit.id}", _unit_file(unit, identifiers)
    yield "frameIndex", frame_index
    yield "luIndex", unit_index
    # NLTK opens these too; the English release holds their contents.
    yield "frRelation", _add(None, "frameRelations", XMLCreated=_date(info))
    yield "semTypes", _add(None, "semTypes")
    yield "fulltextIndex", _add(None, "fulltextIndex")


def _date(info: ExportInfo) -> str:
    time = datetime.fromisoformat(info.time)
    return f"{time:%m/%d/%Y %H:%M:%S} UTC {_WEEKDAYS[time.weekday()]}"


def _frame_file(units: list[_Unit], info: ExportInfo) -> Any:
    frame = units[0].frame
    made = {
        "cBy": "FrameLink",
        "cDate": _date(info),
    }
    pointer = f"See FrameNet {info.framenet_release}."
    root = _add(None, "frame", ID=frame.id, name=frame.name, **made)
    _add(root, "definition", pointer)
    for element in frame.elements:
        names = {"name": element.name, "abbrev": element.name, "coreType": element.core_type}
        _add(_add(root, "FE", ID=element.id, **names, **made, **_COLOURS), "definition", pointer)
    _add(root, "frameRelation", type="See also")  # the schema asks for one, if only empty
    for unit in units:
        entry = _add(root, "lexUnit", **unit.attributes, POS=unit.pos, lemmaID=unit.id, **made)
        _add(entry, "definition", _definition(unit))
        _add(entry, "sentenceCount", total=unit.sentence_count, annotated=unit.sentence_count)
        _add(entry, "lexeme", name=unit.lemma, POS=unit.pos, order=1)
    return root


def _definition(unit: _Unit) -> str:
    return "; ".join(
        f"Case frame {link.case_frame.id}, approved by "
        + ", ".join(decision.annotator for decision in link.decisions)
        for link in unit.links
    )


def _unit_file(unit: _Unit, identifiers: Iterator[int]) -> Any:
    frame = unit.frame
    place = {"frame": frame.name, "frameID": frame.id, "totalAnnotated": unit.sentence_count}
    root = _add(None, "lexUnit", **unit.attributes, POS=unit.pos, **place)
    elements = _add(_add(root, "header"), "frame")
    for element in frame.elements:
        _add(elements, "FE", name=element.name, type=element.core_type, **_COLOURS)
    _add(root, "definition", _definition(unit))
    _add(root, "lexeme", name=unit.lemma, POS=unit.pos, order=1)
    valences = _add(root, "valences")
    realisations: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for link in unit.links:
        roles = aligned(link.roles)
        corpus = _add(root, "subCorpus", name=link.case_frame.id)
        for example in (_schematic(link.case_frame, roles), *link.case_frame.examples):
            identifier = next(identifiers)
            _add_sentence(corpus, identifier, example, roles)
            for case in sorted(roles.keys() & example.arguments.keys()):
                realisations[roles[case]][case].append(identifier)
    for name, cases in realisations.items():
        realisation = _add(valences, "FERealization", total=sum(map(len, cases.values())))
        _add(realisation, "FE", name=name)
        for case, sentences in cases.items():
            pattern = _add(realisation, "pattern", total=len(sentences))
            _add(pattern, "valenceUnit", FE=name, PT=_PHRASE_TYPE, GF=case)
            for identifier in sentences:
                _add(pattern, "annoSet", ID=2 * identifier)
    return root


def _schematic(case_frame: CaseFrame, roles: dict[str, str]) -> Example:
    """Each role's most frequent filler, then the predicate: FrameNet's valences need a sentence."""
    text, spans = "", {}
    for case in roles:
        fillers = case_frame.cases.get(case) or {"…": 0}
        filler = max(fillers, key=lambda word: fillers[word])
        spans[case] = (len(text), len(text) + len(filler))
        text += f"{filler} ({case}) "
    return Example(
        text + case_frame.predicate, (len(text), len(text + case_frame.predicate)), spans
    )


def _add_sentence(corpus: Any, identifier: int, example: Example, roles: dict[str, str]) -> None:
    sentence = _add(corpus, "sentence", ID=identifier)
    _add(sentence, "text", example.text)
    # Readers expect part-of-speech tags in the first annotation set, and frames from the second.
    _add(
        _add(sentence, "annotationSet", ID=2 * identifier - 1, status="UNANN"),
        "layer",
        name="PENN",
        rank=1,
    )
    annotation = _add(sentence, "annotationSet", ID=2 * identifier, status="AUTO_EDITED")
    spans = {case: span for case, span in example.arguments.items() if case in roles}
    layers = {
        "Target": [("Target", example.target)],
        "FE": [(roles[case], span) for case, span in spans.items()],
        "GF": list(spans.items()),
        "PT": [(_PHRASE_TYPE, span) for span in spans.values()],
    }
    for name, labels in layers.items():
        layer = _add(annotation, "layer", name=name, rank=1)
        for label, (start, end) in labels:
            _add(layer, "label", name=label, start=start, end=max(start, end - 1))
