"""Case frames from corpora."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from engine.errors import FrameLinkError
from engine.formats.checkup import Checkup
from engine.formats.corpora.reading import read_corpora
from engine.induction.building import build_case_frames
from engine.induction.examples import SENTENCES_IN_A_SENSE
from engine.induction.meaning import Reading
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.parsers import parser_for
from framelink_gui.curation.library.reader import open_reader
from framelink_gui.curation.library.sources import Sources, open_space


def induce_case_frames(
    corpora: Iterable[Path | str],
    language: str,
    progress: Progress = SILENT,
    *,
    use_encoder: bool | None = None,
    examples: int = SENTENCES_IN_A_SENSE,
    parser: Path | None = None,
) -> list[CaseFrame]:
    """From CoNLL-U, KNP output or plain text, the most frequent verb first.

    The reader groups the uses if the encoder is installed, unless ``use_encoder`` is false. If it
    is true, the encoder is fetched if need be, and compares the fillers too.
    ``examples`` is how many sentences a sense keeps, and ``parser`` a spaCy model's folder.
    """
    profile, paths = profile_for(language), [Path(corpus) for corpus in corpora]
    checkup = Checkup(profile)
    read = read_corpora(paths, profile.language, progress, parser_for(profile.language, parser))
    sentences = checkup.watch_corpus(sentence for _, sentence in read)
    space = open_space(Sources(), may_download=True) if use_encoder else None
    reader = None if use_encoder is False else open_reader(Sources(), bool(use_encoder))
    reading = Reading(partial(reader.frames, progress=progress.quiet())) if reader else None
    built = build_case_frames(
        sentences, profile, progress, examples=examples, space=space, reading=reading
    )
    case_frames = list(checkup.watch(built))
    if not case_frames:
        advice = "\n".join(checkup.warnings()) or f"Check that the language is {profile.language}."
        raise FrameLinkError(
            f"{', '.join(map(str, paths))}: found no verb with an argument.\n{advice}"
        )
    checkup.report(progress)
    return case_frames
