"""What is installed on this computer, and adding or removing it."""

import shutil
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from engine.progress import SILENT, Progress
from framelink_gui.curation.library import sources
from framelink_gui.curation.library.encoder import (
    LABSE,
    download_size,
    install_encoder,
    remove_encoder,
)
from framelink_gui.curation.library.folders import cache_folder, size_on_disk
from framelink_gui.curation.library.framenet import (
    ARCHIVE,
    find_nltk_copy,
    has_texts,
    install_texts,
    text_pack,
)
from framelink_gui.curation.library.parsers import parsers_folder


class Kind(StrEnum):
    FRAMENET = "framenet"
    STARTER = "starter"
    DICTIONARY = "jmdict"
    TEXTS = "texts"
    ENCODER = "encoder"
    PARSERS = "parsers"
    CACHE = "cache"


INSTALLABLE = (Kind.TEXTS, Kind.ENCODER)
REMOVABLE = (*INSTALLABLE, Kind.PARSERS, Kind.CACHE)


@dataclass(frozen=True, slots=True)
class Resource:
    kind: Kind
    installed: bool
    size: int
    """Bytes on disk."""
    licence: str
    """Empty where no single licence applies."""
    location: Path
    download: int = 0
    """Bytes that installing would fetch; 0 if a copy was found on this computer."""


def inventory() -> dict[Kind, Resource]:
    def size(*paths: Path) -> int:
        return sum(map(size_on_disk, paths))

    shipped = sources.DIGEST.parent
    framenet = size(sources.DIGEST, sources.UNIT_VECTORS, sources.ELEMENT_VECTORS)
    starter = size(sources.STARTER_FILE, sources.STARTER_VECTORS)
    texts_download = 0 if find_nltk_copy() else ARCHIVE.size
    encoder, cached = LABSE.folder, size(*_cached_folders())
    parsers = size(parsers_folder())
    listed = (
        Resource(Kind.FRAMENET, True, framenet, "CC BY 3.0", shipped),
        Resource(Kind.STARTER, True, starter, "", shipped),
        Resource(
            Kind.TEXTS, has_texts(), size(text_pack()), "CC BY 3.0", text_pack(), texts_download
        ),
        Resource(
            Kind.ENCODER, encoder.exists(), size(encoder), "Apache 2.0", encoder, download_size()
        ),
        Resource(Kind.CACHE, cached > 0, cached, "", cache_folder()),
        Resource(Kind.DICTIONARY, True, size(shipped / "jmdict.tsv.gz"), "CC BY-SA 3.0", shipped),
        Resource(Kind.PARSERS, parsers > 0, parsers, "", parsers_folder()),
    )
    return {resource.kind: resource for resource in listed}


def install(kind: Kind, progress: Progress = SILENT, source: Path | None = None) -> None:
    """From the user's copy, else one found on this computer, else by download."""
    if kind is Kind.ENCODER:
        install_encoder(progress, source)
    elif source is not None or not has_texts():
        install_texts(sources.load_framenet(), progress, source)


def remove(kind: Kind, progress: Progress = SILENT) -> None:
    """Projects keep their rankings and decisions whatever is removed."""
    if kind is Kind.ENCODER:
        remove_encoder(LABSE, progress)
    elif kind is Kind.TEXTS:
        text_pack().unlink(missing_ok=True)
    else:
        folders = [parsers_folder()] if kind is Kind.PARSERS else _cached_folders()
        for folder in filter(Path.exists, folders):
            shutil.rmtree(folder)


def credits_text() -> str:
    return sources.CREDITS.read_text(encoding="utf-8")


def _cached_folders() -> list[Path]:
    """What is made again from the user's files when it is next needed."""
    root = cache_folder()
    return [root / "vectors", root / "framenets", *root.glob("encoders/encoder-*")]
