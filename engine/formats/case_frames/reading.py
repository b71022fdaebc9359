"""Reading case frames from a file in any of the formats that FrameLink knows."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from engine.errors import InputError
from engine.formats.case_frames.import_filter import ImportFilter
from engine.formats.case_frames.jsonl import read_jsonl
from engine.formats.case_frames.kcf import read_kcf
from engine.formats.case_frames.table import read_table
from engine.formats.files.kinds import kind_of
from engine.formats.files.records import BadRecord, Skips, shown
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.progress import SILENT, Progress

__all__ = ["ImportFilter", "read_case_frames"]

_UNFILTERED = ImportFilter()


def read_case_frames(
    path: Path,
    language: str | None,
    filters: ImportFilter = _UNFILTERED,
    progress: Progress = SILENT,
) -> Iterator[CaseFrame]:
    """Stream the case frames of a JSON Lines, KCF XML, CSV, TSV or xlsx file; ids are unique.

    A long file's broken records are skipped and reported as notes. A short or mostly broken file
    raises ``InputError``, perhaps after the last case frame, so keep nothing until the end.
    """
    profile = profile_for(language) if language else None
    skips = Skips(path, progress)
    kind = kind_of(path)
    if kind == "table":
        found = read_table(path, skips, progress)
    elif kind == "xml":
        found = _unique(read_kcf(path, filters.predicate_types, skips, progress), skips)
    else:
        found = _unique(read_jsonl(path, skips, progress), skips)

    any_passed = any_alignable = False
    for case_frame in filters.apply(found):
        any_passed = True
        any_alignable = any_alignable or not profile or bool(profile.aligned_cases(case_frame))
        yield case_frame
    skips.finish()
    if not any_passed:
        cause = "no case frame passes the filters" if skips.sound else "holds no case frames"
        raise InputError(path, cause)
    if profile and not any_alignable:
        progress.note(
            f"{path.name} has none of the cases that are aligned for the language "
            f"{profile.language} ({', '.join(profile.slots)}); check the language"
        )


def _unique(found: Iterable[tuple[int, CaseFrame]], skips: Skips) -> Iterator[CaseFrame]:
    seen: set[int] = set()  # 64-bit hashes: the ids of millions of case frames would fill memory
    for line, case_frame in found:
        if (key := hash(case_frame.id)) in seen:
            skips.add(line, BadRecord(f"duplicate id {shown(case_frame.id)}"))
        else:
            seen.add(key)
            skips.sound += 1
            yield case_frame
