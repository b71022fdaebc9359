"""FrameNet's annotated sentences, from its LU files and full-text files."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from engine.formats.framenet.release import NS, Element, Release
from engine.lexicon.case_frame import Span
from engine.progress import SILENT, Progress

_TAG_LAYERS = ("BNC", "PENN")


class Word(NamedTuple):
    start: int
    end: int
    tag: str
    """From the BNC or the Penn tag set; empty in an untagged sentence."""


class Argument(NamedTuple):
    element: str
    span: Span | None
    """None for a null instantiation."""
    function: str = ""
    """FrameNet's grammatical function: Ext, Obj, Dep and so on."""
    phrase: str = ""
    """FrameNet's phrase type: NP, PP, Sfin and so on."""


@dataclass(frozen=True, slots=True)
class Annotation:
    id: int
    unit: int
    """The LU's id."""
    text: str
    words: tuple[Word, ...]
    target: tuple[Span, ...]
    arguments: tuple[Argument, ...]
    in_running_text: bool = False


def read_annotations(release: Release, progress: Progress = SILENT) -> Iterator[Annotation]:
    """Every annotation set with an FE, once, though full-text sentences recur in LU files."""
    names = release.names("fulltext") + release.names("lu")
    seen: set[int] = set()
    for done, name in enumerate(names):
        progress.update("Reading FrameNet's annotations", done, len(names))
        for annotation in annotations_in(release, name):
            if annotation.id not in seen:
                seen.add(annotation.id)
                yield annotation


def annotations_in(release: Release, name: str) -> list[Annotation]:
    with release.parsed(name) as root:
        unit = root.get("ID", "0")
        sentences = root.iter(f"{NS}sentence")
        return [annotation for sentence in sentences for annotation in _annotations(sentence, unit)]


def _annotations(sentence: Element, unit: str) -> Iterator[Annotation]:
    text = sentence.findtext(f"{NS}text") or ""
    words: tuple[Word, ...] = ()
    for annotation_set in sentence.iterchildren(f"{NS}annotationSet"):
        # Ranks above 1 give a second FE to a span that already has one.
        layers = {
            layer.get("name"): layer for layer in annotation_set if layer.get("rank", "1") == "1"
        }
        for tag_layer in _TAG_LAYERS:
            if not words and tag_layer in layers:
                labels = _labels(layers[tag_layer]).items()
                words = tuple(sorted(Word(*span, tag.upper()) for span, tag in labels))
        arguments = _arguments(layers, len(text))
        target = tuple(sorted(_labels(layers.get("Target"))))
        if arguments and target:
            set_id = int(annotation_set.attrib["ID"])
            named_unit = annotation_set.get("luID")  # only a full-text file names it here
            unit_id = int(named_unit or unit)
            yield Annotation(set_id, unit_id, text, words, target, arguments, bool(named_unit))


def _arguments(layers: dict[str | None, Element], length: int) -> tuple[Argument, ...]:
    if "FE" not in layers:
        return ()
    functions, phrases = _labels(layers.get("GF")), _labels(layers.get("PT"))
    arguments = []
    for label in layers["FE"]:
        element, span = label.get("name", ""), _span(label)
        if span is not None and span[0] < length:
            arguments.append(
                Argument(element, span, functions.get(span, ""), phrases.get(span, ""))
            )
        elif label.get("itype") in ("DNI", "INI", "CNI"):
            arguments.append(Argument(element, None))
    return tuple(dict.fromkeys(arguments))


def _labels(layer: Element | None) -> dict[Span, str]:
    if layer is None:
        return {}
    return {span: label.get("name", "") for label in layer if (span := _span(label))}


def _span(label: Element) -> Span | None:
    start, last = label.get("start"), label.get("end")
    return None if start is None or last is None else (int(start), int(last) + 1)
