"""The ``edit`` command."""

from pathlib import Path

import click

from engine.lexicon.standing import Status
from framelink_gui.cli.options import INPUT_FILE, project_argument
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.cli.waiting import say_what_waits
from framelink_gui.curation.library.sources import EncoderNeeded
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.reviewing.browsing import totals
from framelink_gui.curation.senses.edit_files import edit_from_file

_MOST_NAMED = 20


@click.command("edit")
@project_argument
@click.option("--from", "source", type=INPUT_FILE, required=True, help="Edits as JSON Lines.")
@click.option("--annotator", metavar="NAME", required=True, help="Who made the edits.")
@click.option("--no-rank", is_flag=True, help="Leave ranking to the window or to `rank`.")
def command(project_file: Path, source: Path, annotator: str, no_rank: bool) -> None:
    """Repair senses and define frames from a file: all of it, or none of it."""
    with open_project(project_file) as project, terminal_progress() as progress:
        applied = edit_from_file(project, source, annotator, progress)
        try:
            if not no_rank:
                rank_project(project, progress, may_download=False)
        except EncoderNeeded:
            progress.note("Ranking the changed senses needs the encoder: run `framelink rank`")
        counts = totals(project).counts
    click.echo(f"Made {counted(applied.records, 'edit')}.")
    senses = applied.senses
    for what, ids in {
        "Edited": senses.changed,
        "New": senses.added,
        "Joined": senses.removed,
    }.items():
        if ids:
            more = f" and {len(ids) - _MOST_NAMED:,} more" if len(ids) > _MOST_NAMED else ""
            click.echo(f"{what}: {', '.join(ids[:_MOST_NAMED])}{more}")
    say_what_waits(counts[Status.CHECK_AGAIN], counts[Status.CONFLICT])
