"""The ``export`` command."""

from pathlib import Path

import click

from engine.lexicon.link import Match, Verdict
from framelink_gui.cli.options import OUTPUT_FILE, NumberRange, project_argument
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.cli.writing import WritingCommand
from framelink_gui.curation.exports.exporting import Exported, export_links
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing.browsing import Query, annotators
from framelink_gui.curation.reviewing.checking import spelt


@click.command("export", cls=WritingCommand)
@project_argument
@click.argument("output", metavar="OUT", type=OUTPUT_FILE)
@click.option(
    "--sentences",
    is_flag=True,
    help="Write the labelled sentences: .jsonl, .zip (a FrameNet release) or .xmi (for INCEpTION).",
)
@click.option("--checked-only", is_flag=True, help="Only sentences that a person has checked.")
@click.option(
    "--verdict",
    "verdicts",
    type=click.Choice([*map(str, Verdict), "all"], case_sensitive=False),
    multiple=True,
    help="Repeat it for several. [default: approved; in SSSOM also rejected and no-frame]",
)
@click.option("--frame", metavar="NAME", help="Only case frames linked to this frame.")
@click.option(
    "--match",
    type=click.Choice([*map(str, Match)], case_sensitive=False),
    help="Only approvals of this kind.",
)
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
    sentences: bool,
    checked_only: bool,
    verdicts: tuple[str, ...],
    frame: str | None,
    match: str | None,
    annotator: str | None,
    search: str,
    min_confidence: float,
) -> None:
    """Write the links, the labelled sentences or a web page.

    OUT's extension chooses the format: .csv, .json, .sssom.tsv, .zip (FrameNet LU XML), or .html
    (the lexicon as one page). `framelink describe` sets the title, authors and licence.
    """
    chosen = set(Verdict) if "all" in verdicts else set(map(Verdict, verdicts))
    with open_project(project_file, read_only=True) as project, terminal_progress() as progress:
        query = Query(
            text=search,
            frame=frame and spelt(frame, project.framenet.positions, "FrameNet has no frame"),
            annotator=annotator and spelt(annotator, annotators(project), "no annotator is called"),
            min_confidence=min_confidence,
            match=Match(match) if match else None,
        )
        exported = export_links(
            project, output, chosen, query, progress, sentences=sentences, checked_only=checked_only
        )
    _report(exported, sentences)


def _report(exported: Exported, sentences: bool) -> None:
    what = counted(exported.links, "link")
    if sentences:
        what = f"{counted(exported.sentences, 'sentence')} ({exported.checked:,} checked)"
    click.echo(f"Wrote {what} to {' and '.join(map(str, exported.files))}.")
    for count, why in (
        (exported.conflicts, "on which annotators disagree"),
        (exported.check_again, "waiting in Check again"),
        (exported.discarded, "discarded"),
        (exported.inexpressible, "whose verdict this format cannot state"),
        (exported.disputed, "of the sentences, which annotators labelled differently"),
    ):
        if count:
            click.echo(f"Left out {count:,} {why}.")
