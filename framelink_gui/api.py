"""FrameLink for Python programs. These names stay compatible; every other module is internal."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.errors import FrameLinkError
from engine.formats.case_frames import reading as case_frame_files
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.labels import LabelledUse
from engine.lexicon.link import Decision, Link, Match, Verdict
from engine.lexicon.settings import Settings
from engine.lexicon.standing import Status
from engine.linking.results import Candidate, Ranking
from framelink_gui.curation import project as projects
from framelink_gui.curation.exports import collecting, exporting
from framelink_gui.curation.exports.outputs import refuse_to_overwrite
from framelink_gui.curation.lexicon.earlier import add_lexicon
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking import ranker
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.reviewing import browsing, deciding
from framelink_gui.curation.senses import edit_files, importing, induction
from framelink_gui.curation.sentences import annotation, corpus, labelling
from framelink_gui.curation.teams.merging import merge_projects

__all__ = [
    "Candidate",
    "CaseFrame",
    "Decision",
    "Example",
    "FrameLinkError",
    "LabelledUse",
    "Link",
    "Match",
    "ProjectView",
    "Ranking",
    "Sense",
    "Settings",
    "Status",
    "Verdict",
    "add",
    "annotate",
    "create_project",
    "decide",
    "edit",
    "export",
    "induce",
    "link",
    "merge",
    "open_project",
    "read_case_frames",
]


Paths = Path | str | Iterable[Path | str]
"""One file or several."""


@dataclass(frozen=True)
class Sense:
    case_frame: CaseFrame
    key: str
    """Permanent, unlike the case frame's id."""
    status: Status
    ranking: Ranking | None
    """The best few frames; None until it is ranked."""


class ProjectView:
    """What ``open_project`` gives."""

    def __init__(self, project: projects.Project) -> None:
        self._project = project
        self.language = project.language

    def senses(self) -> Iterator[Sense]:
        """The live senses, the most frequent first."""
        for page in browsing.pages(self._project, browsing.EVERYTHING):
            for each in browsing.reviews_of(self._project, [item.id for item in page]):
                yield Sense(each.case_frame, each.sense, each.standing.status, each.ranking)

    def links(self, verdicts: Iterable[Verdict] = (Verdict.APPROVED,)) -> list[Link]:
        """Those that an export holds."""
        return collecting.collect(self._project, set(map(Verdict, verdicts))).links

    def sentences(self, case_frame: str | None = None) -> list[LabelledUse]:
        """The uses of one sense or of all, with or without labels."""
        if case_frame is not None:
            return labelling.labelled_uses(self._project, case_frame)
        return [use for _, uses in labelling.all_labelled_uses(self._project) for use in uses]


@contextmanager
def open_project(path: Path | str) -> Iterator[ProjectView]:
    """For reading, in a ``with`` block. The project may be open in the window meanwhile."""
    with projects.open_project(path, read_only=True) as project:
        yield ProjectView(project)


def induce(corpora: Paths, language: str) -> list[CaseFrame]:
    """Case frames with their sentences, from CoNLL-U, KNP output or plain text."""
    return induction.induce_case_frames(_listed(corpora), language)


def read_case_frames(path: Path | str, language: str) -> list[CaseFrame]:
    """The case frames of a JSON Lines, KCF XML, CSV, TSV or xlsx file."""
    return list(case_frame_files.read_case_frames(Path(path), profile_for(language).language))


def link(
    case_frames: Iterable[CaseFrame],
    language: str,
    *,
    settings: Settings | None = None,
    top: int | None = None,
    quick: bool = False,
) -> list[Ranking]:
    """Rank frames for each case frame, in the order given, as ``framelink link`` does."""
    listed = list(case_frames)
    linker = open_linker(language, settings or Settings(), Sources()).fit(listed)
    return (linker if quick else linker.read(listed)).rank(listed, top)


def create_project(
    path: Path | str,
    case_frames: Iterable[CaseFrame],
    language: str,
    *,
    settings: Settings | None = None,
) -> None:
    """Create a project and rank it. An existing file is never overwritten."""
    importing.create_project(path, case_frames, language, settings)
    with projects.open_project(path) as project:
        ranker.rank_project(project)


def add(
    project: Path | str,
    case_frames: Iterable[CaseFrame] = (),
    *,
    sentences: Paths = (),
    lexicon: Path | str | None = None,
) -> None:
    """Import case frames, a corpus's sentences or an earlier lexicon, and rank."""
    with projects.open_project(project) as opened:
        if listed := list(case_frames):
            importing.add_case_frames(opened, listed)
        if corpora := _listed(sentences):
            corpus.attach_corpus(opened, corpora)
        if lexicon:
            add_lexicon(opened, Path(lexicon), projects.default_annotator())
        ranker.rank_project(opened)


def edit(project: Path | str, edits: Iterable[Mapping[str, Any]], annotator: str) -> list[str]:
    """Apply all of ``framelink edit``'s records or none, and rank; give the new senses' ids."""
    with projects.open_project(project) as opened:
        applied = edit_files.apply_records(
            opened, enumerate(map(dict, edits), 1), annotator, "edits"
        )
        ranker.rank_project(opened)
        return list(applied.senses.added)


def merge(project: Path | str, others: Paths) -> int:
    """Add other project files' work, and say how many conflicts there are to settle."""
    with projects.open_project(project) as opened:
        return merge_projects(opened, _listed(others)).conflicts


def annotate(
    project: Path | str, corpora: Paths, output: Path | str, *, proposals: bool = False
) -> int:
    """Label sentences as ``framelink annotate`` does, and say how many verbs were found."""
    paths = _listed(corpora)
    refuse_to_overwrite(Path(output), paths)
    with projects.open_project(project, read_only=True) as opened:
        return annotation.annotate_corpora(opened, paths, Path(output), proposals=proposals).verbs


def decide(project: Path | str, decisions: Iterable[Decision], annotator: str) -> int:
    """Record all of the decisions as one undo step, or none of them; say how many."""
    with projects.open_project(project) as opened:
        return deciding.decide(opened, decisions, annotator)


def export(
    project: Path | str,
    output: Path | str,
    *,
    verdicts: Iterable[Verdict] = (),
    sentences: bool = False,
) -> int:
    """Write links or sentences as ``framelink export`` does, and say how many."""
    with projects.open_project(project, read_only=True) as opened:
        done = exporting.export_links(
            opened, output, set(map(Verdict, verdicts)), sentences=sentences
        )
    return done.sentences if sentences else done.links


def _listed(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, Path | str) else list(map(Path, paths))
