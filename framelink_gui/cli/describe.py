"""The ``describe`` command."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from framelink_gui.cli.options import project_argument
from framelink_gui.curation.exports.details import details_of, set_details
from framelink_gui.curation.project import default_annotator, open_project


@click.command("describe")
@project_argument
@click.option("--title", metavar="TEXT", help="The lexicon's title.")
@click.option("--author", "authors", metavar="NAME", multiple=True, help="Repeat it for several.")
@click.option("--licence", "--license", metavar="TEXT", help="Such as 'CC BY 4.0', or an address.")
@click.option(
    "--annotator", metavar="NAME", default=default_annotator, help="Who makes the change."
)
def command(project_file: Path, annotator: str, **options: Any) -> None:
    """Show or set the title, authors and licence that every export carries.

    What is not given stays as it is, and an empty value clears it.
    """
    given = {name: value for name, value in options.items() if value not in (None, ())}
    with open_project(project_file, read_only=not given) as project:
        if given:
            set_details(project, replace(details_of(project), **given), annotator)
        details = details_of(project)
    click.echo(f"Title: {details.title or 'none'}")
    click.echo(f"Authors: {'; '.join(details.authors) or 'none'}")
    click.echo(f"Licence: {details.licence or 'none'}")
