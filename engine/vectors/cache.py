"""The lasting cache of encoded words: one SQLite file for each encoder."""

import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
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
                marks = ",".join("?" * len(some))
                query = f"SELECT word, code, checksum FROM vectors WHERE word IN ({marks})"
                for word, code, checksum in connection.execute(query, some):
                    if isinstance(code, bytes) and checksum == _checksum(str(word), code):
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


def _checksum(word: str, code: bytes) -> int:
    return zlib.crc32(code, zlib.crc32(word.encode()))
