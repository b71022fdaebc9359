"""Where resources are kept between runs, and how one is put there whole or not at all."""

import hashlib
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from filelock import FileLock

from engine.progress import Progress


def cache_folder() -> Path:
    """For what FrameLink can make or fetch again."""
    return platformdirs.user_cache_path("framelink", appauthor=False)


def data_folder() -> Path:
    return platformdirs.user_data_path("framelink", appauthor=False)


def size_on_disk(path: Path) -> int:
    return sum(file.stat().st_size for file in (path, *path.rglob("*")) if file.is_file())


def fingerprint(files: Iterable[Path]) -> str:
    """Tells large files apart, wherever they are kept, by their sizes and 64 samples of each."""
    digest = hashlib.sha256()
    for path in files:
        size = path.stat().st_size
        digest.update(str(size).encode())
        with path.open("rb") as file:
            for offset in range(0, size, max(size // 64, 2**16)):
                file.seek(offset)
                digest.update(file.read(2**16))
    return digest.hexdigest()[:12]


@contextmanager
def locked(target: Path, progress: Progress) -> Iterator[None]:
    """Keep other threads and processes from changing ``target``."""

    def gives_up() -> bool:
        progress.update("Waiting for another installation to finish")
        return False  # a cancel is raised by the update

    lock = FileLock(target.with_name(f".{target.name}.lock"))
    with lock.acquire(cancel_check=gives_up):
        yield


@contextmanager
def scratch_folder(target: Path) -> Iterator[Path]:
    """A folder beside the locked ``target``. What a killed run left there is cleared too."""
    scratch = target.with_name(f".{target.name}.part")
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
