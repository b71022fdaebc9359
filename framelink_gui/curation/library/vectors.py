"""The user's own word vectors: opening an aligned pair, and aligning a file to English."""

import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from engine.arrays import Floats, unit_rows
from engine.errors import FrameLinkError, InputError
from engine.formats.files.atomic import replacing
from engine.formats.files.word_list import read_word_pairs
from engine.progress import SILENT, Progress
from engine.vectors.mapping import MappingReport, fit_mapping
from engine.vectors.projection import LinearMap
from engine.vectors.quantised import pack_words, unpack_words
from engine.vectors.vec_files import read_dimension, read_vec, write_vec
from engine.vectors.word_vectors import (
    AlignedSpace,
    WordVectors,
    degeneracy_warnings,
    pair_warnings,
)
from framelink_gui.curation.exports.outputs import refuse_to_overwrite
from framelink_gui.curation.library.folders import cache_folder, fingerprint

_SMALLEST_CACHED_FILE = 20 * 10**6
_WORDS_AT_ONCE = 2_000


def open_vector_pair(target: Path, english: Path) -> AlignedSpace:
    dimension, english_dimension = read_dimension(target), read_dimension(english)
    if dimension != english_dimension:
        raise InputError(
            target,
            f"its vectors have {dimension} dimensions, but those of {english.name} have "
            f"{english_dimension}; 'framelink map-vectors' aligns the two",
        )
    name = f"vec-{fingerprint([target, english])}"
    return AlignedSpace(name, dimension, partial(_load_pair, target, english))


def vector_pair_warnings(target: Path, english: Path, progress: Progress = SILENT) -> list[str]:
    return pair_warnings(_load(target, progress), _load(english, progress))


def map_vectors(
    target: Path, english: Path, word_list: Path, output: Path, progress: Progress = SILENT
) -> MappingReport:
    """Write the target language's vectors, mapped into the English file's space, to ``output``."""
    refuse_to_overwrite(output, (target, english, word_list))
    pairs = read_word_pairs(word_list, progress=progress)
    source, goal = _load(target, progress), _load(english, progress)
    for warning in degeneracy_warnings(source) + degeneracy_warnings(goal):
        progress.note(warning)
    mapping, report = fit_mapping(source, goal, pairs, progress)
    write_vec(output, (len(source.words), goal.dimension), _mapped(source, mapping, progress))
    return report


def _mapped(
    table: WordVectors, mapping: LinearMap, progress: Progress
) -> Iterator[tuple[str, Floats]]:
    for start in range(0, len(table.words), _WORDS_AT_ONCE):
        progress.update("Writing the mapped vectors", start, len(table.words))
        rows = slice(start, start + _WORDS_AT_ONCE)
        mapped = unit_rows(mapping(table.vectors[rows].astype(np.float32)))
        yield from zip(table.words[rows], mapped, strict=True)


def _load_pair(target: Path, english: Path, progress: Progress) -> list[WordVectors]:
    pair = [_load(target, progress), _load(english, progress)]
    for warning in pair_warnings(*pair):
        progress.note(warning)
    return pair


def _load(path: Path, progress: Progress) -> WordVectors:
    """Parsing a large file takes most of a minute, so its arrays are kept."""
    if path.stat().st_size < _SMALLEST_CACHED_FILE:
        return read_vec(path, progress)
    cached = cache_folder() / "vectors" / f"{fingerprint([path])}-{path.stat().st_mtime:.0f}.npz"
    if cached.exists():
        try:
            with np.load(cached) as arrays:
                return WordVectors(path.name, unpack_words(arrays["words"]), arrays["vectors"])
        except (OSError, EOFError, ValueError, KeyError, zipfile.BadZipFile):
            progress.note(f"The cached copy of {path.name} was damaged and is being rebuilt.")
    table = read_vec(path, progress)
    with suppress(OSError, FrameLinkError):  # a cache that cannot be written only costs time
        cached.parent.mkdir(parents=True, exist_ok=True)
        with replacing(cached) as scratch:
            np.savez(scratch, words=pack_words(table.words), vectors=table.vectors)
    return table
