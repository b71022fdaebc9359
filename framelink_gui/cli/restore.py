"""The ``restore`` command."""

from pathlib import Path

import click

from engine.errors import InputError
from framelink_gui.cli.options import INPUT_FILE, OUTPUT_FILE
from framelink_gui.curation.safekeeping import list_backups, restore


@click.command("restore")
@click.argument("project_file", metavar="PROJECT", type=OUTPUT_FILE)
@click.option("--from", "backup", type=INPUT_FILE, help="[default: the newest routine backup]")
def command(project_file: Path, backup: Path | None) -> None:
    """Go back to a backup. The file that it replaces is kept among the backups."""
    backup = backup or next((b.path for b in list_backups(project_file) if not b.reason), None)
    if backup is None:
        raise InputError(project_file, "there is no routine backup beside it; name one with --from")
    kept = restore(project_file, backup)
    click.echo(f"Restored {project_file} from {backup}.")
    if kept:
        click.echo(f"The replaced file is {kept}; merging it brings back its later decisions.")
