"""Lists kept on disk, so that a corpus need not fit in memory."""

import pickle
import tempfile
from collections.abc import Iterator
from typing import Generic, Self, TypeVar

Item = TypeVar("Item")

_ITEMS_IN_MEMORY = 250


class Spool(Generic[Item]):
    """Append, then iterate. The file has no name, and vanishes with the process."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._batches = 0
        self._newest: list[Item] = []

    def append(self, item: Item) -> None:
        self._newest.append(item)
        if len(self._newest) == _ITEMS_IN_MEMORY:
            pickle.dump(self._newest, self._file, pickle.HIGHEST_PROTOCOL)
            self._batches, self._newest = self._batches + 1, []

    def __iter__(self) -> Iterator[Item]:
        self._file.seek(0)
        for _ in range(self._batches):
            yield from pickle.load(self._file)
        yield from self._newest

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._file.close()
