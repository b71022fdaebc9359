"""``framelink induce``."""

from pathlib import Path

import click

from engine.formats.case_frames.jsonl import write_case_frames
from engine.formats.case_frames.reading import ImportFilter
from engine.formats.files.atomic import replacing
from engine.induction.examples import SENTENCES_IN_A_SENSE
from framelink_gui.cli.import_options import filter_options
from framelink_gui.cli.options import OUTPUT_FILE, language_option
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.cli.writing import WritingCommand
from framelink_gui.curation.library.parsers import install_parser, installed_model
from framelink_gui.curation.senses.induction import induce_case_frames

FILE_OR_FOLDER = click.Path(exists=True, path_type=Path)


@click.command("induce", cls=WritingCommand)
@click.argument("corpora", metavar="CORPUS...", nargs=-1, required=True, type=FILE_OR_FOLDER)
@language_option()
@click.option("--output", required=True, type=OUTPUT_FILE, help="The JSON Lines file to write.")
@click.option(
    "--use-encoder/--no-encoder",
    default=None,
    help="An installed encoder reads up to 20,000 sentences to tell senses apart, which takes "
    "minutes. --use-encoder fetches it if need be, and compares fillers with it too.",
)
@click.option(
    "--sentences",
    "examples",
    type=click.IntRange(min=0),
    default=SENTENCES_IN_A_SENSE,
    show_default=True,
    metavar="N",
    help="How many sentences each sense keeps.",
)
@click.option(
    "--parser",
    type=FILE_OR_FOLDER,
    help="For plain text: a spaCy model's folder, or its wheel, which is then installed.",
)
@click.option(
    "--download-parser",
    is_flag=True,
    help="For plain text: fetch spaCy's small model for the language, if none is installed.",
)
@filter_options
def command(
    corpora: tuple[Path, ...],
    language: str,
    output: Path,
    use_encoder: bool | None,
    examples: int,
    parser: Path | None,
    download_parser: bool,
    filters: ImportFilter,
) -> None:
    """Build case frames from a corpus.

    Each CORPUS is CoNLL-U or plain text in any language or, for Japanese, KNP output or NLTK's
    JEITA or KNB archive; it may be compressed. The uses of each verb are divided into senses,
    each with a varied sample of its sentences.
    """
    # Entered first, so that an output that cannot be written fails before the long work.
    with terminal_progress() as progress, replacing(output) as scratch:
        if parser and parser.is_file():
            install_parser(language, progress, parser)
            parser = None
        elif download_parser and not parser and not installed_model(language):
            install_parser(language, progress)
        induced = induce_case_frames(
            corpora, language, progress, use_encoder=use_encoder, examples=examples, parser=parser
        )
        case_frames = list(filters.apply(induced))
        write_case_frames(scratch, case_frames)
    count, verbs = len(case_frames), len({case_frame.predicate for case_frame in case_frames})
    click.echo(
        f"Wrote {counted(count, 'case frame')} of {counted(verbs, 'verb')} to {output}", err=True
    )
