"""Unsupervised word alignment of parsed sentence pairs.

Two hidden Markov models, one for each direction, are trained to agree. A word translates another
with a probability learnt for their stems, backed off to their parts of speech and spelling, which
is what carries a corpus of only a thousand sentences.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.lexicon.role_trees import Alignment, Tree, TreePair
from engine.progress import SILENT, Progress

MAX_WORDS = 120
"""A pair with a longer sentence is left unaligned."""

_STEM_LETTERS, _COGNATE_LETTERS = 5, 4
_BATCH = 96
_LEXICAL_ROUNDS, _MARKOV_ROUNDS = 3, 4
_UNALIGNED = 0.2
_BACK_OFF = 2.0
_COGNATE_COUNT = 1.0
_SURE = 0.3


@dataclass(frozen=True)
class _Side:
    """One language's words as numbers. 0 pads a sentence."""

    stems: list[list[int]]
    tags: list[list[int]]
    stem_names: list[str]
    stem_shares: Floats
    tag_shares: Floats


@dataclass(frozen=True)
class _Batch:
    """Sentence pairs of like lengths, padded to I English and J target words."""

    members: list[int]
    tags: tuple[Ints, Ints]
    """(B, I) and (B, J)"""
    stems: tuple[Ints, Ints]
    known: Ints
    """The stem pairs that occur in the batch, as indexes into the corpus's list of them."""
    cells: Ints
    """(B, I, J): indexes into ``known``."""


def align_words(pairs: Sequence[TreePair], progress: Progress = SILENT) -> list[Alignment]:
    """For each pair, its one-to-one links between English and target words."""
    alignments: list[Alignment] = [[] for _ in pairs]
    sides = [_numbered([pair[side] for pair in pairs], progress) for side in (0, 1)]
    batches, stem_pairs = _batches(sides[0], sides[1], progress)
    if not batches:
        return alignments
    model = _Model(sides[0], sides[1], stem_pairs)
    rounds = _LEXICAL_ROUNDS + _MARKOV_ROUNDS
    for round_ in range(rounds + 1):
        for done, batch in enumerate(batches, round_ * len(batches)):
            progress.update("Aligning words", done, (rounds + 1) * len(batches))
            agreed = model.expect(batch, in_order=round_ >= _LEXICAL_ROUNDS)
            if round_ == rounds:
                for member, english, target in _mutual_best(agreed):
                    alignments[batch.members[member]].append((english, target))
        model.maximise()
    return alignments


