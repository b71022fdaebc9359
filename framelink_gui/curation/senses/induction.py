"""Case frames from corpora."""

from collections.abc import Iterable
from pathlib import Path

from engine.errors import FrameLinkError
from engine.formats.checkup import Checkup
from engine.formats.corpora.reading import read_corpora
from engine.induction.building import build_case_frames
from engine.induction.examples import SENTENCES_IN_A_SENSE
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.parsers import parser_for
from framelink_gui.curation.library.sources import Sources, open_space


def induce_case_frames(
    corpora: Iterable[Path | str],
    language: str,
    progress: Progress = SILENT,
    *,
    use_encoder: bool = False,
    examples: int = SENTENCES_IN_A_SENSE,
    parser: Path | None = None,
) -> list[CaseFrame]:
    """From CoNLL-U, KNP output or plain text, the most frequent verb first.

    ``use_encoder`` compares fillers by their vectors too, fetching the encoder if it must.
    ``examples`` is how many sentences a sense keeps, and ``parser`` a spaCy model's folder.
    """
    profile, paths = profile_for(language), [Path(corpus) for corpus in corpora]
    checkup = Checkup(profile)
    read = read_corpora(paths, profile.language, progress, parser_for(profile.language, parser))
    sentences = checkup.watch_corpus(sentence for _, sentence in read)
    space = open_space(Sources(), may_download=True) if use_encoder else None
    built = build_case_frames(sentences, profile, progress, examples=examples, space=space)
    case_frames = list(checkup.watch(built))
    if not case_frames:
        advice = "\n".join(checkup.warnings()) or f"Check that the language is {profile.language}."
        raise FrameLinkError(
            f"{', '.join(map(str, paths))}: found no verb with an argument.\n{advice}"
        )
    checkup.report(progress)
    return case_frames
