"""``framelink convert``."""

from pathlib import Path

import click

from engine.formats.case_frames.jsonl import write_case_frames
from engine.formats.case_frames.reading import ImportFilter, read_case_frames
from framelink_gui.cli.import_options import filter_options
from framelink_gui.cli.options import INPUT_FILE, OUTPUT_FILE, language_option
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.cli.writing import WritingCommand


@click.command("convert", cls=WritingCommand)
@click.argument("file", type=INPUT_FILE)
@click.option("--output", required=True, type=OUTPUT_FILE, help="The JSON Lines file to write.")
@language_option(required=False)
@filter_options
def command(file: Path, output: Path, language: str | None, filters: ImportFilter) -> None:
    """Convert case frames to FrameLink's JSON Lines.

    FILE is KCF XML, a CSV, TSV or xlsx table, or JSON Lines, plain or compressed. With --language,
    you are told if it has none of the cases that the language aligns.
    """
    with terminal_progress() as progress:
        count = write_case_frames(output, read_case_frames(file, language, filters, progress))
        progress.note(f"Wrote {counted(count, 'case frame')} to {output}")
