"""The ``rank`` command."""

from pathlib import Path

import click

from framelink_gui.cli.options import SettingsChange, project_argument, settings_options
from framelink_gui.cli.source_options import SourcesChange, source_options
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.curation.project import configure, open_project
from framelink_gui.curation.ranking.ranker import rank_project, refit, refit_due
from framelink_gui.curation.ranking.refining import refine_project
from framelink_gui.curation.reviewing.browsing import totals


@click.command("rank")
@project_argument
@click.option("--quick", is_flag=True, help="Stop before the second pass, which is the slow one.")
@settings_options
@source_options
def command(
    project_file: Path, quick: bool, with_settings: SettingsChange, with_sources: SourcesChange
) -> None:
    """Rank a project, learning from its decisions. Run it again to resume after Ctrl+C.

    A second pass then reads each case frame, and looks for those that mix senses.
    Settings that are not given stay as the project has them.
    """
    with open_project(project_file) as project, terminal_progress() as progress:
        configure(project, with_settings(project.settings), with_sources(project.sources), progress)
        if refit_due(project, after=1):
            refit(project, progress)
        rank_project(project, progress)
        if not quick:
            refine_project(project, progress)
        ranked = counted(totals(project).ranked, "case frame is", "case frames are")
    click.echo(f"{ranked} ranked by the {project.settings.method} method.")
