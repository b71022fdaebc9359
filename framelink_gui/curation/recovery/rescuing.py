"""Replacing a damaged project with all that is sound in it, and in its newest sound backup."""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from engine.errors import InputError
from engine.progress import SILENT, Progress
from framelink_gui.curation import safekeeping
from framelink_gui.curation.project import Project, open_project
from framelink_gui.curation.recovery.rebuilding import rebuild
from framelink_gui.store import files, properties
from framelink_gui.store.database import Database
from framelink_gui.store.failures import DamagedProject
from framelink_gui.store.safety.salvage import salvaging

_DEFAULTS: dict[str, object] = {"language": None, "release": "", "settings": {}, "sources": {}}


@dataclass(frozen=True)
class Rescued:
    entries: int
    """In the log of the new file."""
    lost: int
    """Entries that were damaged, and that no backup had."""
    harmed: list[str]
    """The case frames that damaged rows seem to name, to be looked over."""
    backup: Path | None
    """What filled the gaps."""
    kept: Path | None
    """The damaged file."""


def rescue(path: Path, progress: Progress = SILENT) -> Rescued:
    """Takes a closed project."""
    with files.superseding(path, "rescue") as (scratch, kept), ExitStack() as stack:
        salvaged = stack.enter_context(salvaging(path, progress))
        remnant = salvaged.remnant
        backup = None if salvaged.is_whole else _sound_backup(path, stack, progress)
        _fill_in_properties(remnant, backup)
        # A new project is never written over a file, so it takes the scratch file's place after.
        rebuilt = scratch.with_name(f"{scratch.name}-rebuilt")
        entries = rebuild(rebuilt, [*([backup] if backup else []), Project(remnant)], progress)
        rebuilt.replace(scratch)
    lost = max(0, salvaged.entries - entries)
    return Rescued(entries, lost, sorted(salvaged.harmed), backup.path if backup else None, kept)


def _sound_backup(path: Path, stack: ExitStack, progress: Progress) -> Project | None:
    """A routine one if there is any. A file that was replaced may hold what its owner gave up."""
    for backup in sorted(safekeeping.list_backups(path), key=lambda each: bool(each.reason)):
        if backup.reason in ("restore", "rescue"):
            continue
        try:
            project = stack.enter_context(open_project(backup.path, read_only=True))
            safekeeping.verify(project, progress)
        except DamagedProject:
            progress.note(f"Passed over {backup.path}, which is damaged.")
        else:
            return project
    return None


def _fill_in_properties(remnant: Database, backup: Project | None) -> None:
    with remnant.writing() as connection:
        spare = {name: backup.read(name) for name in _DEFAULTS} if backup else _DEFAULTS
        found = {name: properties.read(connection, name, spare[name]) for name in _DEFAULTS}
        if found["language"] is None:
            raise InputError(remnant.path, "too little of the file can be read to rescue it")
        properties.write(connection, **found)
