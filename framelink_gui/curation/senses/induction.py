"""Case frames from corpora."""

from collections.abc import Iterable
from pathlib import Path

from engine.errors import FrameLinkError
from engine.formats.corpora.reading import read_corpora
from engine.induction.building import build_case_frames
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.sources import Sources, open_space


def induce_case_frames(
    corpora: Iterable[Path | str],
    language: str,
    progress: Progress = SILENT,
    *,
    use_encoder: bool = False,
) -> list[CaseFrame]:
    """From CoNLL-U, KNP output or raw Japanese text, the most frequent verb first.

    ``use_encoder`` compares fillers by their vectors too, fetching the encoder if it must.
    """
    profile, paths = profile_for(language), [Path(corpus) for corpus in corpora]
    sentences = (sentence for _, sentence in read_corpora(paths, profile.language, progress))
    space = open_space(Sources(), may_download=True) if use_encoder else None
    case_frames = build_case_frames(sentences, profile, progress, space=space)
    if not case_frames:
        raise FrameLinkError(
            f"{', '.join(map(str, paths))}: found no verb with an argument. Check that the "
            f"language is {profile.language}, and that a parsed corpus has parts of speech"
        )
    return case_frames
