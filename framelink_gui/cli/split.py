"""The ``split`` command."""

from pathlib import Path

import click

from framelink_gui.cli.options import NumberRange, project_argument
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.curation.project import open_project
from framelink_gui.curation.teams.packets import split_project


@click.command("split")
@project_argument
@click.option(
    "--packets", type=click.IntRange(min=2), required=True, metavar="N", help="One an annotator."
)
@click.option(
    "--overlap",
    type=NumberRange(0, 1),
    default=0.1,
    show_default=True,
    metavar="X",
    help="The share of verbs that every packet gets, for measuring agreement.",
)
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the packets. [default: the project's]",
)
def command(project_file: Path, packets: int, overlap: float, output: Path | None) -> None:
    """Divide a project by verb into packets, each a project file of its own."""
    with open_project(project_file, read_only=True) as project, terminal_progress() as progress:
        made = split_project(project, output or project_file.parent, packets, overlap, progress)
    for packet in made:
        click.echo(
            f"{packet.path}: {counted(packet.case_frames, 'case frame')} of "
            f"{counted(len(packet.verbs), 'verb')}, {packet.shared:,} of them in every packet"
        )
