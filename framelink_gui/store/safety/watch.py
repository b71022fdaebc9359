"""Noticing that an open project file is no longer the one that we last wrote.

Every commit leaves a random stamp in the file's header. Times and sizes would not do: sync tools
preserve some and touch others.
"""

import os
import secrets
from pathlib import Path

_STAMP_OFFSET = 60
"""Of SQLite's ``user_version``, on the page that every commit rewrites anyway."""


class FileWatch:
    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        self._file = path.open("rb", buffering=0)
        self._stamps = [self._stamp()]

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
        return self._stamp() not in self._stamps

    def next_stamp(self) -> int:
        """Until ``committed``, the file may bear either this or the stamp before."""
        self._stamps.append(secrets.randbits(31))
        return self._stamps[-1]

    def committed(self) -> None:
        del self._stamps[:-1]

    def close(self) -> None:
        self._file.close()

    def _stamp(self) -> int:
        self._file.seek(_STAMP_OFFSET)
        header = self._file.read(4)
        return int.from_bytes(header) if header else -1
