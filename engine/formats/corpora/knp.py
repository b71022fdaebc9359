"""KNP's tab output and the corpora annotated in it, read through rhoknp."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path

import rhoknp
from rhoknp.cohesion import RelTagList

from engine.errors import InputError
from engine.formats.corpora.blocks import MAX_SENTENCE_LINES, parse_blocks
from engine.formats.files.records import shown
from engine.formats.files.text import read_lines
from engine.languages.japanese.from_knp import KnpSentence, analyse_knp
from engine.lexicon.uses import AnalysedSentence
from engine.progress import SILENT, Progress

# rhoknp warns of every relation name that it has not met.
logging.getLogger("rhoknp").setLevel(logging.ERROR)

_UNIT = re.compile(r"([*+])(?: \d+)?( -?\d{1,6}[DPAI])(?: (<.*))?")
_RELATION = re.compile(r"<rel [^<>]{1,500}/>")
_CASE_ANALYSIS = re.compile(r"<格解析結果:(.{1,5000}?)>(?=<|$)")
# A slot is case/flag/word/phrase/sentences back/sentence id, and the word may be ; : or >.
_OVERT_SLOT = re.compile(r"[:;]([^:;/]{1,30})/[CN]/(?:/|[^/]{1,200})/(\d{1,6})/0/")
_MORPHEME = re.compile(r'(?:(?:[^ ]+| ) ){3}(?:[^ ]+ \d+ ){3}[^ ]+ \d+(?: "[^"]*")?')


def read_knp_uses(path: Path, progress: Progress = SILENT) -> Iterator[AnalysedSentence]:
    return map(analyse_knp, read_knp(path, progress))


def read_knp(path: Path, progress: Progress = SILENT) -> Iterator[KnpSentence]:
    """Stream the sentences; those that KNP failed on and malformed ones are counted and skipped."""
    failed = 0

    def analysed() -> Iterator[list[tuple[int, str]]]:
        nonlocal failed
        for lines in _sentence_lines(path, progress):
            if any(_is_header(line) and "ERROR:" in line for _, line in lines):
                failed += 1
            else:
                yield lines

    yield from parse_blocks(analysed(), lambda lines: _parse(path, lines), progress)
    if failed:
        sentences = "sentence" if failed == 1 else "sentences"
        progress.note(f"{path}: KNP failed on {failed:,} {sentences}, left out here")


def _is_header(line: str) -> bool:
    return line.startswith((";;", "#")) and not _MORPHEME.match(line)


def _sentence_lines(path: Path, progress: Progress) -> Iterator[list[tuple[int, str]]]:
    lines: list[tuple[int, str]] = []
    for number, written in read_lines(path, progress):
        if line := written.rstrip(" \t"):
            lines.append((number, line))
        if line == "EOS":
            if len(lines) > 1:
                yield lines
            lines = []
        elif len(lines) > MAX_SENTENCE_LINES:
            cause = f"a sentence has over {MAX_SENTENCE_LINES:,} lines; EOS must end each"
            raise InputError(path, cause, lines[0][0])
    if not all(_is_header(line) for _, line in lines):
        yield lines


def _parse(path: Path, lines: list[tuple[int, str]]) -> KnpSentence:
    """rhoknp gets no feature lists: its pattern for them takes exponential time on a cut line."""
    start, kept, analyses = lines[0][0], [], []
    if lines[-1][1] != "EOS":
        raise InputError(path, "the sentence is cut short: it has no EOS", start)
    for number, line in lines[:-1]:
        if _is_header(line):
            kept += [line] if line.startswith("# S-ID:") else []
        elif unit := _UNIT.fullmatch(line):
            kept.append(unit[1] + unit[2])
            if unit[1] == "+":
                analyses.append(unit[3] or "")
        elif morpheme := _MORPHEME.match(line):
            kept.append(morpheme[0])
        elif not line.startswith("@ "):
            raise InputError(path, f"this is no line of KNP's -tab output: {shown(line)}", number)
    try:
        sentence = rhoknp.Sentence.from_knp("\n".join([*kept, "EOS"]), post_init=False)
    except (ValueError, IndexError, AssertionError) as error:
        raise InputError(path, f"the sentence is malformed: {shown(str(error))}", start) from error
    units = sentence.base_phrases if analyses else []
    if not units or len(units) != len(analyses) or not all(unit.morphemes for unit in units):
        raise InputError(path, "the sentence lacks its base phrases (the lines with +)", start)
    slots = [
        [slot for slot in _slots(features, sentence.sid) if slot[1] < len(units)]
        for features in analyses
    ]
    return KnpSentence(start, sentence, slots)


def _slots(features: str, sentence_id: str) -> list[tuple[str, int]]:
    """From the annotators' ``<rel>`` tags, or else from KNP's own case analysis."""
    if tags := RelTagList.from_fstring("".join(_RELATION.findall(features))):
        return [
            (tag.type, tag.base_phrase_index)
            for tag in tags
            if tag.sid == sentence_id and tag.base_phrase_index is not None
        ]
    analysis = _CASE_ANALYSIS.search(features)
    return [(case, int(at)) for case, at in _OVERT_SLOT.findall(analysis[1] if analysis else "")]
