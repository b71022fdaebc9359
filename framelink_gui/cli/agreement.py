"""The ``agreement`` command."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from framelink_gui.cli.options import project_argument
from framelink_gui.cli.terminal import counted, terminal_progress
from framelink_gui.curation.project import open_project
from framelink_gui.curation.teams.agreement import measure_agreement


def _figure(value: float | None) -> str:
    return "undefined" if value is None else f"{value:.3f}"


@click.command("agreement")
@project_argument
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(project_file: Path, as_json: bool) -> None:
    """Measure agreement on frames, roles and match: Krippendorff's alpha and Cohen's kappa."""
    with open_project(project_file, read_only=True) as project, terminal_progress() as progress:
        team = measure_agreement(project, progress)
    if as_json:
        click.echo(json.dumps(asdict(team), ensure_ascii=False))
        return
    if not team.frames.items:
        click.echo("No case frame has verdicts from two annotators. Merge their packets first.")
        return
    parts = {"Frames": team.frames, "Roles": team.roles, "Kinds of match": team.matches}
    for name, agreement in parts.items():
        items = counted(agreement.items, "item")
        click.echo(f"{name}: alpha {_figure(agreement.alpha)} over {items}")
        for pair in agreement.pairs:
            click.echo(
                f"  {' and '.join(pair.annotators)}: kappa {_figure(pair.kappa)}, "
                f"{pair.observed:.0%} the same over {counted(pair.items, 'item')}"
            )
