"""Options that several commands share."""

import math
from collections.abc import Callable
from dataclasses import fields, replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from engine.languages.registry import profile_for
from engine.lexicon.settings import ELEMENTS, METHODS, Settings

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

INPUT_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
OUTPUT_FILE = click.Path(dir_okay=False, path_type=Path)

project_argument = click.argument("project_file", metavar="PROJECT", type=INPUT_FILE)


class NumberRange(click.FloatRange):
    """Refuses NaN too, which passes every comparison with the bounds."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value!r} is not a valid number.", param, ctx)
        return number


def language_option(*, required: bool = True) -> Decorator:
    return click.option(
        "--language",
        required=required,
        metavar="L",
        callback=lambda _context, _option, code: code and profile_for(code).language,
        help="Language code, such as ja, fr or lv.",
    )


def option_group(
    argument: str, names: list[str], build: Callable[[dict[str, Any]], Any], *options: Decorator
) -> Decorator:
    """Declare ``options`` and pass those that were given as one ``argument``, via ``build``."""

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def gathered(*arguments: Any, **values: Any) -> Any:
            popped = {name: values.pop(name) for name in names}
            given = {name: value for name, value in popped.items() if value not in (None, ())}
            return function(*arguments, **values, **{argument: build(given)})

        decorated: Callable[..., Any] = gathered
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


SettingsChange = Callable[[Settings], Settings]

settings_options = option_group(
    "with_settings",
    [field.name for field in fields(Settings)],
    lambda given: lambda base: replace(base, **given),
    click.option(
        "--method",
        type=click.Choice(METHODS, case_sensitive=False),
        help="How to rank. [default: assisted]",
    ),
    click.option(
        "--elements",
        type=click.Choice(ELEMENTS, case_sensitive=False),
        help="Which FEs cases may take. [default: all]",
    ),
    click.option(
        "--lambda",
        "lambda_",
        type=NumberRange(0, 1),
        metavar="X",
        help="Score of an unaligned case. [default: 0.5]",
    ),
    click.option(
        "--candidates",
        type=click.IntRange(min=1),
        metavar="K",
        help="Candidate frames for each case frame. [default: 100]",
    ),
)
"""Passes ``with_settings``, which applies the flags that were given to a ``Settings``."""
