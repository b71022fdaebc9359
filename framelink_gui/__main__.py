"""The one entry point: the window, or a command."""

import gc
import os
import sys
from pathlib import Path

import click

from engine.errors import FrameLinkError
from framelink_gui.cli.group import COMMANDS, CommandGroup

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""Commands make millions of objects and few cycles. The window prefers short collections."""


@click.group(
    "framelink",
    cls=CommandGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="framelink")
@click.pass_context
def framelink(context: click.Context) -> None:
    """Link verb case frames to English FrameNet. With no command, open the window."""
    if context.invoked_subcommand is None:
        context.invoke(open_window)


@framelink.command("open", short_help="Open the window.")
@click.argument(
    "project_file",
    metavar="[PROJECT]",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    required=False,
)
def open_window(project_file: Path | None) -> None:
    """Open the window on PROJECT, else the last project, else a new starter project."""
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        raise FrameLinkError(
            "there is no display to open the window on. "
            "The command line works without one: see framelink --help"
        )
    try:
        from framelink_gui.ui.shell.application import run
    except ImportError as error:
        raise FrameLinkError(
            f"the window cannot start ({error}). In the FrameLink folder, "
            "'python3 packaging/bootstrap.py' installs or names the system libraries it needs"
        ) from error
    sys.exit(run(project_file))


def main() -> None:
    arguments = sys.argv[1:]
    # File managers start the program with only the file's name.
    if len(arguments) == 1 and arguments[0].lower().endswith(".framelink"):
        arguments.insert(0, "open")
    if arguments and arguments[0] in COMMANDS:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    framelink(arguments, prog_name="framelink")


if __name__ == "__main__":
    main()
