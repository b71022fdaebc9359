"""The ``add`` command."""

from pathlib import Path

import click

from engine.formats.case_frames.reading import ImportFilter, read_case_frames
from framelink_gui.cli.import_options import filter_options
from framelink_gui.cli.options import INPUT_FILE, project_argument
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.senses.importing import add_case_frames


@click.command("add")
@project_argument
@click.option("--from", "source", type=INPUT_FILE, required=True, help="More case frames.")
@click.option("--no-rank", is_flag=True, help="Leave ranking to the window or to `rank`.")
@filter_options
def command(project_file: Path, source: Path, no_rank: bool, filters: ImportFilter) -> None:
    """Import more case frames into a project and rank them. Decisions are kept."""
    with open_project(project_file) as project, terminal_progress() as progress:
        case_frames = read_case_frames(source, project.language, filters, progress)
        imported = add_case_frames(project, case_frames, progress)
        if not no_rank:
            rank_project(project, progress)
    click.echo(f"{imported}.")
