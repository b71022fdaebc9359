"""The ``rescue`` command."""

from pathlib import Path

import click

from framelink_gui.cli.options import project_argument
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.curation.recovery.rescuing import rescue


@click.command("rescue")
@project_argument
def command(project_file: Path) -> None:
    """Rebuild a damaged project from all that is sound in it.

    The newest sound backup fills the gaps. The damaged file is kept among the backups.
    """
    with terminal_progress() as progress:
        rescued = rescue(project_file, progress)
    entries = counted(rescued.entries, "log entry", "log entries")
    click.echo(f"Rescued {project_file}: {entries} kept, {rescued.lost:,} lost.")
    if rescued.backup:
        click.echo(f"Gaps were filled from {rescued.backup}.")
    if rescued.harmed:
        click.echo(f"The damage touched these; look them over: {', '.join(rescued.harmed)}")
    click.echo(f"The damaged file is {rescued.kept}. Opening or 'framelink rank' ranks it anew.")
