"""``framelink convert``."""

from pathlib import Path

import click

from engine.formats.case_frames.jsonl import write_case_frames
from engine.formats.case_frames.reading import ImportFilter, read_case_frames
from engine.progress import Progress
from framelink_gui.cli.import_options import filter_options
from framelink_gui.cli.options import INPUT_FILE, OUTPUT_FILE, language_option
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.cli.writing import WritingCommand

_SQLITE_MAGIC = b"SQLite format 3\0"


@click.command("convert", cls=WritingCommand)
@click.argument("file", type=INPUT_FILE)
@click.option("--output", required=True, type=OUTPUT_FILE, help="The JSON Lines file to write.")
@language_option(required=False)
@filter_options
def command(file: Path, output: Path, language: str | None, filters: ImportFilter) -> None:
    """Convert case frames to FrameLink's JSON Lines.

    FILE is KCF XML, a CSV, TSV or xlsx table, or JSON Lines, plain or compressed. With --language,
    you are told if it has none of the cases that the language aligns. If FILE is a project, its
    live senses are written, as repaired and with their sentences.
    """
    with terminal_progress() as progress:
        if _is_database(file):
            count = _convert_project(file, output, filters, progress)
        else:
            count = write_case_frames(output, read_case_frames(file, language, filters, progress))
        progress.note(f"Wrote {counted(count, 'case frame')} to {output}")


def _is_database(path: Path) -> bool:
    if not path.is_file():  # a pipe cannot be read twice
        return False
    with path.open("rb") as file:
        return file.read(len(_SQLITE_MAGIC)) == _SQLITE_MAGIC


def _convert_project(path: Path, output: Path, filters: ImportFilter, progress: Progress) -> int:
    # Imported late: SQLAlchemy would double the start-up time for any other file.
    from framelink_gui.curation import safekeeping
    from framelink_gui.curation.project import open_project
    from framelink_gui.curation.reviewing.browsing import all_case_frames

    with open_project(path, read_only=True) as project:
        safekeeping.verify(project, progress)
        senses = all_case_frames(project, progress, with_sentences=True)
        return write_case_frames(output, filters.apply(senses))
