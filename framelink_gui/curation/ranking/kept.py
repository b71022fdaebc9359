"""What the second pass keeps with a project: each sense's reading, and how it might be split."""

from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy import Connection

from engine.lexicon.case_frame import CaseFrame
from engine.linking.linker import Linker
from engine.linking.reader.heads import shipped_heads
from engine.linking.reader.reading import Reading
from engine.linking.readings import content_key
from engine.linking.splitting.division import Division
from engine.priority import giving_way
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.shipped import shipped_pass
from framelink_gui.curation.reviewing import derived
from framelink_gui.curation.reviewing.flags import Flag, set_flags
from framelink_gui.store import findings

MIXED_FROM = 0.05
"""The weight at which an offered split puts its sense in the queue."""


def readings_of(project: Project, case_frames: Sequence[CaseFrame]) -> list[Reading | None]:
    """Reads nothing. Until its sentences are read, a starter sense has its shipped reading."""
    shipped = shipped_pass()
    bodies = derived.kept(project, _readings_name(), (each.id for each in case_frames))
    found: list[Reading | None] = []
    for each in giving_way(case_frames):
        # A preview of an edit has the id of a sense but not its content.
        key, _, body = bodies.get(each.id, b"").partition(b" ")
        if body and key.decode() != content_key(each, project.language):
            body = b""
        if not body and each.predicate in shipped.predicates:
            body = shipped.readings.get(content_key(each, project.language, sentences=False), b"")
        found.append(Reading.from_bytes(body) if body else None)
    return found


def unread(project: Project, case_frames: Sequence[CaseFrame]) -> list[CaseFrame]:
    read = derived.kept(project, _readings_name(), (each.id for each in case_frames))
    shipped = shipped_pass().readings
    return [
        each
        for each in case_frames
        if each.id not in read and content_key(each, project.language) not in shipped
    ]


def keep_readings(
    connection: Connection,
    language: str,
    read: Iterable[tuple[CaseFrame, Reading | None]],
    as_of: int,
) -> None:
    bodies = {
        case_frame.id: f"{content_key(case_frame, language)} ".encode() + reading.to_bytes()
        for case_frame, reading in read
        if reading
    }
    findings.keep(connection, _readings_name(), bodies, as_of)


def divisions_name(linker: Linker) -> str:
    """Once there is a reader, what was found without it is found again."""
    return f"division {linker.space.name} {linker.reader.name if linker.reader else ''}"


def divisions_of(
    project: Project, linker: Linker, ids: Sequence[str]
) -> dict[str, Division | None]:
    """Of those that have been looked at."""
    bodies = derived.kept(project, divisions_name(linker), ids)
    return {id: _division(body.decode()) for id, body in bodies.items()}


def shipped_divisions(
    linker: Linker, case_frames: Sequence[CaseFrame]
) -> dict[str, Division | None]:
    """Of the starter's senses, unless the reader has their sentences still to read."""
    if linker.source is None:
        return {}
    shipped, language = shipped_pass(), linker.profile.language
    has_reader = linker.reader is not None
    keys = {
        each.id: content_key(each, language, sentences=has_reader)
        for each in giving_way(case_frames)
        if each.predicate in shipped.predicates
    }
    return {id: _division(shipped.offers[key]) for id, key in keys.items() if key in shipped.offers}


def adopt_shipped(
    project: Project, linker: Linker, case_frames: Sequence[CaseFrame], as_of: int
) -> None:
    """So that the starter project is through its second pass as soon as its first."""
    if divisions := shipped_divisions(linker, case_frames):
        known = derived.kept(project, divisions_name(linker), divisions)
        new = {id: each for id, each in divisions.items() if id not in known}
        keep_divisions(project, linker, new, as_of)


def keep_divisions(
    project: Project, linker: Linker, divisions: Mapping[str, Division | None], as_of: int
) -> None:
    if not divisions:
        return
    weights = {id: each.weight if each else 0.0 for id, each in divisions.items()}
    set_flags(project, Flag.MIXED, {id: w * (w >= MIXED_FROM) for id, w in weights.items()}, as_of)
    bodies = {id: each.to_json().encode() if each else b"" for id, each in divisions.items()}
    derived.keep(project, divisions_name(linker), bodies, as_of)


def _division(text: str) -> Division | None:
    return Division.from_json(text) if text else None


def _readings_name() -> str:
    return f"reading {shipped_heads().name}"
