"""``framelink induce``."""

from pathlib import Path

import click

from engine.formats.case_frames.jsonl import write_case_frames
from engine.formats.case_frames.reading import ImportFilter
from engine.formats.files.atomic import replacing
from framelink_gui.cli.import_options import filter_options
from framelink_gui.cli.options import INPUT_FILE, OUTPUT_FILE, language_option
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.cli.writing import WritingCommand
from framelink_gui.curation.senses.induction import induce_case_frames


@click.command("induce", cls=WritingCommand)
@click.argument("corpora", metavar="CORPUS...", nargs=-1, required=True, type=INPUT_FILE)
@language_option()
@click.option("--output", required=True, type=OUTPUT_FILE, help="The JSON Lines file to write.")
@click.option(
    "--use-encoder",
    is_flag=True,
    help="Compare fillers with the encoder too: cleaner senses, but slower.",
)
@filter_options
def command(
    corpora: tuple[Path, ...], language: str, output: Path, use_encoder: bool, filters: ImportFilter
) -> None:
    """Build case frames from a corpus.

    Each CORPUS is CoNLL-U in any language or, for Japanese, KNP output or raw text; plain or
    compressed. The uses of each verb are divided into senses, each with a few example sentences.
    """
    # Entered first, so that an output that cannot be written fails before the long work.
    with terminal_progress() as progress, replacing(output) as scratch:
        induced = induce_case_frames(corpora, language, progress, use_encoder=use_encoder)
        case_frames = list(filters.apply(induced))
        write_case_frames(scratch, case_frames)
    count, verbs = len(case_frames), len({case_frame.predicate for case_frame in case_frames})
    click.echo(
        f"Wrote {counted(count, 'case frame')} of {counted(verbs, 'verb')} to {output}", err=True
    )
