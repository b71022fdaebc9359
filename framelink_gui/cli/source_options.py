"""The options that choose a ranking's FrameNet, vectors and bilingual data."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from framelink_gui.cli.options import option_group
from framelink_gui.curation.library.sources import Sources

SourcesChange = Callable[[Sources], Sources]

_FILE = click.Path(exists=True, dir_okay=False, resolve_path=True)


def _default_or_path(_context: click.Context, _option: click.Parameter, value: str | None) -> Any:
    if value is None:
        return None
    if value.lower() == "default":
        return ""
    if not Path(value).exists():
        raise click.BadParameter(f"{value!r} does not exist.")
    return str(Path(value).resolve())


def _change(given: dict[str, Any]) -> SourcesChange:
    if "vectors" in given:
        given["vectors"], given["english_vectors"] = given["vectors"]
        given.setdefault("encoder", "")
    elif "encoder" in given:
        given["vectors"] = given["english_vectors"] = ""
    if "parallel" in given:
        given["parallel_english"], given["parallel_target"] = given.pop("parallel")
    return lambda base: replace(base, **given)


source_options = option_group(
    "with_sources",
    ["framenet", "encoder", "vectors", "dictionary", "parallel"],
    _change,
    click.option(
        "--framenet",
        metavar="PATH",
        callback=_default_or_path,
        help="Another FrameNet release, as a folder or zip; 'default' is 1.7.",
    ),
    click.option(
        "--encoder",
        metavar="FOLDER",
        callback=_default_or_path,
        help="A sentence-transformers BERT model; 'default' is LaBSE.",
    ),
    click.option(
        "--vectors",
        nargs=2,
        type=_FILE,
        metavar="TARGET ENGLISH",
        help="Aligned .vec files to use in place of an encoder.",
    ),
    click.option(
        "--dictionary", type=_FILE, help="A two-column list of words and their English glosses."
    ),
    click.option(
        "--parallel",
        nargs=2,
        type=_FILE,
        metavar="ENGLISH TARGET",
        help="A parsed parallel corpus to learn role alignment from.",
    ),
)
"""Passes ``with_sources``, which applies the flags that were given to a ``Sources``."""
