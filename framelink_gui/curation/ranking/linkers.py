"""Opening a linker, and linking a file of case frames without a project."""

import json
from functools import cache, partial
from pathlib import Path
from typing import Any

import resources
from engine.formats.case_frames.reading import ImportFilter, read_case_frames
from engine.formats.files.json_lines import write_json_lines
from engine.languages.registry import profile_for
from engine.lexicon.settings import Settings
from engine.linking.assisted.model import Start
from engine.linking.assisted.weights import Weights
from engine.linking.inventory import Inventory
from engine.linking.linker import Linker
from engine.linking.reader.reader import Reader
from engine.linking.readings import ReadingSource
from engine.linking.results import Ranking
from engine.progress import SILENT, Progress
from engine.vectors.cache import VectorCache
from engine.vectors.space import VectorSpace
from framelink_gui.curation.library import sources as library
from framelink_gui.curation.library.folders import cache_folder
from framelink_gui.curation.library.reader import can_be_read, open_reader
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking.dictionaries import open_dictionary
from framelink_gui.curation.ranking.parallel_roles import parallel_pairs
from framelink_gui.curation.ranking.shipped import shipped_pass

RANKER_FILE = resources.FOLDER / "ranker.json"
ANY_LANGUAGE = "any"

_last_inventory: Inventory | None = None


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
    profile = profile_for(language)
    inventory = _inventory(sources, space, progress)
    dictionary = open_dictionary(profile.language, sources)
    start, source = _start(profile.language), _reading_source(sources)
    return Linker(inventory, space, profile, settings, dictionary, start, source=source)


def _reading_source(sources: Sources) -> ReadingSource | None:
    def cache_of(reader: Reader) -> VectorCache:
        return VectorCache(cache_folder() / "vectors" / f"readings-{reader.name}.sqlite")

    if not can_be_read(sources):
        return None
    return ReadingSource(partial(open_reader, sources), cache_of, lambda: shipped_pass().readings)


def _inventory(sources: Sources, space: VectorSpace, progress: Progress) -> Inventory:
    """The last one is kept, since its tables take seconds to build."""
    global _last_inventory
    framenet, last = library.load_framenet(sources, progress), _last_inventory
    if last is None or last.framenet is not framenet or last.vectors.space != space.name:
        vectors = library.load_frame_vectors(sources, space, progress)
        last = _last_inventory = Inventory(framenet, vectors)
    return last


@cache
def _start(language: str) -> Start:
    shipped = json.loads(RANKER_FILE.read_text(encoding="utf-8"))
    own = shipped.get(language, shipped[ANY_LANGUAGE])
    weights = Weights.from_record(own["weights"])
    unexposed = Weights.from_record(own.get("unexposed", own["weights"]))
    return Start(weights, unexposed, own.get("language", {}))


def link_file(
    path: Path,
    output: Path,
    language: str,
    settings: Settings,
    sources: Sources,
    filters: ImportFilter,
    top: int | None,
    progress: Progress = SILENT,
    *,
    read: bool = True,
) -> int:
    """Write the ranking of each case frame in ``path``, in its order; say how many there were."""
    case_frames = list(read_case_frames(path, language, filters, progress))
    linker = open_linker(language, settings, sources, progress)
    linker = linker.fit(case_frames, (), parallel_pairs(sources, language, progress), progress)
    if read:
        linker = linker.read(case_frames, progress)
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
