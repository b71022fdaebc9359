"""Opening the reader, on the lower layers of the LaBSE that is installed."""

from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.linking.reader.heads import LAYERS, shipped_heads
from engine.linking.reader.reader import Reader
from engine.progress import Progress
from engine.vectors.truncation import truncate_encoder
from framelink_gui.curation.library.encoder import (
    LABSE,
    Model,
    download_size,
    ensure_installed,
    model_in,
    remove_encoder,
)
from framelink_gui.curation.library.folders import locked, scratch_folder
from framelink_gui.curation.library.sources import Sources

if TYPE_CHECKING:
    from engine.vectors.token_encoder import TokenEncoder


def can_be_read(sources: Sources) -> bool:
    """The heads fit LaBSE alone: neither word vectors nor another encoder."""
    return not sources.vectors and _model(sources).name == LABSE.name


def open_reader(sources: Sources, may_download: bool = False) -> Reader | None:
    """Quick. None where the heads do not fit, or LaBSE is missing and may not be fetched."""
    if not can_be_read(sources) or not (may_download or sources.encoder or not download_size()):
        return None
    return _reader(_model(sources), LABSE.folder, may_download)


def _model(sources: Sources) -> Model:
    return model_in(Path(sources.encoder)) if sources.encoder else LABSE


@cache
def _reader(model: Model, _folder: Path, may_download: bool) -> Reader:
    return Reader(shipped_heads(), partial(load_token_encoder, model, may_download=may_download))


def load_token_encoder(model: Model, progress: Progress, *, may_download: bool) -> "TokenEncoder":
    """Install the model if need be; a damaged installation is made anew."""
    try:
        return _load(model, progress, may_download)
    except (RuntimeError, ValueError, FileNotFoundError):
        progress.note(f"The encoder in {model.folder} was damaged and has to be installed again.")
    remove_encoder(model, progress)
    return _load(model, progress, may_download)


def _load(model: Model, progress: Progress, may_download: bool) -> "TokenEncoder":
    ensure_installed(model, progress, may_download=may_download)
    progress.update("Loading the encoder")
    lower = model.folder / f"layers-{LAYERS}"
    if lower.exists():
        try:
            return _loaded(lower)
        except (OSError, RuntimeError, ValueError):
            progress.note(f"The cached copy of {lower.name} was damaged and is being rebuilt.")
    with locked(lower, progress), scratch_folder(lower) as scratch:
        (scratch / "new").mkdir()
        truncate_encoder(model.folder, scratch / "new", LAYERS)
        if lower.exists():
            lower.rename(scratch / "old")
        (scratch / "new").rename(lower)
    return _loaded(lower)


@cache
def _loaded(folder: Path) -> "TokenEncoder":
    """One for the process, as it takes 450 MB."""
    from engine.vectors.token_encoder import TokenEncoder

    return TokenEncoder(folder)
