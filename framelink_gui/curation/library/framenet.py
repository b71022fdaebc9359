"""FrameNet beyond what ships: its texts, and other releases as a project's target."""

import os
import sys
import zipfile
import zlib
from functools import cache
from pathlib import Path

from engine.errors import InputError
from engine.formats.framenet.digest import read_digest, write_digest
from engine.formats.framenet.frames import read_framenet
from engine.formats.framenet.release import open_release
from engine.formats.framenet.texts import FrameText, read_packed_text, read_texts, write_text_pack
from engine.lexicon.framenet import FrameNet
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.download import RemoteFile, download
from framelink_gui.curation.library.folders import cache_folder, data_folder, locked, scratch_folder

ARCHIVE = RemoteFile(
    "https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/framenet_v17.zip",
    99_207_152,
    "aaef1cfdcf37000cf2a5c562407fbddb",
    "md5",
)
_DAMAGE = (OSError, EOFError, ValueError, TypeError, RuntimeError, zlib.error, zipfile.BadZipFile)
_loaded: dict[Path, FrameNet] = {}


def text_pack() -> Path:
    return data_folder() / "framenet-texts.zip"


def has_texts() -> bool:
    return zipfile.is_zipfile(text_pack())


def find_nltk_copy(corpus: str = "framenet_v17") -> Path | None:
    """A corpus, zipped or not, in one of the places where NLTK keeps its data."""
    names = (f"corpora/{corpus}", f"corpora/{corpus}.zip")
    places = (folder.expanduser() / name for folder in _nltk_folders() for name in names)
    return next((place for place in places if os.access(place, os.R_OK)), None)


def _nltk_folders() -> list[Path]:
    folders = [
        *map(Path, filter(None, os.environ.get("NLTK_DATA", "").split(os.pathsep))),
        Path.home() / "nltk_data",
        *(Path(sys.prefix, part, "nltk_data") for part in ("", "share", "lib")),
    ]
    if sys.platform == "win32":
        folders += [Path(root, "nltk_data") for root in (os.environ["APPDATA"], "C:/", "D:/")]
    else:
        folders += [Path(root, "nltk_data") for root in ("/usr/share", "/usr/local/share")]
    return folders


def install_texts(
    framenet: FrameNet, progress: Progress = SILENT, source: Path | None = None
) -> None:
    """Add the texts for ``framenet`` from a folder or zip, else NLTK's copy, else a download."""
    with locked(text_pack(), progress), scratch_folder(text_pack()) as scratch:
        if source is None and (source := find_nltk_copy()):
            progress.note(f"Using the copy of FrameNet in {source}.")
        if source is None:
            progress.note(f"Downloading FrameNet 1.7, once: {ARCHIVE.size / 1e6:.0f} MB.")
            source = scratch / "framenet_v17.zip"
            download(ARCHIVE, source, "Downloading FrameNet", progress)
        with open_release(source) as release:
            texts = read_texts(release, progress)
        covered = sum(frame in framenet for frame in texts)
        if not covered:
            raise InputError(source, f"this defines no frame of FrameNet {framenet.release}")
        if covered < len(framenet.frames):
            progress.note(
                f"{source.name} defines {covered:,} of the {len(framenet.frames):,} frames of "
                f"FrameNet {framenet.release}; the others stay without a definition."
            )
        progress.check()
        write_text_pack(text_pack(), texts)


def packed_text(release: Path | None, frame_name: str) -> FrameText | None:
    """A missing or damaged pack reads as none, so that the window offers to add the texts."""
    try:
        pack = text_pack() if release is None else _release_folder(release) / "texts.zip"
        return read_packed_text(pack, frame_name)
    except (*_DAMAGE, InputError):
        return None


def load_release(path: Path, progress: Progress = SILENT) -> FrameNet:
    folder = _release_folder(path)
    with locked(folder, progress):
        if folder not in _loaded:
            _loaded[folder] = _cached_digest(folder, progress) or _digest(path, folder, progress)
        return _loaded[folder]


@cache
def _release_folder(path: Path) -> Path:
    with open_release(path) as release:
        return cache_folder() / "framenets" / release.fingerprint()


def _cached_digest(folder: Path, progress: Progress) -> FrameNet | None:
    if not (folder / "digest.json.gz").exists() or not zipfile.is_zipfile(folder / "texts.zip"):
        return None
    try:
        return read_digest(folder / "digest.json.gz")
    except _DAMAGE:
        progress.note(f"The cached FrameNet in {folder} was damaged and is being rebuilt.")
        return None


def _digest(path: Path, folder: Path, progress: Progress) -> FrameNet:
    with open_release(path) as release:
        framenet, texts = read_framenet(release, progress), read_texts(release, progress)
    if not any(element.fillers for frame in framenet.frames for element in frame.elements):
        progress.note(f"{path.name} has no annotated sentences, so no case can be aligned.")
    folder.mkdir(exist_ok=True)
    write_text_pack(folder / "texts.zip", texts)
    write_digest(folder / "digest.json.gz", framenet)
    return framenet
