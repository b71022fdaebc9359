"""Installing and loading the encoder: LaBSE from the model hub, or a model from a folder."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import FrameLinkError, InputError
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.download import RemoteFile, download
from framelink_gui.curation.library.folders import cache_folder, fingerprint, locked, scratch_folder

if TYPE_CHECKING:
    from engine.vectors.encoder import Encoder

REPOSITORY = "sentence-transformers/LaBSE"
REVISION = "836121a0533e5664b21c7aacc5d22951f2b8b25b"
_FILES = {
    "config.json": (804, "b6bd83d561db8d2ccb7f44dafcd945e39bea16dc2819072ffb10adb45608b029"),
    "tokenizer.json": (
        9_621_556,
        "d09046654dc5151fc313613f16768b6ecc1e5e3bddbc9c8aca209a5f23fe3cd3",
    ),
    "2_Dense/model.safetensors": (
        2_362_528,
        "f866c945fa2147ce4940c8ead0b4b20af4217e0f4664bd35f41c2a0967c4fe77",
    ),
    "model.safetensors": (
        1_883_734_344,
        "77d8e1f2dbab6eb5d3c261ce9d3dbf1e3c69e02938c95f934f94f42c22dfa31f",
    ),
}
DOWNLOAD_SIZE = sum(size for size, _ in _FILES.values())
_LABSE_FINGERPRINT = "bb071d2cecab"
_CONVERTED_SIZE = 500 * 10**6


class EncoderNeeded(FrameLinkError):
    """New words need the encoder, and downloading it has not been allowed."""

    def __init__(self) -> None:
        self.size = DOWNLOAD_SIZE
        super().__init__(
            f"new words need the LaBSE encoder, a download of {self.size / 1e9:.1f} GB; "
            "add it under Resources, or run 'framelink resources install encoder'"
        )


@dataclass(frozen=True, slots=True)
class Model:
    name: str
    """Also the name of its vector space."""
    dimension: int
    source: Path | None = None
    """The user's folder; None for the model hub."""

    @property
    def folder(self) -> Path:
        """Where it is kept once converted."""
        return cache_folder() / "encoders" / self.name


LABSE = Model(f"labse-{REVISION[:8]}", 768)


def model_in(folder: Path) -> Model:
    """The sentence-transformers model in a folder. A copy of LaBSE is known for what it is."""
    if not folder.is_dir():
        raise InputError(folder, "the encoder's folder is not there")
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        if not (folder / name).is_file():
            raise InputError(folder, f"this is no encoder's folder: {name} is missing")
    weights = [folder / name for name in ("model.safetensors", "2_Dense/model.safetensors")]
    mark = fingerprint(filter(Path.exists, weights))
    if mark == _LABSE_FINGERPRINT:
        return Model(LABSE.name, LABSE.dimension, folder)
    dense = folder / "2_Dense/config.json"
    config, key = (
        (dense, "out_features") if dense.exists() else (folder / "config.json", "hidden_size")
    )
    try:
        return Model(f"encoder-{mark}", int(json.loads(config.read_bytes())[key]), folder)
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(config, f"this is no BERT model's configuration: no {key}") from error


def download_size() -> int:
    """The bytes that installing LaBSE would fetch."""
    return 0 if LABSE.folder.exists() or _copy_in_hub_cache() else DOWNLOAD_SIZE


def install_encoder(progress: Progress = SILENT, folder: Path | None = None) -> None:
    """Make LaBSE ready for offline work, from the model hub or from a copy in ``folder``."""
    model = LABSE if folder is None else model_in(folder)
    if folder is not None and model.name != LABSE.name:
        raise InputError(
            folder,
            f"this is not a complete copy of {REPOSITORY}. "
            "To rank with another model, choose it as a project's encoder (--encoder)",
        )
    ensure_installed(model, progress, may_download=True)


def load_encoder(model: Model, progress: Progress, *, may_download: bool) -> "Encoder":
    """Install the model if need be; a damaged installation is made anew."""
    from engine.vectors.encoder import Encoder

    ensure_installed(model, progress, may_download=may_download)
    progress.update("Loading the encoder")
    try:
        return Encoder(model.folder)
    except (OSError, RuntimeError, ValueError):
        progress.note(f"The encoder in {model.folder} was damaged and has to be installed again.")
    remove_encoder(model, progress)
    ensure_installed(model, progress, may_download=may_download)
    return Encoder(model.folder)


def remove_encoder(model: Model, progress: Progress = SILENT) -> None:
    remove_folder(model.folder, progress)


def remove_folder(folder: Path, progress: Progress) -> None:
    with locked(folder, progress), scratch_folder(folder) as scratch:
        if folder.exists():
            folder.rename(scratch / "removed")


def ensure_installed(model: Model, progress: Progress, *, may_download: bool) -> None:
    if model.folder.exists():
        return
    from engine.vectors.conversion import convert_encoder

    source = model.source or _copy_in_hub_cache()
    if source is None and not may_download:
        raise EncoderNeeded
    with locked(model.folder, progress), scratch_folder(model.folder) as scratch:
        if model.folder.exists():
            return
        converted = scratch / "converted"
        converted.mkdir()
        convert_encoder(source or _download(scratch / "original", progress), converted, progress)
        progress.check()
        converted.rename(model.folder)


def _copy_in_hub_cache() -> Path | None:
    """Another program on this machine may have fetched LaBSE already."""
    from huggingface_hub import try_to_load_from_cache

    found = [try_to_load_from_cache(REPOSITORY, name, revision=REVISION) for name in _FILES]
    return Path(str(found[0])).parent if all(isinstance(path, str) for path in found) else None


def _download(folder: Path, progress: Progress) -> Path:
    from huggingface_hub import hf_hub_url

    needed = DOWNLOAD_SIZE + _CONVERTED_SIZE
    if shutil.disk_usage(folder.parent).free < needed:
        raise InputError(cache_folder(), f"installing the encoder needs {needed / 1e9:.1f} GB free")
    progress.note(f"Downloading the LaBSE encoder, once: {DOWNLOAD_SIZE / 1e9:.1f} GB.")
    for name, (size, checksum) in _FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        remote = RemoteFile(hf_hub_url(REPOSITORY, name, revision=REVISION), size, checksum)
        download(remote, folder / name, "Downloading the encoder", progress)
    return folder
