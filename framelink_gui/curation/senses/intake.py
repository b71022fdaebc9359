"""Where a project's case frames come from, and a look at them before they are imported."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path

from engine.formats.case_frames.reading import ImportFilter, read_case_frames
from engine.formats.checkup import Checkup
from engine.formats.corpora.reading import read_corpus
from engine.formats.files.word_list import read_verbs
from engine.induction.building import build_case_frames
from engine.induction.examples import SENTENCES_IN_A_SENSE
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.parsers import parser_for
from framelink_gui.curation.senses.induction import induce_case_frames

PREVIEW_CASE_FRAMES = 10_000
PREVIEW_SENTENCES = 500


@dataclass(frozen=True, slots=True)
class Intake:
    paths: tuple[Path, ...]
    """One file of case frames, or the files of a corpus."""
    language: str
    is_corpus: bool = False
    filters: ImportFilter = field(default_factory=ImportFilter)
    verb_list: Path | None = None
    examples: int = SENTENCES_IN_A_SENSE
    """How many of a corpus's sentences each sense keeps."""
    reads: bool = False
    """Whether the reader, if it is installed, tells a corpus's senses apart."""


@dataclass(frozen=True, slots=True)
class Preview:
    case_frames: list[CaseFrame]
    is_whole: bool
    """Otherwise it shows only how the file or the corpus begins."""
    checkup: Checkup
    """Of what was read, before the filters."""


def case_frames_of(intake: Intake, progress: Progress = SILENT) -> Iterator[CaseFrame]:
    """Nothing is read until the first one is asked for."""
    filters = _filters(intake)
    if intake.is_corpus:
        induced = induce_case_frames(
            intake.paths,
            intake.language,
            progress,
            examples=intake.examples,
            use_encoder=None if intake.reads else False,
        )
        yield from filters.apply(induced)
    else:
        yield from read_case_frames(intake.paths[0], intake.language, filters, progress)


def checked(
    case_frames: Iterable[CaseFrame], language: str, progress: Progress
) -> Iterator[CaseFrame]:
    """The same case frames, and after the last one notes on what they were."""
    checkup = Checkup(profile_for(language))
    yield from checkup.watch(case_frames)
    checkup.report(progress)


def preview(intake: Intake, progress: Progress = SILENT) -> Preview:
    filters, profile = _filters(intake), profile_for(intake.language)
    checkup = Checkup(profile)
    if intake.is_corpus:
        parser = parser_for(intake.language)
        corpus = (read_corpus(path, intake.language, progress, parser) for path in intake.paths)
        sentences = list(islice(chain.from_iterable(corpus), PREVIEW_SENTENCES + 1))
        is_whole = len(sentences) <= PREVIEW_SENTENCES
        watched = checkup.watch_corpus(sentences[:PREVIEW_SENTENCES])
        found = build_case_frames(watched, profile, progress, examples=0)
        if not is_whole:  # frequencies in a sample say little about those in the corpus
            filters = replace(filters, min_frequency=0)
    else:
        streaming = replace(filters, most_frequent=None)
        read = read_case_frames(intake.paths[0], intake.language, streaming, progress)
        found = list(islice(read, PREVIEW_CASE_FRAMES + 1))
        is_whole = len(found) <= PREVIEW_CASE_FRAMES
    return Preview(list(filters.apply(checkup.watch(found))), is_whole, checkup)


def _filters(intake: Intake) -> ImportFilter:
    if intake.verb_list is None:
        return intake.filters
    return replace(intake.filters, verbs=read_verbs(intake.verb_list))
