"""From a project's decisions to links, and from links to a file."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from engine.formats.exports.publication import ExportInfo, Publication
from engine.formats.exports.writing import APPROVED_ONLY, export_format, write_export
from engine.lexicon.link import Decision, Link, Verdict, aligned
from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import EVERYTHING, Query, Review


@dataclass(frozen=True)
class Exported:
    links: int
    conflicts: int
    """Case frames left out because their annotators disagree."""
    inexpressible: int
    """Links left out because the format has no way to state their verdict."""


def collect_links(
    project: Project,
    verdicts: Collection[Verdict] = APPROVED_ONLY,
    query: Query = EVERYTHING,
    progress: Progress = SILENT,
) -> tuple[list[Link], int]:
    """The links, most frequent case frame first, and how many case frames are in conflict."""
    matching = None
    if query != EVERYTHING:
        matching = {item.id for items in browsing.pages(project, query, progress) for item in items}
    links: list[Link] = []
    conflicts = 0
    for review in browsing.reviewed(project, progress):
        progress.update("Collecting links", len(links))
        if matching is not None and review.case_frame.id not in matching:
            continue
        if review.standing.status == Status.CONFLICT:
            conflicts += 1
            continue
        links += [
            link
            for link in _links_of(review)
            if link.verdict in verdicts
            and (not query.annotator or any(d.annotator == query.annotator for d in link.decisions))
        ]
    return sorted(links, key=lambda link: -link.case_frame.uses), conflicts


def _links_of(review: Review) -> Iterator[Link]:
    standing = review.standing
    unsure = [v for v in standing.verdicts.values() if v.verdict == Verdict.UNSURE]
    alike: dict[object, list[Decision]] = {}
    for decision in {d.id: d for d in (*standing.agreed, *unsure, *standing.rejections)}.values():
        claim = (decision.verdict, decision.frame, frozenset(aligned(decision.roles).items()))
        alike.setdefault(claim, []).append(decision)
    for first, *others in alike.values():
        yield Link(review.case_frame, first.verdict, first.frame, first.roles, (first, *others))


def export_links(
    project: Project,
    path: Path | str,
    verdicts: Collection[Verdict] = (),
    query: Query = EVERYTHING,
    progress: Progress = SILENT,
) -> Exported:
    """Replace ``path`` atomically, in the format that its name ends in."""
    path = Path(path)
    chosen = export_format(path)
    links, conflicts = collect_links(project, verdicts or chosen.usual_verdicts, query, progress)
    info = ExportInfo(
        framelink_version=version("framelink"),
        project=project.path.stem,
        language=project.language,
        framenet_release=project.release,
        vector_space=project.read("space", ""),
        settings=project.settings,
        time=datetime.now(UTC).isoformat(timespec="seconds"),
        conflicts_left_out=conflicts,
    )
    progress.update("Writing the export")
    held = [link for link in links if link.verdict in chosen.verdicts]
    write_export(path, Publication(info, project.framenet, held))
    return Exported(len(held), conflicts, len(links) - len(held))
