"""Defining, changing and retiring own frames and FEs. Each call is one undo step."""

from collections.abc import Iterable, Sequence
from itertools import chain

from engine.lexicon import own_frames
from engine.lexicon.own_frames import KIND, Defined, Definition, OwnFrame
from framelink_gui.curation.frames.catalogue import Catalogue
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import records
from framelink_gui.curation.reviewing.records import Record


def catalogue_of(project: Project) -> Catalogue:
    standing = records.current(project, KIND).values()
    return Catalogue(project.shipped_framenet, list(chain.from_iterable(standing)))


def define(project: Project, wanted: Iterable[Definition], annotator: str) -> list[Definition]:
    """Record all or none, and return what was new. A definition settles any conflict over it."""
    versions = catalogue_of(project).all_versions_for(wanted)
    if versions:
        records.record(project, as_records(versions), annotator)
    return versions


def authors(project: Project, defined: Defined) -> list[tuple[Definition, list[str]]]:
    """Each of its differing definitions, with who gave it."""
    entries = list(chain.from_iterable(records.current(project, KIND, defined.keys).values()))
    return [
        (each, sorted({e.annotator for e in entries if own_frames.definition_of(e.data) == each}))
        for each in dict.fromkeys(defined.versions)
    ]


def keep(project: Project, version: Definition, annotator: str) -> None:
    """Settle a conflict in favour of one of its definitions."""
    if isinstance(version, OwnFrame):
        version = catalogue_of(project).up_to_date(version)
    define(project, [version], annotator)


def as_records(versions: Sequence[Definition]) -> list[Record]:
    return [Record(KIND, each.key, own_frames.data_of(each)) for each in versions]
