"""Kyoto University Case Frames: streamed XML. Unknown elements and attributes are ignored."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from lxml import etree

from engine.errors import InputError
from engine.formats.case_frames.case_names import normalise_case
from engine.formats.case_frames.kcf_words import filler_word, verb_word
from engine.formats.files.records import BadRecord, Skips, clean_count, clean_text, is_blank
from engine.formats.files.unpacking import open_bytes
from engine.lexicon.case_frame import CaseFrame
from engine.progress import Progress

MAX_CASE_FRAME_BYTES = 32_000_000

_CHUNK_BYTES = 1 << 16
_TYPES = {"動": "verb", "形": "adjective", "判": "copula", "名": "noun"}
_TYPE_IN_ID = re.compile(r":([動形判名])\d+$")
_DECLARES_SHIFT_JIS = re.compile(
    rb"<\?xml[^>]*encoding\s*=\s*.(shift.?jis|sjis|x-sjis|windows-31j)", re.I
)


def read_kcf(
    path: Path, predicate_types: Collection[str], skips: Skips, progress: Progress
) -> Iterator[tuple[int, CaseFrame]]:
    left_out: Counter[str] = Counter()
    for element in _case_frame_elements(path, progress):
        entry = next(element.iterancestors("{*}entry"), element)
        kind = _predicate_type(element, entry)
        if kind not in predicate_types:
            left_out[kind] += 1
            skips.sound += 1
            continue
        try:
            yield element.sourceline, _case_frame(element, entry, kind)
        except _BadElement as fault:
            skips.add(fault.line, fault)
    if left_out:
        counts = ", ".join(f"{count:,} {kind}" for kind, count in left_out.most_common(5))
        progress.note(f"Left out case frames of other predicate types: {counts}")


class _BadElement(BadRecord):
    def __init__(self, fault: BadRecord, element: Any) -> None:
        super().__init__(str(fault))
        self.line = element.sourceline


def _case_frame_elements(path: Path, progress: Progress) -> Iterator[Any]:
    """Each complete ``caseframe``; it is dropped from memory when the next one is asked for."""
    with open_bytes(path, progress) as stream:
        chunk = stream.read(_CHUNK_BYTES)
        parser: Any = etree.XMLPullParser(
            events=("start", "end"),
            tag=("{*}caseframedata", "{*}caseframe"),
            # Strict Shift_JIS turns KCF's ~ into an overline and lacks Windows' extra kanji.
            encoding="CP932" if _DECLARES_SHIFT_JIS.match(chunk) else None,
            resolve_entities=False,
            no_network=True,
            remove_comments=True,
            remove_pis=True,
        )
        pending_bytes, doctype_checked = 0, False
        while chunk:
            pending_bytes += len(chunk)
            if pending_bytes > MAX_CASE_FRAME_BYTES:
                limit = f"{MAX_CASE_FRAME_BYTES // 1_000_000} MB"
                raise InputError(path, f"no case frame ends within the limit of {limit} of XML")
            fed, chunk = chunk, stream.read(_CHUNK_BYTES)
            for event, element in _events(path, parser, fed, is_last=not chunk):
                if not doctype_checked:
                    _refuse_entities(path, element)
                    doctype_checked = True
                if event == "end" and element.tag.endswith("caseframe"):
                    yield element
                    _forget(element)
                    pending_bytes = 0


def _events(path: Path, parser: Any, chunk: bytes, is_last: bool) -> Iterator[tuple[str, Any]]:
    try:
        parser.feed(chunk)
        if is_last:
            parser.close()
    except etree.XMLSyntaxError as error:
        for _, element in parser.read_events():
            _refuse_entities(path, element)
        cause = re.sub(
            r",? (use|see|try) (XML_PARSE|xmlCtxt).*|, line \d+.*", "", error.msg, flags=re.S
        )
        raise InputError(path, f"not valid XML: {cause.strip()}", error.lineno or None) from error
    return parser.read_events()


def _refuse_entities(path: Path, element: Any) -> None:
    doctype = element.getroottree().docinfo.internalDTD
    if doctype is not None and doctype.entities():
        cause = "the DOCTYPE before this line declares XML entities, which are not accepted"
        raise InputError(path, cause, element.getroottree().getroot().sourceline)


def _forget(element: Any) -> None:
    element.clear()
    while (parent := element.getparent()) is not None:
        while element.getprevious() is not None:
            del parent[0]
        element = parent


def _predicate_type(element: Any, entry: Any) -> str:
    in_id = _TYPE_IN_ID.search(element.get("id", ""))
    mark = in_id[1] if in_id else entry.get("predtype", "").strip()[:1] or "動"
    return _TYPES.get(mark, "other")


def _case_frame(element: Any, entry: Any, kind: str) -> CaseFrame:
    place = element
    try:
        identifier = clean_text(element.get("id"), "the case frame's id")
        headword = clean_text(entry.get("headword"), "the entry's headword")
        word = verb_word(headword) if kind == "verb" else filler_word(headword)
        predicate = clean_text(word, "the entry's headword")
        stated = element.get("frequency")
        frequency = None if is_blank(stated) else clean_count(stated, "the frequency")
        cases: dict[str, dict[str, float]] = {}
        for argument in element.iter("{*}argument"):
            place = argument
            counts = cases.setdefault(normalise_case(argument.get("case")), {})
            for place in argument.iter("{*}component"):
                filler = _filler(_own_text(place) if len(place) else place.text)
                count = _count(place.get("frequency"))
                counts[filler] = counts.get(filler, 0) + count
    except BadRecord as fault:
        raise _BadElement(fault, place) from None
    filled = {case: counts for case, counts in cases.items() if counts}
    return CaseFrame(identifier, predicate, filled, frequency)


@lru_cache(maxsize=1 << 16)
def _filler(notation: str | None) -> str:
    return clean_text(filler_word(notation or ""), "a component")


@lru_cache(maxsize=1 << 12)
def _count(written: str | None) -> float:
    return clean_count(written, "a component's frequency")


def _own_text(component: Any) -> str:
    text: str = component.text or ""
    for child in component:
        if child.tag is etree.Entity:
            raise BadRecord(f"the entity {child.text} is not defined")
        text += child.tail or ""
    return text
