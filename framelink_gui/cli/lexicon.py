"""The ``lexicon`` command."""

from pathlib import Path

import click

from framelink_gui.cli.options import project_argument
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.curation.lexicon.earlier import remove_lexicon
from framelink_gui.curation.lexicon.missing import MissingUnit, missing_units
from framelink_gui.curation.project import default_annotator, open_project


@click.command("lexicon")
@project_argument
@click.option("--remove", metavar="NAME", help="Take out the hints that came from this file.")
@click.option("--annotator", metavar="NAME", default=default_annotator, help="Who removes them.")
def command(project_file: Path, remove: str | None, annotator: str) -> None:
    """List the LUs of earlier lexicons that have no sense yet.

    Each line has a lemma, a frame, how far the project is from it, and the lexicons that give it,
    with tabs between them. `framelink add --lexicon` adds a lexicon.
    """
    with open_project(project_file, read_only=not remove) as project:
        if remove:
            removed = counted(remove_lexicon(project, Path(remove).name, annotator), "hint")
            click.echo(f"Removed {removed}. `framelink rank` ranks without them.")
            return
        with terminal_progress() as progress:
            units = missing_units(project, progress)
    for unit in units:
        click.echo("\t".join((unit.lemma, unit.frame, _state(unit), ", ".join(unit.sources))))
    click.echo(f"{counted(len(units), 'known LU')} with no approved sense.", err=True)


def _state(unit: MissingUnit) -> str:
    if unit.proposed:
        return f"proposed for {unit.likeliest}"
    return (
        f"not linked in {counted(unit.senses, 'sense')}" if unit.senses else "verb not in project"
    )
