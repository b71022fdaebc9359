"""The ``framelink`` command group: finds commands and turns failures into one message."""

import importlib
import io
import sys
from typing import Any

import click

from engine.errors import FrameLinkError, describe

COMMANDS = [
    "new",
    "add",
    "rank",
    "decide",
    "export",
    "status",
    "split",
    "merge",
    "agreement",
    "backup",
    "restore",
    "link",
    "evaluate",
    "convert",
    "induce",
    "annotate",
    "transfer",
    "resources",
    "map-vectors",
]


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
