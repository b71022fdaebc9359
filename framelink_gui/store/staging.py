"""A scratch database that holds an import until all of it has been read, and sorts it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from engine.lexicon.case_frame import CaseFrame
from engine.senses.arrivals import key_of, revision_of
from engine.senses.sense import Sense
from framelink_gui.store.case_frames import NewRow, Packed, packed, rarity
from framelink_gui.store.database import connect
from framelink_gui.store.failures import plain_failures


@contextmanager
def staged(
    case_frames: Iterable[CaseFrame], terms_of: Callable[[CaseFrame], str]
) -> Iterator[tuple[dict[str, int], Iterator[list[NewRow]]]]:
    """Yield how many case frames each verb has, and each verb's rows in the order to insert."""
    top_uses: dict[str, float] = {}
    sizes: dict[str, int] = {}

    def values() -> Iterator[tuple[Any, ...]]:
        for case_frame in case_frames:
            verb, revision = case_frame.verb, revision_of(case_frame)
            sense = packed(Sense(case_frame, (key_of(case_frame.id, revision),)), revision)
            top_uses[verb] = max(sense.uses, top_uses.get(verb, 0))
            sizes[verb] = sizes.get(verb, 0) + 1
            yield *sense, terms_of(case_frame), verb

    columns = ", ".join([*Packed._fields, "terms"])
    with plain_failures(Path(gettempdir())), closing(connect(None)) as scratch:
        scratch.executescript(
            "PRAGMA journal_mode=OFF; PRAGMA cache_size=-65536; BEGIN;"
            f"CREATE TABLE row ({columns}, verb)"
        )
        marks = ", ".join("?" * (len(Packed._fields) + 2))
        scratch.executemany(f"INSERT INTO row VALUES ({marks})", values())
        scratch.execute("CREATE INDEX row_by_verb ON row (verb, uses DESC)")

        def verbs() -> Iterator[list[NewRow]]:
            query = f"SELECT {columns} FROM row WHERE verb = ? ORDER BY uses DESC"
            for verb in sorted(top_uses, key=lambda verb: (-top_uses[verb], verb)):
                rows, place = scratch.execute(query, (verb,)), rarity(top_uses[verb])
                yield [NewRow(Packed._make(row[:-1]), row[-1], place) for row in rows]

        yield sizes, verbs()
