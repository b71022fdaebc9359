"""Direct transfer's shared representation: universal tags, cross-lingual clusters and glosses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from engine.arrays import unit_rows
from engine.lexicon.role_trees import Alignment, TreePair
from engine.progress import SILENT, Progress
from engine.transfer.instances import Description, Language, Word, features
from engine.vectors.word_vectors import WordVectors

_UNIVERSAL_TAGS = frozenset({
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN",
    "PUNCT", "SCONJ", "SYM", "VERB", "X",
})  # fmt: skip
_CLUSTERS, _CLUSTER_ROUNDS, _CLUSTERED_WORDS = 256, 10, 20_000

Value = TypeVar("Value")


@dataclass(frozen=True)
class Bridge:
    """Rewrites one language's instances in terms that the English classifier knows."""

    clusters: dict[str, int]
    glosses: dict[str, str]
    tags: dict[str, str]

    def glossed(self, instance: Description) -> Description:
        return instance._replace(
            argument=self._word(instance.argument),
            parent=self._word(instance.parent),
            predicate=self._word(instance.predicate),
            marker=self.glosses.get(instance.marker, instance.marker),
        )

    def features(self, instance: Description, *, relations: bool) -> list[str]:
        shared = self.glossed(instance)
        found = features(shared, relations=relations)
        for slot in ("argument", "parent", "predicate"):
            found.append(f"{slot} word={getattr(shared, slot).text}")
            found.append(f"{slot} cluster={self.clusters.get(getattr(instance, slot).text)}")
        return found

    def _word(self, word: Word) -> Word:
        gloss, tag = self.glosses.get(word.text, word.text), self.tags.get(word.tag, word.tag)
        return word._replace(text=gloss, tag=tag)


def build_bridges(
    pairs: Sequence[TreePair],
    alignments: Sequence[Alignment],
    languages: tuple[Language, Language],
    english_vectors: WordVectors,
    progress: Progress = SILENT,
) -> tuple[Bridge, Bridge]:
    """For English and the target. A target word takes the word and cluster it most often meets."""
    words: Counter[tuple[str, str]] = Counter()
    tags: Counter[tuple[str, str]] = Counter()
    for done, ((english, target), links) in enumerate(zip(pairs, alignments, strict=True)):
        progress.update("Collecting glosses", done, len(pairs))
        sources, targets = languages[0].words(english), languages[1].words(target)
        words.update((targets[word], sources[source]) for source, word in links)
        tags.update((target.tags[word], english.tags[source]) for source, word in links)
    clusters = _cluster(english_vectors, progress)
    met: Counter[tuple[str, int]] = Counter()
    for (text, gloss), count in words.items():
        if gloss in clusters:
            met[text, clusters[gloss]] += count
    english_tags = {tag for _, tag in tags}
    # Where the two sides do not both use universal tags, tags are glossed as words are.
    kept = _UNIVERSAL_TAGS if english_tags <= _UNIVERSAL_TAGS else frozenset()
    tag_glosses = {tag: gloss for tag, gloss in _usual(tags).items() if tag not in kept}
    return Bridge(clusters, {}, {}), Bridge(_usual(met), _usual(words), tag_glosses)


def _usual(counts: Counter[tuple[str, Value]]) -> dict[str, Value]:
    return dict(pair for pair, _ in reversed(counts.most_common()))


def _cluster(vectors: WordVectors, progress: Progress) -> dict[str, int]:
    """Spherical k-means, started from words spread over the frequent ones."""
    points = vectors.vectors[:_CLUSTERED_WORDS].astype(np.float32)
    if not len(points):
        return {}
    centres = points[:: max(len(points) // (4 * _CLUSTERS), 1)][:_CLUSTERS]
    for _ in range(_CLUSTER_ROUNDS):
        progress.check()
        nearest = (points @ centres.T).argmax(1)
        sums = np.zeros_like(centres)
        np.add.at(sums, nearest, points)
        centres = unit_rows(sums)
    return dict(zip(vectors.words, nearest.tolist(), strict=False))
