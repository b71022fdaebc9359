"""``framelink map-vectors``: align a language's word vectors to English ones."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from framelink_gui.cli.options import INPUT_FILE, OUTPUT_FILE
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.cli.writing import WritingCommand
from framelink_gui.curation.library.vectors import map_vectors


@click.command("map-vectors", cls=WritingCommand)
@click.argument("target", type=INPUT_FILE)
@click.argument("english", type=INPUT_FILE)
@click.option(
    "--dictionary", type=INPUT_FILE, required=True, help="Two columns: a word and its English."
)
@click.option("--output", type=OUTPUT_FILE, required=True, help="The mapped .vec file to write.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(target: Path, english: Path, dictionary: Path, output: Path, as_json: bool) -> None:
    """Map the .vec file TARGET into the space of the .vec file ENGLISH.

    Reports precision on held-out words. Rank with the result: --vectors OUTPUT ENGLISH.
    """
    with terminal_progress() as progress:
        report = map_vectors(target, english, dictionary, output, progress)
    if as_json:
        click.echo(json.dumps(asdict(report)))
        return
    click.echo(f"{report.usable_pairs:,} of {report.pairs:,} pairs have vectors on both sides.")
    scores = ", ".join(f"{share:.3f} at {k}" for k, share in report.precision.items())
    click.echo(f"Precision on {report.held_out_words:,} held-out words: {scores}.")
    click.echo(f"Wrote {output}.")
