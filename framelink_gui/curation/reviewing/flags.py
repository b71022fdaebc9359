"""What puts a sense in a queue. A flag is not logged, and goes when its sense changes."""

from collections.abc import Mapping
from enum import StrEnum

from framelink_gui.curation.project import Project
from framelink_gui.store import findings


class Flag(StrEnum):
    MIXED = "mixed"
    SENTENCES = "sentences"
    LEXICON = "lexicon"


def set_flags(
    project: Project, flag: Flag, weights: Mapping[str, float], as_of: int | None = None
) -> None:
    """By id, a weight from 0, which clears the flag, to 1. ``as_of`` is a ``browsing.mark``."""
    with project.database.writing() as connection:
        findings.set_flags(connection, flag, weights, as_of)


def clear_flag(project: Project, flag: Flag) -> None:
    with project.database.writing() as connection:
        findings.clear_flag(connection, flag)
