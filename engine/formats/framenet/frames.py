"""Reading a FrameNet release's XML into facts and counts."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from engine.errors import InputError
from engine.formats.framenet.annotations import Annotation, read_annotations
from engine.formats.framenet.release import NS, RELATIONS, Element, Release
from engine.formats.framenet.syntax import filled_arguments, head_word, realisation
from engine.lexicon.framenet import Frame, FrameElement, FrameNet, FrameRelation, LexicalUnit
from engine.progress import SILENT, Progress

_Outline = tuple[Frame, list[int]]
"""A frame without counts, and its LUs' ids."""


def read_framenet(release: Release, progress: Progress = SILENT) -> FrameNet:
    files = release.names("frame")
    outlines: dict[str, _Outline] = {}
    for done, file in enumerate(files):
        progress.update("Reading FrameNet's frames", done, len(files))
        frame, unit_ids = _outline(release, file)
        if frame.name in outlines:
            raise InputError(release.path / file, f"the frame {frame.name} is defined twice")
        outlines[frame.name] = frame, unit_ids
    counts = _Counts(outlines.values())
    for annotation in read_annotations(release, progress):
        counts.add(annotation)
    frames = tuple(counts.filled(*outlines[frame]) for frame in sorted(outlines))
    relations = (
        relation
        for relation in _relations(release)
        if relation.parent in outlines and relation.child in outlines
    )
    return FrameNet(release.version(), frames, tuple(relations))


def _outline(release: Release, file: str) -> _Outline:
    with release.parsed(file) as root:
        if root.tag != f"{NS}frame":
            raise InputError(release.path / file, "this is no frame in the XML of FrameNet 1.5 on")
        elements = [_element(fe) for fe in root.iterchildren(f"{NS}FE")]
        elements.sort(key=lambda element: not element.is_core)
        units = {
            int(unit.attrib["ID"]): _unit(str(unit.attrib["name"]), unit.get("POS", ""))
            for unit in root.iterchildren(f"{NS}lexUnit")
        }
        name, frame_id = str(root.attrib["name"]), int(root.get("ID", 0))
        return Frame(name, tuple(elements), tuple(units.values()), frame_id), list(units)


def _element(fe: Element) -> FrameElement:
    def named_by(tag: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(str(other.attrib["name"]) for other in fe.iter(NS + tag)))

    return FrameElement(
        str(fe.attrib["name"]),
        str(fe.attrib["coreType"]),
        id=int(fe.get("ID", 0)),
        requires=named_by("requiresFE"),
        excludes=named_by("excludesFE"),
    )


def _unit(name: str, pos: str) -> LexicalUnit:
    lemma, dot, suffix = name.rpartition(".")
    return LexicalUnit(lemma, suffix.lower()) if dot else LexicalUnit(name, pos.lower())


def _relations(release: Release) -> list[FrameRelation]:
    if not release.has(RELATIONS):
        return []
    with release.parsed(RELATIONS) as root:
        return [
            FrameRelation(
                str(kind.attrib["name"]),
                str(relation.attrib["superFrameName"]),
                str(relation.attrib["subFrameName"]),
                tuple(
                    (str(pair.attrib["superFEName"]), str(pair.attrib["subFEName"]))
                    for pair in relation.iterchildren(f"{NS}FERelation")
                ),
            )
            for kind in root.iterchildren(f"{NS}frameRelationType")
            for relation in kind.iterchildren(f"{NS}frameRelation")
        ]


class _Counts:
    def __init__(self, outlines: Iterable[_Outline]) -> None:
        self._owners = {
            unit_id: (frame.name, unit.pos)
            for frame, unit_ids in outlines
            for unit_id, unit in zip(unit_ids, frame.units, strict=True)
        }
        self._annotations: Counter[int] = Counter()
        self._running_text: Counter[int] = Counter()
        self._fillers: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._valences: dict[int, dict[str, Counter[str]]] = defaultdict(dict)

    def add(self, annotation: Annotation) -> None:
        if annotation.unit not in self._owners:
            return
        frame, pos = self._owners[annotation.unit]
        self._annotations[annotation.unit] += 1
        self._running_text[annotation.unit] += annotation.in_running_text
        for argument in filled_arguments(annotation):
            valences = self._valences[annotation.unit].setdefault(argument.element, Counter())
            valences[realisation(annotation, argument, pos)] += 1
            if head := head_word(annotation, argument):
                self._fillers[frame, argument.element][head] += 1

    def filled(self, frame: Frame, unit_ids: list[int]) -> Frame:
        totals: dict[str, Counter[str]] = {element.name: Counter() for element in frame.elements}
        units = []
        for unit_id, unit in zip(unit_ids, frame.units, strict=True):
            counted = self._valences[unit_id]
            valences = {name: _by_count(counted[name]) for name in totals if name in counted}
            for name, counts in valences.items():
                totals[name].update(counts)
            annotations, running_text = self._annotations[unit_id], self._running_text[unit_id]
            units.append(LexicalUnit(unit.lemma, unit.pos, annotations, valences, running_text))
        elements = (
            replace(
                element,
                fillers=_by_count(self._fillers[frame.name, element.name]),
                valences=_by_count(totals[element.name]),
            )
            for element in frame.elements
        )
        return replace(frame, elements=tuple(elements), units=tuple(units))


def _by_count(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
