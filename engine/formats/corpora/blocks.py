"""What the corpus readers share: one malformed sentence does not end a long reading."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from engine.errors import InputError
from engine.progress import SILENT, Progress

MAX_SENTENCE_LINES = 10_000

_ERRORS_SHOWN = 10
_HOPELESS_ERRORS = 1_000

Raw = TypeVar("Raw")
Parsed = TypeVar("Parsed")


def parse_blocks(
    blocks: Iterable[Raw], parse: Callable[[Raw], Parsed], progress: Progress = SILENT
) -> Iterator[Parsed]:
    """Skip and count the blocks on which ``parse`` raises ``InputError``; fail if all do."""
    first_errors: list[InputError] = []
    good = bad = 0
    for block in blocks:
        try:
            parsed = parse(block)
        except InputError as error:
            bad += 1
            if bad <= _ERRORS_SHOWN:
                first_errors.append(error)
            if bad > _HOPELESS_ERRORS and not good:
                break
        else:
            good += 1
            yield parsed
    if bad and not good:
        raise first_errors[0]
    for first in first_errors:
        progress.note(f"Skipped {first}")
    if bad:
        progress.note(f"{first_errors[0].path}: skipped {bad:,} of {good + bad:,} sentences")
