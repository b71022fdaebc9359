"""FrameNet's definitions and example sentences as plain text, and the pack that holds them."""

import html
import json
import re
import zipfile
from collections.abc import Mapping
from dataclasses import astuple, dataclass
from itertools import chain, islice, zip_longest
from pathlib import Path

from engine.formats.files.atomic import replacing
from engine.formats.framenet.annotations import Annotation, annotations_in
from engine.formats.framenet.release import NS, Element, Release
from engine.lexicon.case_frame import Example, Span
from engine.progress import SILENT, Progress

_UNITS_FOR_A_FRAME = 4
_EXAMPLES_FOR_A_FRAME = 8
_IDEAL_LENGTH = 70

_TAG = re.compile(r"<!--[^<]*?-->|</?[A-Za-z][\w-]*(?:\s[^<>]*)?/?>+")
_EXAMPLE = re.compile(r"<ex>.*?(?:</ex>|\Z)", re.DOTALL)
_BREAK = re.compile(r"\s*\n\s*\n\s*")


@dataclass(frozen=True, slots=True)
class FrameText:
    definition: str
    elements: Mapping[str, str]
    """FE name to definition."""
    examples: tuple[Example, ...]
    """Annotated sentences, verbs first; the arguments are keyed by FE."""


def plain_text(markup: str) -> str:
    """A definition without its tags, each example quoted on a line of its own."""
    quoted = _EXAMPLE.sub(lambda found: _quoted(_TAG.sub("", found[0])), markup)
    paragraphs = _BREAK.split(html.unescape(_TAG.sub("", quoted)))
    return "\n".join(filter(None, (" ".join(paragraph.split()) for paragraph in paragraphs)))


def _quoted(example: str) -> str:
    return f"\n\n“{' '.join(example.split())}”\n\n" if example.strip() else "\n\n"


def read_texts(release: Release, progress: Progress = SILENT) -> dict[str, FrameText]:
    texts = {}
    files = release.names("frame")
    for done, file in enumerate(files):
        progress.update("Reading FrameNet's definitions and examples", done, len(files))
        with release.parsed(file) as root:
            elements = {str(fe.attrib["name"]): _definition(fe) for fe in root.iter(f"{NS}FE")}
            units = sorted(root.iterchildren(f"{NS}lexUnit"), key=_showing_order)
            unit_files = [f"lu/lu{int(unit.attrib['ID'])}.xml" for unit in units]
            examples = _examples(release, unit_files)
            texts[str(root.attrib["name"])] = FrameText(_definition(root), elements, examples)
    return texts


def _definition(parent: Element) -> str:
    return plain_text(parent.findtext(f"{NS}definition") or "")


def _showing_order(unit: Element) -> tuple[bool, int]:
    counts = unit.find(f"{NS}sentenceCount")
    return unit.get("POS") != "V", 0 if counts is None else -int(counts.get("annotated", 0))


def _examples(release: Release, unit_files: list[str]) -> tuple[Example, ...]:
    """The best sentence of each of the first LUs that have any, then their second best."""
    annotated = filter(
        None, (annotations_in(release, file) for file in filter(release.has, unit_files))
    )
    by_unit = [
        sorted(map(_example, annotations), key=_awkwardness)
        for annotations in islice(annotated, _UNITS_FOR_A_FRAME)
    ]
    distinct = {example.text: example for example in chain(*zip_longest(*by_unit)) if example}
    return tuple(distinct.values())[:_EXAMPLES_FOR_A_FRAME]


def _example(annotation: Annotation) -> Example:
    arguments: dict[str, Span] = {}
    for argument in annotation.arguments:
        if argument.span is not None and argument.span not in annotation.target:
            arguments.setdefault(argument.element, argument.span)
    return Example(annotation.text.rstrip(), annotation.target[0], arguments)


def _awkwardness(example: Example) -> float:
    """Short sentences that show several FEs teach a frame best."""
    return abs(len(example.text) - _IDEAL_LENGTH) / 30 - min(len(example.arguments), 3)


def write_text_pack(path: Path, texts: Mapping[str, FrameText]) -> None:
    """A zip with a JSON member for each frame, so that one frame is read without the rest."""
    with replacing(path) as scratch, zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED) as pack:
        for frame, text in texts.items():
            pack.writestr(frame, json.dumps(astuple(text), ensure_ascii=False))


def read_packed_text(path: Path, frame: str) -> FrameText | None:
    with zipfile.ZipFile(path) as pack:
        if frame not in pack.NameToInfo:
            return None
        definition, elements, examples = json.loads(pack.read(frame))
    return FrameText(
        definition,
        elements,
        tuple(
            Example(text, tuple(target), {name: tuple(span) for name, span in arguments.items()})
            for text, target, arguments, *_ in examples
        ),
    )
