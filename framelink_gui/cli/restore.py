"""The ``restore`` command."""

from pathlib import Path

import click

from framelink_gui.cli.options import INPUT_FILE, OUTPUT_FILE
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.curation.safekeeping import restore, restore_newest


@click.command("restore")
@click.argument("project_file", metavar="PROJECT", type=OUTPUT_FILE)
@click.option(
    "--from", "backup", type=INPUT_FILE, help="[default: the newest sound routine backup]"
)
def command(project_file: Path, backup: Path | None) -> None:
    """Go back to a backup. The file that it replaces is kept among the backups."""
    with terminal_progress() as progress:
        if backup is None:
            backup, kept = restore_newest(project_file, progress)
        else:
            kept = restore(project_file, backup, progress)
    click.echo(f"Restored {project_file} from {backup}.")
    if kept:
        click.echo(f"The replaced file is {kept}; merging it brings back its later decisions.")
