"""Writing a publication in the format that the file's name asks for."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from engine.errors import InputError
from engine.formats.exports.corpus.json_lines import write_sentence_lines
from engine.formats.exports.corpus.uima_types import type_system_path, write_type_system
from engine.formats.exports.corpus.xmi import write_xmi
from engine.formats.exports.links.csv_file import write_csv
from engine.formats.exports.links.json_file import write_json
from engine.formats.exports.links.sssom import write_sssom
from engine.formats.exports.page.rendering import write_page
from engine.formats.exports.publication import Publication
from engine.formats.exports.release.archive import write_release
from engine.formats.files.atomic import replacing
from engine.lexicon.link import Verdict

APPROVED_ONLY = frozenset({Verdict.APPROVED})


class Content(Enum):
    LINKS = auto()
    EXAMPLES = auto()
    """Links, with their sentences as examples."""
    SENTENCES = auto()


class ExportFormat(NamedTuple):
    write: Callable[[Path, Publication], None]
    verdicts: frozenset[Verdict] = APPROVED_ONLY
    """Those that the format can express."""
    content: Content = Content.LINKS
    usual_verdicts: frozenset[Verdict] = APPROVED_ONLY


_DEFINITE = frozenset(Verdict) - {Verdict.UNSURE}
EXPORT_FORMATS = {
    ".csv": ExportFormat(write_csv, frozenset(Verdict)),
    ".json": ExportFormat(write_json, frozenset(Verdict)),
    ".sssom.tsv": ExportFormat(write_sssom, _DEFINITE, usual_verdicts=_DEFINITE),
    ".zip": ExportFormat(write_release, content=Content.EXAMPLES),
    ".html": ExportFormat(write_page, APPROVED_ONLY | {Verdict.NO_FRAME}, Content.EXAMPLES),
    ".jsonl": ExportFormat(write_sentence_lines, content=Content.SENTENCES),
    ".xmi": ExportFormat(write_xmi, content=Content.SENTENCES),
}


def export_format(path: Path, *, sentences: bool = False) -> ExportFormat:
    """The format that the name ends in, if it can hold what is asked for."""
    name = path.name.lower()
    found = next((each for ending, each in EXPORT_FORMATS.items() if name.endswith(ending)), None)
    if sentences and (found is None or found.content is Content.LINKS):
        raise InputError(
            path, "sentences are exported as .jsonl, .zip (a FrameNet release) or .xmi (UIMA)"
        )
    if found is None:
        raise InputError(
            path,
            "an export's name must end in .csv, .json, .sssom.tsv, .html or .zip (FrameNet LU XML)",
        )
    if found.content is Content.SENTENCES and not sentences:
        raise InputError(path, "this format holds sentences; add --sentences, or use .json or .csv")
    return found


def write_export(path: Path, publication: Publication) -> list[Path]:
    """Replace ``path``, and say which files were written. The format must express every link."""
    chosen, written = export_format(path, sentences=publication.full_text), [path]
    with replacing(path) as scratch:
        chosen.write(scratch, publication)
        if chosen.write is write_xmi:
            written.append(type_system_path(path))
            with replacing(written[-1]) as beside:
                write_type_system(beside)
    return written
