"""Results kept for each sense, under a name, until its content or its sentences change."""

from collections.abc import Iterable, Mapping

from framelink_gui.curation.project import Project
from framelink_gui.store import findings


def keep(
    project: Project, name: str, results: Mapping[str, bytes], as_of: int | None = None
) -> None:
    """``as_of`` is a ``browsing.mark``."""
    with project.database.writing() as connection:
        findings.keep(connection, name, results, as_of)


def kept(project: Project, name: str, ids: Iterable[str]) -> dict[str, bytes]:
    with project.database.reading() as connection:
        return findings.kept(connection, name, ids)


def lacking(project: Project, name: str, limit: int) -> list[str]:
    """The ids of live senses that have none: the undecided first, then by frequency."""
    with project.database.reading() as connection:
        return list(findings.lacking(connection, name, limit))
