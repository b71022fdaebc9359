"""The ``add`` command."""

from pathlib import Path

import click

from engine.formats.case_frames.reading import ImportFilter, read_case_frames
from framelink_gui.cli.import_options import filter_options
from framelink_gui.cli.options import INPUT_FILE, project_argument
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.curation.lexicon.earlier import add_lexicon
from framelink_gui.curation.project import default_annotator, open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.senses.importing import add_case_frames
from framelink_gui.curation.senses.intake import checked
from framelink_gui.curation.sentences.corpus import attach_corpus
from framelink_gui.curation.sentences.starter_corpora import attach_starter_corpora

_FILE_OR_FOLDER = click.Path(exists=True, path_type=Path)


@click.command("add")
@project_argument
@click.option("--from", "source", type=INPUT_FILE, help="More case frames.")
@click.option(
    "--sentences",
    "corpora",
    metavar="CORPUS",
    type=_FILE_OR_FOLDER,
    multiple=True,
    help="Attach a corpus's sentences; counts stay as they are. Repeat it for several.",
)
@click.option(
    "--starter-sentences",
    is_flag=True,
    help="Attach NLTK's JEITA and KNB corpora, from its copy or a 25 MB download.",
)
@click.option(
    "--lexicon",
    metavar="FILE",
    type=_FILE_OR_FOLDER,
    help="Earlier work as hints: a table of lemmas with frames, or a FrameNet release.",
)
@click.option("--annotator", metavar="NAME", help="Who added the lexicon. [default: your login]")
@click.option("--no-rank", is_flag=True, help="Leave ranking to the window or to `rank`.")
@filter_options
def command(
    project_file: Path,
    source: Path | None,
    corpora: tuple[Path, ...],
    starter_sentences: bool,
    lexicon: Path | None,
    annotator: str | None,
    no_rank: bool,
    filters: ImportFilter,
) -> None:
    """Import case frames, sentences or an earlier lexicon, and rank.

    Case frames are matched to each verb's senses by content, so verdicts stay with their senses.
    """
    if not (source or corpora or starter_sentences or lexicon):
        raise click.UsageError("Say what to add, with --from, --sentences or --lexicon.")
    reports: list[object] = []
    try:
        with open_project(project_file) as project, terminal_progress() as progress:
            if source:
                read = read_case_frames(source, project.language, filters, progress)
                case_frames = checked(read, project.language, progress)
                reports.append(add_case_frames(project, case_frames, progress))
            if corpora:
                reports.append(attach_corpus(project, corpora, progress))
            if starter_sentences:
                reports.append(attach_starter_corpora(project, progress))
            if lexicon:
                reports.append(
                    add_lexicon(project, lexicon, annotator or default_annotator(), progress)
                )
            if not no_rank:
                rank_project(project, progress)
    finally:  # what was added stays, even if a later part fails
        for report in reports:
            click.echo(f"{str(report).rstrip('.')}.")
