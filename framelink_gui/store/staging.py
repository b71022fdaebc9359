"""A scratch database that holds an import until all of it has been read, and sorts it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import gettempdir

from engine.lexicon.case_frame import CaseFrame
from framelink_gui.store.case_frames import NewRow, rarity
from framelink_gui.store.database import connect, plain_failures
from framelink_gui.store.packing import pack_case_frame


@contextmanager
def staged(
    case_frames: Iterable[CaseFrame], terms_of: Callable[[CaseFrame], str]
) -> Iterator[tuple[int, Iterator[NewRow]]]:
    """Yield how many case frames there are, and their rows in the order to insert them."""
    top_uses: dict[str, float] = {}

    def values() -> Iterator[tuple[str, str, float, bytes, str]]:
        for case_frame in case_frames:
            verb, uses = case_frame.predicate, case_frame.uses
            top_uses[verb] = max(uses, top_uses.get(verb, 0))
            yield case_frame.id, verb, uses, pack_case_frame(case_frame), terms_of(case_frame)

    with plain_failures(Path(gettempdir())), closing(connect(None)) as scratch:
        scratch.executescript(
            "PRAGMA journal_mode=OFF; PRAGMA cache_size=-65536; BEGIN;"
            "CREATE TABLE row (id, predicate, uses, body, terms);"
            "CREATE INDEX row_by_verb ON row (predicate, uses DESC)"
        )
        size = scratch.executemany("INSERT INTO row VALUES (?, ?, ?, ?, ?)", values()).rowcount

        def rows() -> Iterator[NewRow]:
            for verb in sorted(top_uses, key=lambda verb: (-top_uses[verb], verb)):
                query = "SELECT * FROM row WHERE predicate = ? ORDER BY uses DESC"
                for row in scratch.execute(query, (verb,)).fetchall():
                    yield NewRow._make((*row, rarity(top_uses[verb])))

        yield size, rows()
