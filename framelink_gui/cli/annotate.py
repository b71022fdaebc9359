"""``framelink annotate``."""

from pathlib import Path

import click

from framelink_gui.cli.options import INPUT_FILE, OUTPUT_FILE, project_argument
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.cli.writing import WritingCommand
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.sentences.annotation import annotate_corpora


@click.command("annotate", cls=WritingCommand)
@project_argument
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=INPUT_FILE)
@click.option("--output", required=True, type=OUTPUT_FILE, help="The JSON Lines file to write.")
@click.option(
    "--proposals",
    is_flag=True,
    help='Where no link is approved, label each sentence by reading it, marked "proposed".',
)
def command(project_file: Path, inputs: tuple[Path, ...], output: Path, proposals: bool) -> None:
    """Label sentences with frames and FEs.

    For each verb, choose its case frame and write what that case frame's approved link gives.
    Each INPUT is CoNLL-U, KNP output or plain text.
    """
    with terminal_progress() as progress, open_project(project_file, read_only=True) as project:
        done = annotate_corpora(project, inputs, output, progress, proposals=proposals)
        checked = f"{done.checked:,} as people checked them, " if done.checked else ""
        proposed = f"{done.proposed:,} from proposals, " if proposals else ""
        progress.note(
            f"Wrote {output}. Verbs: {done.approved:,} labelled from approved links, {checked}"
            f"{proposed}{done.unlinked:,} with no link, {done.unknown:,} not in the project"
        )
        totals = browsing.totals(project)
        if proposals and totals.ranked < totals.total:
            progress.note("The project is not fully ranked; 'framelink rank' finishes it")
        elif done.unlinked and not done.approved and not proposals:
            progress.note("Approve links in the window first, or add --proposals")
