"""Options that choose which of a file's case frames to read."""

from dataclasses import fields
from typing import Any

import click

from engine.formats.case_frames.import_filter import PREDICATE_TYPES, ImportFilter
from engine.formats.files.word_list import read_verbs
from framelink_gui.cli.options import INPUT_FILE, NumberRange, option_group


def _import_filter(given: dict[str, Any]) -> ImportFilter:
    if "verbs" in given:
        given = given | {"verbs": read_verbs(given["verbs"])}
    return ImportFilter(**given)


filter_options = option_group(
    "filters",
    [field.name for field in fields(ImportFilter)],
    _import_filter,
    click.option(
        "--min-frequency",
        type=NumberRange(min=0),
        metavar="X",
        help="Keep case frames seen at least this often.",
    ),
    click.option(
        "--most-frequent",
        type=click.IntRange(min=1),
        metavar="N",
        help="Keep the N most frequent case frames.",
    ),
    click.option("--verbs", type=INPUT_FILE, help="Keep the verbs in this file, one on each line."),
    click.option(
        "--predicate-type",
        "predicate_types",
        type=click.Choice(PREDICATE_TYPES, case_sensitive=False),
        multiple=True,
        help="Which of KCF's predicates to keep; repeat it for several. [default: verb]",
    ),
)
"""Passes ``filters``, an ``ImportFilter``."""
