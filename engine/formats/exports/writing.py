"""Writing links in the format that the file's name asks for."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.errors import InputError
from engine.formats.exports.csv_links import write_csv
from engine.formats.exports.info import ExportInfo
from engine.formats.exports.json_links import write_json
from engine.formats.exports.lexical_units import write_lexicon
from engine.formats.exports.sssom import write_sssom
from engine.formats.files.atomic import replacing
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Link, Verdict

__all__ = ["EXPORT_FORMATS", "ExportFormat", "ExportInfo", "export_format", "write_links"]


class ExportFormat(NamedTuple):
    write: Callable[[Path, Sequence[Link], ExportInfo, FrameNet], None]
    verdicts: frozenset[Verdict]
    """Those that the format can express."""


EXPORT_FORMATS = {
    ".csv": ExportFormat(write_csv, frozenset(Verdict)),
    ".json": ExportFormat(write_json, frozenset(Verdict)),
    ".sssom.tsv": ExportFormat(write_sssom, frozenset(Verdict) - {Verdict.UNSURE}),
    ".zip": ExportFormat(write_lexicon, frozenset({Verdict.APPROVED})),
}


def export_format(path: Path) -> ExportFormat:
    for ending, found in EXPORT_FORMATS.items():
        if path.name.lower().endswith(ending):
            return found
    raise InputError(
        path, "an export's name must end in .csv, .json, .sssom.tsv or .zip (FrameNet LU XML)"
    )


def write_links(
    path: Path, links: Sequence[Link], provenance: ExportInfo, framenet: FrameNet
) -> int:
    """Replace ``path`` with the links whose verdict its format can express; say how many."""
    chosen = export_format(path)
    held = [link for link in links if link.verdict in chosen.verdicts]
    with replacing(path) as scratch:
        chosen.write(scratch, held, provenance, framenet)
    return len(held)
