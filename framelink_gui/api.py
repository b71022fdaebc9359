"""FrameLink for Python programs. These names stay compatible; every other module is internal."""

from collections.abc import Iterable
from pathlib import Path

from engine.errors import FrameLinkError
from engine.formats.case_frames import reading as case_frame_files
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.settings import Settings
from engine.linking.results import Candidate, Ranking
from framelink_gui.curation.exports import exporting
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking import ranker
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.reviewing import deciding
from framelink_gui.curation.senses import importing

__all__ = [
    "Candidate",
    "CaseFrame",
    "Decision",
    "FrameLinkError",
    "Ranking",
    "Settings",
    "Verdict",
    "create_project",
    "decide",
    "export",
    "link",
    "read_case_frames",
]


def read_case_frames(path: Path | str, language: str) -> list[CaseFrame]:
    """The case frames of a JSON Lines, KCF XML, CSV, TSV or xlsx file."""
    return list(case_frame_files.read_case_frames(Path(path), profile_for(language).language))


def link(
    case_frames: Iterable[CaseFrame],
    language: str,
    *,
    settings: Settings | None = None,
    top: int | None = None,
) -> list[Ranking]:
    """Rank frames for each case frame, in the order given, as ``framelink link`` does."""
    listed = list(case_frames)
    return open_linker(language, settings or Settings(), Sources()).fit(listed).rank(listed, top)


def create_project(
    path: Path | str,
    case_frames: Iterable[CaseFrame],
    language: str,
    *,
    settings: Settings | None = None,
) -> None:
    """Create a project and rank it. An existing file is never overwritten."""
    importing.create_project(path, case_frames, language, settings)
    with open_project(path) as project:
        ranker.rank_project(project)


def decide(project: Path | str, decisions: Iterable[Decision], annotator: str) -> int:
    """Record all of the decisions as one undo step, or none of them; say how many."""
    with open_project(project) as opened:
        return deciding.decide(opened, decisions, annotator)


def export(project: Path | str, output: Path | str, *, verdicts: Iterable[Verdict] = ()) -> int:
    """Write links as ``framelink export`` does, and say how many."""
    with open_project(project, read_only=True) as opened:
        return exporting.export_links(opened, output, set(map(Verdict, verdicts))).links
