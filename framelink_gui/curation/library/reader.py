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
    remove_folder,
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
    """Damaged lower layers are cut anew; if that does not help, the whole model is made anew."""
    for folder in (_lower_folder(model), model.folder):
        try:
            return _loaded(lower_layers(model, progress, may_download=may_download))
        except (RuntimeError, ValueError, FileNotFoundError):
            progress.note(f"The encoder in {folder} was damaged and has to be installed again.")
        remove_folder(folder, progress)
    return _loaded(lower_layers(model, progress, may_download=may_download))


def lower_layers(model: Model, progress: Progress, *, may_download: bool) -> Path:
    """The folder of the model without its upper layers, made from it on first use."""
    ensure_installed(model, progress, may_download=may_download)
    progress.update("Loading the encoder")
    if not (lower := _lower_folder(model)).exists():
        with locked(lower, progress), scratch_folder(lower) as scratch:
            if not lower.exists():
                truncate_encoder(model.folder, scratch, LAYERS)
                scratch.rename(lower)
    return lower


def _lower_folder(model: Model) -> Path:
    return model.folder / f"layers-{LAYERS}"


@cache
def _loaded(folder: Path) -> "TokenEncoder":
    """One for the process, as it takes 450 MB."""
    from engine.vectors.token_encoder import TokenEncoder

    return TokenEncoder(folder)