class _Model:
    """Expectation-maximisation state. Both directions share the counts on which they agree."""

    def __init__(self, english: _Side, target: _Side, stem_pairs: tuple[Ints, Ints]) -> None:
        self._sides, self._stem_pairs = (english, target), stem_pairs
        self._cognates = _COGNATE_COUNT * _are_cognates(english, target, stem_pairs)
        self._stem_counts = np.zeros(len(self._cognates))
        self._tag_counts = np.zeros((len(english.tag_shares), len(target.tag_shares)))
        self._jump_counts = np.zeros((2, 2 * MAX_WORDS + 1))
        self.maximise()

    def maximise(self) -> None:
        counts = self._stem_counts + self._cognates
        # Subtracting a half keeps rare words from claiming every word beside them.
        self._evidence = (counts * counts / (counts + 0.5)).astype(np.float32)
        self._totals = [
            (np.bincount(stems, counts, len(side.stem_shares)) + _BACK_OFF).astype(np.float32)
            for side, stems in zip(self._sides, self._stem_pairs, strict=True)
        ]
        independent = np.outer(self._sides[0].tag_shares, self._sides[1].tag_shares)
        joint = self._tag_counts + 100 * independent
        lift = joint * joint.sum() / np.outer(joint.sum(1), joint.sum(0))
        self._tag_lift = lift.astype(np.float32)
        distances = np.abs(np.arange(-MAX_WORDS, MAX_WORDS + 1) - 1)
        jumps = self._jump_counts + 100 / (1 + distances) ** 1.5
        self._jumps = (jumps / jumps.sum(1, keepdims=True)).astype(np.float32)
        for tally in (self._stem_counts, self._tag_counts, self._jump_counts):
            tally.fill(0)

    def expect(self, batch: _Batch, *, in_order: bool) -> Floats:
        """Tally a batch; returns (B, I, J), the product of both directions' link posteriors."""
        evidence = self._evidence[batch.known][batch.cells]
        lift = self._tag_lift[batch.tags[0][:, :, None], batch.tags[1][:, None, :]]
        english = self._posteriors(batch, 0, evidence, lift, in_order)
        target = self._posteriors(batch, 1, evidence.mT, lift.mT, in_order)
        agreed: Floats = english * target.mT
        counted = agreed if in_order else np.sqrt(agreed)
        self._stem_counts[batch.known] += np.bincount(batch.cells.ravel(), counted.ravel())
        one_hot = [
            np.eye(len(side.tag_shares), dtype=np.float32)[tags]
            for side, tags in zip(self._sides, batch.tags, strict=True)
        ]
        self._tag_counts += (one_hot[0].mT @ counted @ one_hot[1]).sum(0)
        return agreed

    def _posteriors(
        self, batch: _Batch, source: int, evidence: Floats, lift: Floats, in_order: bool
    ) -> Floats:
        """(B, sources, outputs): how likely each output word is to come from each source word."""
        sources, outputs = batch.stems[source], batch.stems[1 - source]
        shares = self._sides[1 - source].stem_shares[outputs][:, None, :]
        totals = self._totals[source][sources][:, :, None]
        real = (sources > 0)[:, :, None] & (outputs > 0)[:, None, :]
        # Odds against drawing the output word from its language at large, as unaligned words are.
        odds = (evidence / shares + _BACK_OFF) / totals * lift * real
        if in_order:
            return _forward_backward(
                odds, sources > 0, self._jumps[source], self._jump_counts[source]
            )
        odds *= _near_diagonal(sources > 0, outputs > 0) * (1 - _UNALIGNED)
        return odds / (odds.sum(1, keepdims=True) + _UNALIGNED)


def _near_diagonal(sources: Bools, outputs: Bools) -> Floats:
    """(B, sources, outputs): a prior over sources that prefers the same relative position."""
    places = [
        ((np.arange(real.shape[1]) + 0.5) / real.sum(1, keepdims=True)).astype(np.float32)
        for real in (sources, outputs)
    ]
    prior = np.exp(-3 * np.abs(places[0][:, :, None] - places[1][:, None, :])) * sources[..., None]
    return prior / (prior.sum(1, keepdims=True) + 1e-30)


def _forward_backward(odds: Floats, real: Bools, jumps: Floats, tally: Floats) -> Floats:
    """Link posteriors, shaped like ``odds``; adds the expected jumps to ``tally``.

    The state is the last source position used, so an unaligned word leaves it as it was.
    """
    size, width, steps = odds.shape
    offsets = np.arange(width)[None, :] - np.arange(width)[:, None] + MAX_WORDS
    moves = jumps[offsets]
    leaving = (1 - _UNALIGNED) / (real.astype(np.float32) @ moves.T)
    emitted = np.ascontiguousarray(odds.transpose(2, 0, 1))

    state = np.zeros((size, width), np.float32)
    state[:, 0] = 1
    before, linked = np.empty_like(emitted), np.empty_like(emitted)
    scales = np.empty((steps, size, 1), np.float32)
    for step in range(steps):
        before[step] = state * leaving
        linked[step] = (before[step] @ moves) * emitted[step]
        state = linked[step] + _UNALIGNED * state
        scales[step] = state.sum(1, keepdims=True)
        state /= scales[step]

    after = np.empty_like(emitted)
    rest = np.ones((size, width), np.float32)
    for step in reversed(range(steps)):
        after[step] = rest / scales[step]
        rest = ((after[step] * emitted[step]) @ moves.T) * leaving + _UNALIGNED * after[step]

    taken = before.reshape(-1, width).T @ (after * emitted).reshape(-1, width) * moves
    tally += np.bincount(offsets.ravel(), taken.ravel(), len(tally))
    return (linked * after).transpose(1, 2, 0)


