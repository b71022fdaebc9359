"""Talking to the terminal: progress and notes on standard error, and counts in words."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import click

from engine.progress import Progress

_SECONDS_BETWEEN_LOG_LINES = 5.0


def counted(number: int, one: str, several: str = "") -> str:
    return f"{number:,} {one if number == 1 else several or one + 's'}"


class _Reporter:
    """Rewrites one line on a terminal; writes an occasional line to a log."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._logged: dict[str, float] = {}

    def update(self, stage: str, done: int, total: int | None) -> None:
        count = f" {done:,} of {total:,}" if total else f" {done:,}" if done else ""
        now = time.monotonic()
        if self._live:
            click.echo(f"\r\x1b[K{stage}{count}", err=True, nl=False)
        elif stage not in self._logged or now - self._logged[stage] > _SECONDS_BETWEEN_LOG_LINES:
            self._logged[stage] = now
            click.echo(f"{stage}{count}", err=True)

    def note(self, message: str) -> None:
        self.clear()
        click.echo(message, err=True)

    def clear(self) -> None:
        if self._live:
            click.echo("\r\x1b[K", err=True, nl=False)


@contextmanager
def terminal_progress() -> Iterator[Progress]:
    reporter = _Reporter()
    try:
        yield Progress(reporter.update, reporter.note)
    finally:
        reporter.clear()
