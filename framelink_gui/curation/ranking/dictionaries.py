"""A project's dictionaries. Light, so that the window can show glosses before the engine loads."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from engine.formats.files.word_list import read_word_pairs
from engine.languages.registry import profile_for
from engine.lexicon.dictionary import Dictionary, Shelf, WordList
from engine.linking.assisted.glosses import plain_glosses
from framelink_gui.curation.library.sources import Sources


def open_dictionary(language: str, sources: Sources) -> Dictionary:
    """The user's word list, then the language's own dictionary, as far as they are there."""
    shelf: list[Dictionary] = []
    if sources.dictionary:
        path = Path(sources.dictionary)
        shelf.append(_word_list(path, path.stat().st_mtime_ns))
    if shipped := profile_for(language).dictionary():
        shelf.append(shipped)
    return Shelf(shelf)


@lru_cache(maxsize=1)
def _word_list(path: Path, _version: int) -> WordList:
    return WordList(read_word_pairs(path))


def glosses_for(language: str, sources: Sources) -> Callable[[str], tuple[str, ...]]:
    dictionary = open_dictionary(language, sources)
    return lambda verb: plain_glosses(dictionary.look_up([verb]).get(verb, ()))
