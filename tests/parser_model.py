"""spaCy's small German model, for the tests that parse plain text."""

import sys
from pathlib import Path

import pytest

from framelink_gui.curation.library import parsers

TEXT = """\
Die Köchin hat den Apfel mit dem Messer geschnitten. Der Vater hat den Kuchen
geschnitten.

Das Kind öffnet die Tür.
"""


def german_model(library, monkeypatch):
    """The model's package folder, with an empty library to install it in."""
    found = next(Path(sys.prefix, "parser").rglob("de_core_news_sm/de_core_news_sm-*"), None)
    if found is None:
        pytest.skip("needs the model that .ci/run installs")
    monkeypatch.setattr(parsers, "cache_folder", lambda: library)
    monkeypatch.setattr(parsers, "find_spec", lambda _name: None)
    return found.parent
