"""What the reader is trained on: a sample of English FrameNet, as the encoder sees it."""

import pickle
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.formats.framenet.annotations import Annotation, annotations_in
from engine.formats.framenet.release import NS, Release
from engine.formats.framenet.syntax import filled_arguments, head_word, realisation
from engine.lexicon.case_frame import Example, Span
from engine.vectors.token_encoder import TokenEncoder
from engine.vectors.wording import lemma_text

SENTENCES = {True: 22, False: 2}
"""Of an LU that is a verb, or is not: from its exemplars, and as many from running text."""
SKELETONS = 16
SHARD, SHARDS = 4_096, 24
"""More than these add little."""
REACH = 8
"""English says in 8 tokens what other languages say in 12."""
_COSTS = {"lemma": 0, "text": 0.5, "skeleton": 0.7, "exemplar": 1}


class Item(NamedTuple):
    kind: str
    """"exemplar", "text", "skeleton" or "lemma"."""
    frame: str
    unit: str
    example: Example
    """Its arguments are keyed by FE."""
    realisations: tuple[str, ...] = ()


def sample(release: Release) -> list[Item]:
    """In a seeded random order."""
    chance = random.Random(0)
    units = _units(release)
    by_unit: dict[int, dict[int, Annotation]] = defaultdict(dict)
    for name in release.names("fulltext"):
        for annotation in annotations_in(release, name):
            by_unit[annotation.unit][annotation.id] = annotation
    items = []
    for number, (frame, unit) in units.items():
        lemma, _, pos = unit.rpartition(".")
        text = lemma_text(lemma)
        items.append(Item("lemma", frame, unit, Example(text, (0, len(text)))))
        running = by_unit.pop(number, {})
        file = f"lu/lu{number}.xml"
        chosen = annotations_in(release, file) if release.has(file) else []
        exemplars = [each for each in chosen if each.id not in running]
        rest: list[Item] = []
        for kind, annotations in (("exemplar", exemplars), ("text", list(running.values()))):
            chance.shuffle(annotations)
            most = SENTENCES[pos == "v"]
            own = [_item(kind, frame, unit, each) for each in annotations[: most + SKELETONS]]
            items += own[:most]
            rest += own
        if pos == "v":
            items += map(_skeleton, chance.sample(rest, min(len(rest), SKELETONS)))
    chance.shuffle(items)
    return items


def by_worth(items: list[Item]) -> list[Item]:
    """Every verb's first sentences come before any verb's last, so that any start is a sample."""
    with_verbs = {item.frame for item in items if item.unit.endswith(".v")}
    seen: Counter[tuple[str, str, str]] = Counter()

    def place(item: Item) -> float:
        seen[item.kind, item.frame, item.unit] += 1
        rank = seen[item.kind, item.frame, item.unit] * _COSTS[item.kind]
        if item.unit.endswith(".v"):
            return rank
        return rank * (16 if item.frame in with_verbs else 8) if item.kind != "lemma" else 4

    return sorted(items, key=place)


def _units(release: Release) -> dict[int, tuple[str, str]]:
    units = {}
    for file in release.names("frame"):
        with release.parsed(file) as root:
            for unit in root.iterchildren(f"{NS}lexUnit"):
                units[int(unit.attrib["ID"])] = str(root.attrib["name"]), str(unit.attrib["name"])
    return units


def _item(kind: str, frame: str, unit: str, annotation: Annotation) -> Item:
    spans: dict[str, Span] = {}
    heads, realisations = {}, []
    for argument in filled_arguments(annotation):
        span, element = argument.span, argument.element
        if span is None or span in annotation.target or element in spans:
            continue
        word = re.compile(rf"(?<!\w){re.escape(head_word(annotation, argument))}(?!\w)", re.I)
        found = word.search(annotation.text, *span)
        spans[element], heads[element] = span, found.span() if found and found[0] else span
        realisations.append(realisation(annotation, argument, unit.rpartition(".")[2]))
    (start, end), *others = annotation.target
    for other in others:
        end = other[1] if other[0] == end + 1 else end  # "take off", but not "take it off"
    example = Example(annotation.text, (start, end), spans, heads=heads)
    return Item(kind, frame, unit, example, tuple(realisations))


def _skeleton(item: Item) -> Item:
    """Only the verb, the heads and their prepositions: like a phrase made of a case frame."""
    whole = item.example
    parts = [(whole.target, "", "")]
    for (element, span), how in zip(whole.arguments.items(), item.realisations, strict=True):
        first, *_ = *whole.text[slice(*span)].split(), ""
        is_marked = whole.heads[element][0] > span[0] and first.lower() in (how, "to", "by", "that")
        is_marked |= how == "other preposition" or first in ("into", "onto", "upon", "towards")
        parts.append((whole.heads[element], f"{first} " if is_marked else "", element))
    text, spans, heads = "", {}, {}
    for head, mark, element in sorted(parts):
        start = len(text)
        text += mark + whole.text[slice(*head)]
        spans[element], heads[element] = (start, len(text)), (start + len(mark), len(text))
        text += " "
    arguments = {element: spans[element] for element in whole.arguments}
    return item._replace(
        kind="skeleton", example=Example(f"{text}.", spans[""], arguments, heads=heads)
    )


def shards(items: list[Item], folder: Path) -> Iterator[tuple[list[Item], Path]]:
    for start in range(0, len(items), SHARD)[:SHARDS]:
        yield items[start : start + SHARD], folder / f"vectors-{start // SHARD:03}.npz"


def encode(items: list[Item], encoder: TokenEncoder, path: Path) -> None:
    uses = encoder.uses([item.example for item in items])
    np.savez(
        path.with_suffix(".part.npz"),
        targets=np.stack([use.target for use in uses]).astype(np.float16),
        phrases=np.concatenate([use.phrases for use in uses]).astype(np.float16),
        heads=np.concatenate([use.heads for use in uses]).astype(np.float16),
    )
    path.with_suffix(".part.npz").replace(path)


def cached_sample(release: Release, folder: Path) -> list[Item]:
    path = folder / "items.pickle"
    if not path.exists():
        path.write_bytes(pickle.dumps(sample(release)))
    return by_worth(pickle.loads(path.read_bytes()))
