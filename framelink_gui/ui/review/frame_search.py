"""Finding a frame by a few typed letters, or through its relations. No Qt."""

import unicodedata
from collections.abc import Sequence

from engine.lexicon.framenet import FrameNet


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())


def name_match(query: str, name: str) -> int | None:
    """How well typed text fits a name, 0 being best; None if it does not."""
    query, name = _plain(query), _plain(name)
    if name == query:
        return 0
    if name.startswith(query):
        return 1
    if all(f" {word}" in f" {name}" for word in query.split()):
        return 2
    return 4 if query in name else None


def find_frames(
    framenet: FrameNet, query: str, ranked: Sequence[str], limit: int = 50
) -> list[tuple[str, list[str]]]:
    """Frames whose name, LUs or own definition fit ``query``, each with those LUs.

    Among frames that fit equally well, those ``ranked`` for the case frame come first.
    """
    places = {name: place for place, name in enumerate(ranked)}
    word, found = _plain(query), []
    for frame in framenet.frames:
        units = [u for u in frame.units if len(word) > 2 and u.lemma.casefold().startswith(word)]
        fits = [name_match(query, frame.name)]
        fits += [2 if unit.lemma.casefold() == word else 3 for unit in units]
        fits.append(5 if frame.own and len(word) > 2 and word in _plain(frame.definition) else None)
        fit = min((each for each in fits if each is not None), default=None)
        if fit is not None:
            place = places.get(frame.name, len(places))
            found.append((fit, place, frame.name, [unit.name for unit in units]))
    return [(name, units) for _fit, _place, name, units in sorted(found)[:limit]]


def relatives(framenet: FrameNet, name: str, direction: str) -> dict[str, str]:
    """A frame's "parent", "child" or "sibling" frames, each with how it is related."""
    if direction == "parent":
        return {relation.parent: relation.kind for relation in framenet.parents(name)}
    if direction == "child":
        return {relation.child: relation.kind for relation in framenet.children(name)}
    return {
        relation.child: f"{relation.kind}: {relation.parent}"
        for above in framenet.parents(name)
        for relation in framenet.children(above.parent)
        if relation.child != name and relation.kind == above.kind
    }
