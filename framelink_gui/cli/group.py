"""The ``framelink`` command group: finds commands and turns failures into one message."""

import importlib
import io
import sys
from typing import Any

import click

from engine.errors import FrameLinkError, describe

COMMANDS = {
    "new": "Create a project and rank it.",
    "add": "Import case frames, sentences or an earlier lexicon.",
    "rank": "Rank a project, learning from its decisions.",
    "decide": "Record a file of decisions.",
    "edit": "Repair senses and define frames from a file.",
    "export": "Write the links, the labelled sentences or a web page.",
    "describe": "Show or set a project's title, authors and licence.",
    "lexicon": "List the LUs of earlier lexicons that have no sense yet.",
    "status": "Show how much of a project is ranked and decided.",
    "split": "Divide a project by verb into packets.",
    "merge": "Add other project files' work to a project.",
    "agreement": "Measure how far annotators agree.",
    "backup": "Write a checked copy of a project.",
    "restore": "Go back to a backup.",
    "rescue": "Rebuild a damaged project from all that is sound in it.",
    "link": "Rank frames for case frames, without a project.",
    "evaluate": "Measure a ranker against gold links.",
    "convert": "Write case frames as JSON Lines.",
    "induce": "Build case frames from a corpus.",
    "annotate": "Label a corpus with frames and FEs.",
    "transfer": "Label PropBank roles with a model trained on English.",
    "resources": "List, install or remove FrameNet's texts and the encoder.",
    "map-vectors": "Map word vectors into an English space.",
}
"""Each command's line in ``--help``, kept here so that listing them imports none."""


class CommandGroup(click.Group):
    """Imports a command's module only when it is used, which keeps start-up quick."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        # Windows gives a redirected stream the local code page, which may lack Japanese or λ.
        if isinstance(sys.stdout, io.TextIOWrapper):
            encoding = None if sys.stdout.isatty() else "utf-8"
            sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
        return super().main(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*super().list_commands(ctx), *COMMANDS]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        own = {name: command.get_short_help_str() for name, command in self.commands.items()}
        with formatter.section("Commands"):
            formatter.write_dl(list((own | COMMANDS).items()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return super().get_command(ctx, cmd_name)
        return importlib.import_module(f"{__package__}.{cmd_name.replace('-', '_')}").command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when a pager closes the pipe
        except (FrameLinkError, OSError) as error:
            raise click.ClickException(describe(error)) from error
