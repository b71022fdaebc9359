"""The ``decide`` command."""

from pathlib import Path

import click

from framelink_gui.cli.options import INPUT_FILE, project_argument
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.cli.waiting import say_what_waits
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing.decision_files import decide_from_file


@click.command("decide")
@project_argument
@click.option(
    "--from",
    "source",
    type=INPUT_FILE,
    required=True,
    help="Decisions as JSON Lines, or a CSV or JSON export.",
)
@click.option(
    "--annotator", metavar="NAME", required=True, help="Who decided, unless a record says so."
)
def command(project_file: Path, source: Path, annotator: str) -> None:
    """Record a file of decisions: all of it, or none of it."""
    with open_project(project_file) as project, terminal_progress() as progress:
        applied = decide_from_file(project, source, annotator, progress)
    known = f" The project held {applied.known:,} already." if applied.known else ""
    click.echo(f"Recorded {counted(applied.recorded, 'decision')}.{known}")
    if applied.matched or applied.added:
        click.echo(
            f"Matched {counted(applied.matched, 'sense')} by content, "
            f"and added {applied.added:,} that matched none."
        )
    say_what_waits(applied.check_again, applied.conflicts)
