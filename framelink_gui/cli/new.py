"""The ``new`` command."""

from pathlib import Path

import click

from engine.errors import FrameLinkError
from engine.formats.case_frames.reading import ImportFilter, read_case_frames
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
from framelink_gui.curation.library.reader import can_be_read
from framelink_gui.curation.library.sources import STARTER_FILE, Sources
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.senses.importing import create_project
from framelink_gui.curation.senses.intake import checked


@click.command("new")
@click.argument("project_file", metavar="PROJECT", type=OUTPUT_FILE)
@click.option("--starter", is_flag=True, help="Use the Japanese case frames that ship with it.")
@click.option(
    "--from", "source", type=INPUT_FILE, help="Case frames: JSON Lines, KCF XML, CSV, TSV or xlsx."
)
@language_option(required=False)
@click.option("--no-rank", is_flag=True, help="Leave ranking to the window or to `rank`.")
@filter_options
@settings_options
@source_options
def command(
    project_file: Path,
    starter: bool,
    source: Path | None,
    language: str | None,
    no_rank: bool,
    filters: ImportFilter,
    with_settings: SettingsChange,
    with_sources: SourcesChange,
) -> None:
    """Create a project and rank it. An existing file is never overwritten."""
    if starter == (source is not None):
        raise click.UsageError("give either --starter or --from FILE")
    if source and not language:
        raise click.UsageError("--from needs --language, such as --language ja")
    if starter and language not in (None, "ja"):
        raise click.UsageError("the starter case frames are Japanese")
    language, settings, sources = (
        language or "ja",
        with_settings(Settings()),
        with_sources(Sources()),
    )
    with terminal_progress() as progress:
        case_frames = read_case_frames(source or STARTER_FILE, language, filters, progress)
        if source:
            case_frames = checked(case_frames, language, progress)
        imported = create_project(project_file, case_frames, language, settings, sources, progress)
        if not no_rank:
            with open_project(project_file) as project:
                try:
                    rank_project(project, progress)
                except FrameLinkError as error:
                    raise FrameLinkError(
                        f"{error}\n{project_file} was created; `framelink rank` resumes its ranking"
                    ) from error
    click.echo(f"Created {project_file} with {counted(imported.added, 'case frame')}.")
    if not no_rank and source and can_be_read(sources):
        click.echo("The window, or `framelink rank`, refines the ranking by reading.", err=True)
