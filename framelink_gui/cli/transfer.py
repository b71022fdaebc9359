"""``framelink transfer``: PropBank roles for another language, learnt from English."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from framelink_gui.cli.options import INPUT_FILE, OUTPUT_FILE
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.cli.writing import WritingCommand

if TYPE_CHECKING:
    from framelink_gui.curation.evaluation.transfer import Score


class _SeveralTests(WritingCommand):
    """Reads ``--test A B`` as ``--test A --test B``, which click cannot declare."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spelled_out: list[str] = []
        listing = False
        for argument in args:
            if argument.startswith("-"):
                listing = argument.partition("=")[0] == "--test"
            elif listing and spelled_out[-1] != "--test":
                spelled_out.append("--test")
            spelled_out.append(argument)
        return super().parse_args(ctx, spelled_out)


@click.command("transfer", cls=_SeveralTests)
@click.option("--train", type=INPUT_FILE, required=True, help="English sentences with roles.")
@click.option(
    "--parallel",
    type=INPUT_FILE,
    nargs=2,
    required=True,
    metavar="ENGLISH TARGET",
    help="Parsed sentences and their translations, paired by sent_id or by position.",
)
@click.option(
    "--test",
    "tests",
    type=INPUT_FILE,
    multiple=True,
    required=True,
    metavar="FILE...",
    help="Target-language sentences to label and score.",
)
@click.option(
    "--method",
    type=click.Choice(["frp", "ap", "dt"], case_sensitive=False),
    default="frp",
    show_default=True,
    help="Feature representation projection, annotation projection or direct transfer.",
)
@click.option(
    "--pairs",
    type=click.IntRange(min=1),
    metavar="N",
    help="Paired arguments for frp and ap. [default: all that are found]",
)
@click.option("--no-relations", is_flag=True, help="For dt: ignore dependency relations.")
@click.option(
    "--alignments", type=INPUT_FILE, help="Your own word links (0-0 1-2), a line a sentence pair."
)
@click.option("--english-vectors", type=INPUT_FILE, help="A .vec file. [default: trained]")
@click.option("--vectors", type=INPUT_FILE, help="The target's .vec file. [default: trained]")
@click.option(
    "--use-encoder",
    is_flag=True,
    help="Represent arguments by the encoder's token vectors, in place of word vectors.",
)
@click.option(
    "--output",
    type=OUTPUT_FILE,
    help="Write the predicted roles as CoNLL-U Plus. The test files then need no roles.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(
    train: Path,
    parallel: tuple[Path, Path],
    tests: tuple[Path, ...],
    method: str,
    pairs: int | None,
    no_relations: bool,
    alignments: Path | None,
    english_vectors: Path | None,
    vectors: Path | None,
    use_encoder: bool,
    output: Path | None,
    as_json: bool,
) -> None:
    """Label another language's PropBank roles with a model trained on English.

    Files may be CoNLL-2009, Universal Propositions or CoNLL-U, plain or compressed.
    """
    if no_relations and method != "dt":
        raise click.UsageError("--no-relations applies only to --method dt")
    from framelink_gui.curation.evaluation.transfer import TransferFiles, transfer_roles

    files = TransferFiles(
        train, *parallel, tests, alignments, english_vectors, vectors, use_encoder
    )
    with terminal_progress() as progress:
        outcome = transfer_roles(
            files, method, pairs, relations=not no_relations, output=output, progress=progress
        )
    by_file = list(zip(tests, outcome.by_file, strict=True))
    if as_json:
        each = [{"file": str(path), **_figures(score)} for path, score in by_file]
        summary = {"method": method, **_figures(outcome.score), "pairs": outcome.pairs}
        click.echo(json.dumps({**summary, "files": each}))
        return
    fitted = f" with {outcome.pairs:,} pairs" if outcome.pairs else ""
    click.echo(f"{method.upper()}{fitted}: {_sentence(outcome.score)}")
    if len(by_file) > 1:
        for path, score in by_file:
            click.echo(f"  {path}: {_sentence(score)}")


def _figures(score: "Score") -> dict[str, Any]:
    return {"accuracy": score.accuracy, "instances": score.instances}


def _sentence(score: "Score") -> str:
    if score.accuracy is None:
        return "labelled; there are no gold roles to score against"
    return f"{score.accuracy:.1%} of {score.instances:,} arguments have the right role"
