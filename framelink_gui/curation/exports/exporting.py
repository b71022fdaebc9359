"""Writing what a project publishes to a file."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from engine.errors import FrameLinkError
from engine.formats.exports.publication import WRITING, ExportInfo, Publication
from engine.formats.exports.writing import Content, export_format, write_export
from engine.lexicon.link import Verdict
from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.exports.collecting import Collected, collect
from framelink_gui.curation.exports.details import details_of
from framelink_gui.curation.exports.outputs import refuse_to_overwrite
from framelink_gui.curation.frames.texts import text_of
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.browsing import EVERYTHING, Query
from framelink_gui.curation.safekeeping import verify


@dataclass(frozen=True)
class Exported:
    files: list[Path]
    links: int
    conflicts: int
    """Senses left out because their annotators disagree."""
    check_again: int
    discarded: int
    inexpressible: int
    """Links left out because the format has no way to state their verdict."""
    sentences: int
    checked: int
    """Of the sentences, those in which a person has checked a verb's labels."""
    disputed: int
    """Uses left out because people have labelled them differently."""


def export_links(
    project: Project,
    path: Path | str,
    verdicts: Collection[Verdict] = (),
    query: Query = EVERYTHING,
    progress: Progress = SILENT,
    *,
    sentences: bool = False,
    checked_only: bool = False,
) -> Exported:
    """Replace ``path`` atomically, in the format that its name ends in."""
    path = Path(path)
    chosen = export_format(path, sentences=sentences)
    refuse_to_overwrite(path, ())
    verify(project, progress)
    found = collect(
        project,
        verdicts or chosen.usual_verdicts,
        query,
        progress,
        examples=chosen.content is Content.EXAMPLES,
        corpus=sentences,
        checked_only=checked_only,
    )
    if sentences and not found.uses:
        raise FrameLinkError(
            "no sentence has been checked yet"
            if checked_only
            else "no sentence has a frame yet: add sentences, and approve their senses' links"
        )
    links = [link for link in found.links if link.verdict in chosen.verdicts]
    progress.update(WRITING)
    publication = Publication(
        _info(project, found),
        project.framenet,
        links,
        found.uses,
        found.statuses,
        sentences,
        lambda frame: text.definition if (text := text_of(project, frame)) else "",
        progress,
    )
    uses = [use for each in found.uses.values() for use in each]
    return Exported(
        write_export(path, publication),
        len(links),
        found.left_out[Status.CONFLICT],
        found.left_out[Status.CHECK_AGAIN],
        found.left_out[Status.DISCARDED],
        len(found.links) - len(links),
        len({use.example.text for use in uses}),
        len({use.example.text for use in uses if use.checked}),
        found.disputed,
    )


def _info(project: Project, found: Collected) -> ExportInfo:
    return ExportInfo(
        framelink_version=version("framelink"),
        project=project.path.stem,
        language=project.language,
        framenet_release=project.release,
        vector_space=project.read("space", ""),
        settings=project.settings,
        time=datetime.now(UTC).isoformat(timespec="seconds"),
        conflicts_left_out=found.left_out[Status.CONFLICT],
        check_again_left_out=found.left_out[Status.CHECK_AGAIN],
        discarded_left_out=found.left_out[Status.DISCARDED],
        **asdict(details_of(project)),
    )
