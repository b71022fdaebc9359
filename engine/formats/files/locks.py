"""Locks between processes. The system frees one whose holder has crashed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock


@contextmanager
def sole_hold(lock_file: Path) -> Iterator[None]:
    """For users' folders, where no lock file should stay. Raises ``TimeoutError`` if it is held."""
    with FileLock(lock_file, blocking=False, thread_local=False):
        try:
            yield
        finally:
            with suppress(OSError):  # Windows refuses while it is held, and removes it on release
                lock_file.unlink()
