"""``framelink resources``: what is installed, and adding or removing it."""

from pathlib import Path

import click

from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.curation.library import inventory
from framelink_gui.curation.library.inventory import INSTALLABLE, REMOVABLE, Kind, Resource
from framelink_gui.curation.library.sources import CREDITS

_CONTENTS = {
    Kind.FRAMENET: "FrameNet 1.7 frames, counts and vectors",
    Kind.STARTER: "Japanese starter case frames",
    Kind.DICTIONARY: "JMdict's verbs, with English glosses",
    Kind.TEXTS: "FrameNet definitions and examples",
    Kind.ENCODER: "LaBSE encoder",
    Kind.PARSERS: "spaCy's models, for plain text",
    Kind.CACHE: "Vectors and digests made from your files",
}


@click.group("resources", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List, install or remove FrameNet's texts and the encoder."""
    if context.invoked_subcommand is None:
        context.invoke(list_resources)


@command.command("list")
def list_resources() -> None:
    """Show what is installed, with its size and licence."""
    for kind, resource in inventory.inventory().items():
        row = f"{kind:<10}{_CONTENTS[kind]:<42}{_state(resource):<35}{resource.licence}"
        click.echo(row.rstrip())
    click.echo(f"Credits and licences: {CREDITS}")


@command.command()
@click.argument("name", type=click.Choice([*map(str, INSTALLABLE), "all"], case_sensitive=False))
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, path_type=Path),
    help="Your own copy: FrameNet's folder or zip, or LaBSE's folder.",
)
def install(name: str, source: Path | None) -> None:
    """Install the texts or the encoder; 'all' prepares this computer for offline work."""
    if name == "all" and source is not None:
        raise click.UsageError("--from goes with either 'texts' or 'encoder'")
    for kind in INSTALLABLE if name == "all" else [Kind(name)]:
        with terminal_progress() as progress:
            inventory.install(kind, progress, source)
        click.echo(f"{_CONTENTS[kind]}: {_state(inventory.inventory()[kind])}")


@command.command()
@click.argument("name", type=click.Choice([*map(str, REMOVABLE)], case_sensitive=False))
def remove(name: str) -> None:
    """Free the space that a resource takes. Projects are not touched."""
    with terminal_progress() as progress:
        inventory.remove(Kind(name), progress)
    click.echo(f"{_CONTENTS[Kind(name)]}: removed")


def _state(resource: Resource) -> str:
    size = f"{resource.size / 1e6:,.1f} MB"
    if resource.kind in (Kind.PARSERS, Kind.CACHE):
        return size
    if resource.installed:
        return f"installed, {size}"
    if resource.download:
        return f"not installed, {resource.download / 1e6:,.0f} MB download"
    return "not installed, local copy found"