def _mutual_best(agreed: Floats) -> Iterator[list[int]]:
    """The (member, English, target) cells that lead both their row and their column."""
    members, english = np.nonzero(agreed.max(2) > _SURE**2)
    target = agreed.argmax(2)[members, english]
    mutual = agreed.argmax(1)[members, target] == english
    yield from np.column_stack([members, english, target])[mutual].tolist()


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str:
    """The first letters, without case or the accents of Latin, Greek and Cyrillic."""
    letters = unicodedata.normalize("NFD", word.casefold())
    plain = "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
    return unicodedata.normalize("NFC", plain)[:_STEM_LETTERS]


def _numbered(trees: Sequence[Tree], progress: Progress) -> _Side:
    stem_ids, tag_ids = {"": 0}, {"": 0}
    stems, tags = [], []
    for tree in trees:
        progress.check()
        words = [lemma or form for form, lemma in zip(tree.forms, tree.lemmas, strict=True)]
        stems.append([stem_ids.setdefault(_stem(word) or "_", len(stem_ids)) for word in words])
        # Positional tag sets have thousands of tags; their first letters name the word class.
        tags.append([tag_ids.setdefault(tag[:4] or "_", len(tag_ids)) for tag in tree.tags])
    return _Side(stems, tags, list(stem_ids), _shares(stems), _shares(tags))


def _shares(sentences: list[list[int]]) -> Floats:
    counts = np.bincount([0, *(word for sentence in sentences for word in sentence)])
    return (counts / counts.sum()).astype(np.float32)


def _are_cognates(english: _Side, target: _Side, stem_pairs: tuple[Ints, Ints]) -> Bools:
    """Names, numbers and loan words begin alike; short words do so only by chance."""
    ids: dict[str, int] = {}
    beginnings = [
        np.array(
            [
                ids.setdefault(stem[:_COGNATE_LETTERS], len(ids))
                if len(stem) >= _COGNATE_LETTERS or (stem and not stem.isalpha())
                else missing
                for stem in side.stem_names
            ]
        )
        for side, missing in ((english, -1), (target, -2))
    ]
    return beginnings[0][stem_pairs[0]] == beginnings[1][stem_pairs[1]]


def _batches(
    english: _Side, target: _Side, progress: Progress
) -> tuple[list[_Batch], tuple[Ints, Ints]]:
    """The batches, and the English and target stems of every stem pair that shares a sentence."""
    lengths = [(len(a), len(b)) for a, b in zip(english.stems, target.stems, strict=True)]
    usable = [at for at, both in enumerate(lengths) if 0 < min(both) <= max(both) <= MAX_WORDS]
    usable.sort(key=lambda at: (lengths[at][0] // 3, lengths[at][1]))
    width = len(target.stem_names)
    batches = []
    for start in range(0, len(usable), _BATCH):
        progress.update("Indexing word pairs", start, len(usable))
        members = usable[start : start + _BATCH]
        stems = _padded(english.stems, members), _padded(target.stems, members)
        tags = _padded(english.tags, members), _padded(target.tags, members)
        codes = stems[0][:, :, None] * width + stems[1][:, None, :]
        known, cells = np.unique(codes, return_inverse=True)
        batches.append(_Batch(members, tags, stems, known, cells.astype(np.int32)))
    every = np.sort(np.concatenate([np.zeros(1, np.int64), *(batch.known for batch in batches)]))
    every = every[np.append(True, every[1:] != every[:-1])]
    for at, batch in enumerate(batches):
        progress.check()
        batches[at] = replace(batch, known=np.searchsorted(every, batch.known).astype(np.int32))
    return batches, (every // width, every % width)


def _padded(sentences: list[list[int]], members: list[int]) -> Ints:
    padded = np.zeros((len(members), max(len(sentences[at]) for at in members)), np.int64)
    for row, at in zip(padded, members, strict=True):
        row[: len(sentences[at])] = sentences[at]
    return padded
