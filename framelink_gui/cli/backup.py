"""The ``backup`` command."""

from pathlib import Path

import click

from framelink_gui.cli.options import project_argument
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.curation.project import open_project
from framelink_gui.curation.safekeeping import back_up


@click.command("backup")
@project_argument
def command(project_file: Path) -> None:
    """Write a checked copy of a project into the backups folder beside it."""
    with open_project(project_file) as project, terminal_progress() as progress:
        path = back_up(project, progress)
    click.echo(path)
