"""``framelink link``"""

from pathlib import Path

import click

from engine.formats.case_frames.reading import ImportFilter
from engine.lexicon.settings import Settings
from framelink_gui.cli.import_options import filter_options
from framelink_gui.cli.options import (
    INPUT_FILE,
    OUTPUT_FILE,
    SettingsChange,
    language_option,
    settings_options,
)
from framelink_gui.cli.source_options import SourcesChange, source_options
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.cli.writing import WritingCommand
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking.linkers import link_file


@click.command("link", cls=WritingCommand)
@click.argument("file", type=INPUT_FILE)
@language_option()
@click.option("--output", required=True, type=OUTPUT_FILE, help="The JSON Lines file to write.")
@click.option(
    "--top",
    type=click.IntRange(min=1),
    default=10,
    show_default=True,
    metavar="N",
    help="Frames to write for each case frame, out of the candidates.",
)
@click.option(
    "--quick", is_flag=True, help="Skip the reader: several times as fast, and less accurate."
)
@settings_options
@source_options
@filter_options
def command(
    file: Path,
    language: str,
    output: Path,
    top: int,
    quick: bool,
    with_settings: SettingsChange,
    with_sources: SourcesChange,
    filters: ImportFilter,
) -> None:
    """Rank FrameNet frames for the case frames in FILE, without a project."""
    settings, sources = with_settings(Settings()), with_sources(Sources())
    with terminal_progress() as progress:
        count = link_file(
            file, output, language, settings, sources, filters, top, progress, read=not quick
        )
    click.echo(f"Ranked {counted(count, 'case frame')} into {output}", err=True)
