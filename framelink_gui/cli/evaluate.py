"""``framelink evaluate``"""

import json
from collections.abc import Callable
from pathlib import Path

import click

from engine.lexicon.settings import Settings
from framelink_gui.cli.evaluation_output import as_record, as_text
from framelink_gui.cli.options import INPUT_FILE, SettingsChange, language_option, settings_options
from framelink_gui.cli.source_options import source_options
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.curation.evaluation.scoring import evaluate_file
from framelink_gui.curation.library.sources import Sources


@click.command("evaluate")
@click.argument("case_frame_file", metavar="FILE", type=INPUT_FILE)
@click.option(
    "--gold",
    "gold_file",
    required=True,
    type=INPUT_FILE,
    metavar="GOLD.jsonl",
    help="The right frame and roles for each occurrence.",
)
@language_option()
@settings_options
@source_options
@click.option(
    "--cross-validate",
    is_flag=True,
    help="Score each fifth of the verbs with weights that have seen only the others' gold.",
)
@click.option(
    "--tables",
    is_flag=True,
    help="Compare the paper's settings with λ tuned, and give accuracy against λ.",
)
@click.option("--errors", is_flag=True, help="List the wrong frames and roles.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(
    case_frame_file: Path,
    gold_file: Path,
    language: str,
    with_settings: SettingsChange,
    with_sources: Callable[[Sources], Sources],
    cross_validate: bool,
    tables: bool,
    errors: bool,
    as_json: bool,
) -> None:
    """Measure recall at k and role accuracy for the case frames in FILE."""
    with terminal_progress() as progress:
        report = evaluate_file(
            case_frame_file,
            gold_file,
            language,
            with_settings(Settings()),
            with_sources(Sources()),
            progress,
            cross_validate=cross_validate,
            tables=tables,
        )
    if as_json:
        click.echo(json.dumps(as_record(report, errors=errors), ensure_ascii=False, indent=2))
    else:
        click.echo(as_text(report, errors=errors))
