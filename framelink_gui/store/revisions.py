"""The content that verdicts were made on, kept so that a sense's drift can be seen."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from sqlalchemy import Connection, select

from engine.lexicon.case_frame import CaseFrame
from framelink_gui.store.batches import among
from framelink_gui.store.checksums import insert_sealed, sound
from framelink_gui.store.packing import pack_case_frame, unpack_case_frame
from framelink_gui.store.schema import revisions


def keep(connection: Connection, contents: Mapping[str, CaseFrame]) -> None:
    rows = (
        (revision, pack_case_frame(replace(content, id="", examples=())))
        for revision, content in contents.items()
    )
    insert_sealed(connection, revisions, rows, "IGNORE")


def read(connection: Connection, names: Iterable[str]) -> dict[str, CaseFrame]:
    rows = connection.execute(select(revisions).where(among(revisions.c.revision, names)))
    return {row.revision: unpack_case_frame(sound(row).body) for row in rows}
