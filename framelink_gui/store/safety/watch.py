"""Noticing that an open project file is no longer the one that we last wrote.

Every commit leaves a random stamp in the file's header. Times and sizes would not do: sync tools
preserve some and touch others.
"""

import os
import secrets
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

_STAMP_OFFSET = 60
"""Of SQLite's ``user_version``, on the page that every commit rewrites anyway."""


class FileWatch:
    """Any thread may ask it."""

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        # Closing any descriptor of a file drops the process's locks on it, so this one stays open.
        self._file = path.open("rb", buffering=0)
        self._looking = threading.Lock()
        self._stamps = [_stamp(self._file)]

    def displacement(self) -> str | None:
        """What has been done to the file, if anything."""
        if self.is_overwritten():
            return "overwritten"
        try:
            same = os.path.samestat(os.fstat(self._file.fileno()), self._path.stat())
        except (FileNotFoundError, NotADirectoryError):
            return "moved or deleted"
        return None if same else "moved or replaced"

    def is_overwritten(self) -> bool:
        with self._looking:
            return _stamp(self._file) not in self._stamps

    def has_twin(self) -> bool:
        """Whether the file that has replaced ours holds the very state that we last wrote."""
        with suppress(OSError), self._path.open("rb") as other:
            size = os.fstat(self._file.fileno()).st_size
            return _stamp(other) in self._stamps and self._path.stat().st_size == size
        return False

    def next_stamp(self) -> int:
        """Until ``committed``, the file may bear either this or the stamp before."""
        with self._looking:
            self._stamps.append(secrets.randbits(31))
            return self._stamps[-1]

    def committed(self) -> None:
        with self._looking:
            del self._stamps[:-1]

    def close(self) -> None:
        self._file.close()


def _stamp(file: IO[bytes]) -> int:
    file.seek(_STAMP_OFFSET)
    header = file.read(4)
    return int.from_bytes(header) if header else -1
