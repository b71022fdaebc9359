"""The ``merge`` command."""

from pathlib import Path

import click

from framelink_gui.cli.options import INPUT_FILE, project_argument
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.cli.waiting import say_what_waits
from framelink_gui.curation.project import open_project
from framelink_gui.curation.teams.merging import merge_projects


@click.command("merge")
@project_argument
@click.argument("others", metavar="OTHER...", type=INPUT_FILE, nargs=-1, required=True)
def command(project_file: Path, others: tuple[Path, ...]) -> None:
    """Add other project files' decisions, edits and senses to PROJECT."""
    with open_project(project_file) as project, terminal_progress() as progress:
        merged = merge_projects(project, others, progress)
    entries = counted(merged.entries, "log entry", "log entries")
    click.echo(f"Added {entries} and {counted(merged.case_frames, 'case frame')}.")
    if merged.matched:
        click.echo(f"Matched {counted(merged.matched, 'sense')} by content, or by an edit.")
    say_what_waits(merged.check_again, merged.conflicts)
