"""The ``export`` command."""

from pathlib import Path

import click

from engine.lexicon.link import Verdict
from framelink_gui.cli.options import OUTPUT_FILE, NumberRange, project_argument
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.cli.writing import WritingCommand
from framelink_gui.curation.exports.exporting import export_links
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing.browsing import Query, annotators
from framelink_gui.curation.reviewing.checking import spelt


@click.command("export", cls=WritingCommand)
@project_argument
@click.argument("output", metavar="OUT", type=OUTPUT_FILE)
@click.option(
    "--verdict",
    "verdicts",
    type=click.Choice([*map(str, Verdict), "all"], case_sensitive=False),
    multiple=True,
    help="Repeat it for several. [default: approved; in SSSOM also rejected and no-frame]",
)
@click.option("--frame", metavar="NAME", help="Only case frames linked to this frame.")
@click.option("--annotator", metavar="NAME", help="Only links that this person decided.")
@click.option("--search", metavar="TEXT", default="", help="Only case frames that match.")
@click.option(
    "--min-confidence",
    type=NumberRange(0, 1),
    default=0.0,
    metavar="X",
    help="Only links in which the ranker has this confidence.",
)
def command(
    project_file: Path,
    output: Path,
    verdicts: tuple[str, ...],
    frame: str | None,
    annotator: str | None,
    search: str,
    min_confidence: float,
) -> None:
    """Write links as .csv, .json, .sssom.tsv or .zip (FrameNet LU XML), by OUT's extension."""
    chosen = set(Verdict) if "all" in verdicts else set(map(Verdict, verdicts))
    with open_project(project_file, read_only=True) as project, terminal_progress() as progress:
        query = Query(
            text=search,
            frame=frame and spelt(frame, project.framenet.positions, "FrameNet has no frame"),
            annotator=annotator and spelt(annotator, annotators(project), "no annotator is called"),
            min_confidence=min_confidence,
        )
        exported = export_links(project, output, chosen, query, progress)
    click.echo(f"Wrote {counted(exported.links, 'link')} to {output}.")
    if exported.conflicts:
        click.echo(f"Left out {exported.conflicts:,} on which annotators disagree.")
    if exported.inexpressible:
        click.echo(f"Left out {exported.inexpressible:,} whose verdict this format cannot state.")
