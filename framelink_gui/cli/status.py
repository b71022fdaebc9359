"""The ``status`` command."""

from pathlib import Path

import click

from framelink_gui.cli.options import project_argument
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing.browsing import annotators, totals


@click.command("status")
@project_argument
def command(project_file: Path) -> None:
    """Show a project's settings and how much of it is ranked and decided."""
    with open_project(project_file, read_only=True) as project:
        counted, settings = totals(project), project.settings
        lines = {
            "language": project.language,
            "FrameNet": project.release,
            "settings": f"--method {settings.method} --elements {settings.elements} "
            f"--lambda {settings.lambda_} --candidates {settings.candidates}",
            "case frames": f"{counted.total:,}",
            "ranked": f"{counted.ranked:,}",
            **{str(status): f"{number:,}" for status, number in counted.counts.items()},
            "annotators": ", ".join(annotators(project)) or "none yet",
        }
    for name, value in lines.items():
        click.echo(f"{name:<12} {value}")
