"""The lasting cache of encoded words: one SQLite file for each encoder."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import accumulate, pairwise
from pathlib import Path

from engine.progress import SILENT, Progress

_WORDS_IN_A_QUERY = 2_000
_SECONDS_TO_WAIT_FOR_A_WRITER = 20
_FAULTS_OUTSIDE_THE_FILE = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY),
)


class VectorCache:
    """Shared by threads and processes. It only saves time, so no fault in it stops a job."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._noted: set[str] = set()

    def read(self, words: Sequence[str], progress: Progress = SILENT) -> dict[str, bytes]:
        """The quantised vectors of those words that the cache holds."""
        found = {}
        if not words or not self.path.exists():
            return {}
        ordered = sorted(words)  # neighbours share index pages
        with self._surviving_faults(progress), self._connection() as connection:
            for start in range(0, len(ordered), _WORDS_IN_A_QUERY):
                progress.check()
                some = ordered[start : start + _WORDS_IN_A_QUERY]
                for word, code, checksum in _rows(connection, some):
                    if checksum == _checksum(str(word), code):
                        found[word] = code
                    else:
                        self._note_damage(progress)
        return found

    def write(self, codes: Mapping[str, bytes], progress: Progress = SILENT) -> None:
        rows = [(word, code, _checksum(word, code)) for word, code in codes.items()]
        with self._surviving_faults(progress), self._connection() as connection, connection:
            connection.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", rows)

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, _SECONDS_TO_WAIT_FOR_A_WRITER)) as connection:
            connection.execute("PRAGMA synchronous = OFF")  # the checksums catch a power cut
            connection.execute(
                "CREATE TABLE IF NOT EXISTS vectors (word TEXT PRIMARY KEY, code, checksum)"
            )
            yield connection

    @contextmanager
    def _surviving_faults(self, progress: Progress) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if isinstance(error, OSError) or code in _FAULTS_OUTSIDE_THE_FILE:
                self._note(
                    f"The vector cache {self.path} cannot be used ({error}), "
                    "so words are encoded anew.",
                    progress,
                )
            else:
                self._note_damage(progress)
                with suppress(OSError):
                    self.path.unlink()

    def _note_damage(self, progress: Progress) -> None:
        self._note(
            f"The vector cache {self.path} was damaged and is being rebuilt; "
            "no project is affected.",
            progress,
        )

    def _note(self, fault: str, progress: Progress) -> None:
        if fault not in self._noted:
            self._noted.add(fault)
            progress.note(fault)


def _rows(connection: sqlite3.Connection, words: list[str]) -> Iterator[tuple[str, bytes, int]]:
    """Fetched as one row: Python gives up the GIL for each, and waits to get it back."""
    query = f"""
        SELECT json_group_array(word), json_group_array(CAST(checksum AS INTEGER)),
            json_group_array(length(code)), CAST(group_concat(code, '') AS BLOB)
        FROM vectors WHERE word IN ({",".join("?" * len(words))}) AND typeof(code) = 'blob'
    """
    *lists, joined = connection.execute(query, words).fetchone()
    found, checksums, sizes = map(json.loads, lists)
    codes = (joined[start:end] for start, end in pairwise(accumulate(sizes, initial=0)))
    return zip(found, codes, checksums, strict=True)


def _checksum(word: str, code: bytes) -> int:
    return zlib.crc32(code, zlib.crc32(word.encode()))
