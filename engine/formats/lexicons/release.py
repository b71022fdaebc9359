"""The lexical units of a FrameNet release in any language, or of some of its XML files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from engine.errors import InputError
from engine.formats.files.records import BadRecord
from engine.formats.framenet.release import Element, Release, open_archive
from engine.formats.lexicons.pairs import Pair, pairs_from
from engine.progress import Progress

_WITHDRAWN = "Problem"
_DEEPEST = 4
_WITHOUT_UNITS = ("fulltext", "schema", "miscXML", "docs")


def read_units(path: Path, progress: Progress) -> list[Pair]:
    """From a folder, a zip or one file. The large files of lu/ are read only if no other tells."""
    with _opened(path) as (release, names):
        wanted = [name for name in names if PurePosixPath(name).parent.name not in _WITHOUT_UNITS]
        large = {name for name in wanted if PurePosixPath(name).parent.name == "lu"}
        small = [name for name in wanted if name not in large]
        return _read(release, small, progress) or _read(release, sorted(large), progress)


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Release, list[str]]]:
    if path.is_dir():
        files = (file for depth in range(_DEEPEST) for file in path.glob("*/" * depth + "*.xml"))
        yield Release(path), _xml([file.relative_to(path).as_posix() for file in files])
    elif path.suffix.lower() == ".zip":
        with open_archive(path) as archive:
            yield Release(path, archive), _xml(archive.namelist())
    else:
        yield Release(path.parent), [path.name]


def _xml(names: list[str]) -> list[str]:
    # macOS adds "._Giving.xml" beside each file.
    return sorted(n for n in names if n.endswith(".xml") and PurePosixPath(n).name[0] != ".")


def _read(release: Release, names: list[str], progress: Progress) -> list[Pair]:
    pairs: list[Pair] = []
    for done, name in enumerate(names):
        progress.update("Reading the lexicon", done, len(names))
        with release.parsed(name) as root:
            try:
                pairs += _pairs_in(root)
            except BadRecord as fault:
                raise InputError(release.path / name, str(fault)) from fault
    return pairs


def _pairs_in(root: Element) -> Iterator[Pair]:
    """An LU names its frame, unless it stands inside it."""
    for unit in root.iter("{*}lu", "{*}lexUnit", "{*}lexunit"):
        around = (frame.get("name") for frame in unit.iterancestors("{*}frame"))
        frame = unit.get("frameName") or unit.get("frame") or next(around, None)
        if unit.get("status") != _WITHDRAWN:
            pos = unit.get("POS") or unit.get("pos")
            yield from pairs_from({"lemma": unit.get("name"), "frame": frame, "pos": pos})
