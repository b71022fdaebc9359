"""Saying what a command has left for a person to look at."""

import click

from framelink_gui.cli.terminal import counted


def say_what_waits(check_again: int, conflicts: int) -> None:
    if check_again:
        click.echo(f"{counted(check_again, 'sense waits', 'senses wait')} in Check again.")
    if conflicts:
        click.echo(f"Settle {counted(conflicts, 'conflict')} in the window.")
