"""Opening a linker, and linking a file of case frames without a project."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from engine.formats.case_frames import ImportFilter, read_case_frames
from engine.formats.json_lines import write_json_lines
from engine.lexicon.profiles import profile_for
from engine.linking.inventory import Inventory
from engine.linking.linker import Linker
from engine.linking.results import Ranking
from engine.linking.settings import Settings
from engine.progress import SILENT, Progress
from engine.vectors.space import VectorSpace
from framelink_gui.curation import library
from framelink_gui.curation.library import Sources


def open_linker(
    language: str,
    settings: Settings,
    sources: Sources,
    progress: Progress = SILENT,
    *,
    may_download: bool = True,
    space: VectorSpace | None = None,
) -> Linker:
    """A linker with the shipped weights; ``space`` stands in for the one that ``sources`` name."""
    space = space or library.open_space(sources, may_download=may_download)
    vectors = library.load_frame_vectors(sources, space, progress)
    inventory = Inventory(library.load_framenet(sources), vectors)
    return Linker(inventory, space, profile_for(language), settings)


def glosses_for(language: str, sources: Sources) -> Callable[[str], tuple[str, ...]]:
    return lambda predicate: ()


def link_file(
    path: Path,
    output: Path,
    language: str,
    settings: Settings,
    sources: Sources,
    filters: ImportFilter,
    top: int | None,
    progress: Progress = SILENT,
) -> int:
    """Write the ranking of each case frame in ``path``, in its order; say how many there were."""
    case_frames = list(read_case_frames(path, language, filters, progress))
    linker = open_linker(language, settings, sources, progress).fit(case_frames, progress=progress)
    return write_json_lines(output, map(_record, linker.rank(case_frames, top, progress)))


def _record(ranking: Ranking) -> dict[str, Any]:
    candidates = [
        {"frame": each.frame, "score": round(each.score, 6), "roles": each.roles}
        | ({} if each.probability is None else {"probability": round(each.probability, 6)})
        for each in ranking.candidates
    ]
    record: dict[str, Any] = {"id": ranking.case_frame, "candidates": candidates}
    if ranking.none_fits is not None:
        record["none_fits"] = round(ranking.none_fits, 6)
    return record
