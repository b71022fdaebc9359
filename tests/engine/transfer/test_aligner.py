from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Cancelled
from engine.formats.corpora.alignments import read_parallel
from engine.lexicon.role_trees import ROOT, Tree
from engine.progress import Progress
from engine.transfer import aligner
from engine.transfer.aligner import MAX_WORDS, align_words
from tests.toy_parallel import toy_files, translated


def flat(words):
    blank = ("",) * len(words)
    return Tree(tuple(words), blank, blank, blank, (ROOT,) * len(words), blank)


def test_learns_translations_across_word_orders(tmp_path):
    files = toy_files(tmp_path)
    pairs = read_parallel(files.parallel_english, files.parallel_target)

    right = [
        translated(english.forms[source]) == target.forms[word]
        for (english, target), links in zip(pairs, align_words(pairs), strict=True)
        for source, word in links
    ]

    assert sum(right) > 0.97 * len(right)
    assert sum(right) > 0.95 * sum(len(target.forms) for _, target in pairs)


def test_spelling_links_words_seen_only_once():
    pair = flat(["Helena", "visited", "Krakow"]), flat(["Kraków", "odwiedziła", "Helenę"])
    others = [(flat([f"e{n}", f"f{n}"]), flat([f"p{n}", f"q{n}"])) for n in range(100)]
    assert {(0, 2), (2, 0)} <= set(align_words([pair, *others])[0])


def test_an_overlong_sentence_is_left_unaligned():
    long, short = flat(["word"] * (MAX_WORDS + 1)), flat(["word"])
    assert align_words([(long, long), (short, short)]) == [[], [(0, 0)]]
    assert align_words([]) == []


sentences = st.lists(st.sampled_from(["a", "bb", "cccc", "7", "é", "\u0301"]), max_size=9).map(flat)


@given(st.lists(st.tuples(sentences, sentences), max_size=6))
def test_links_are_one_to_one_and_inside_their_sentences(pairs):
    for (english, target), links in zip(pairs, align_words(pairs), strict=True):
        for side, tree in enumerate((english, target)):
            used = [link[side] for link in links]
            assert len(set(used)) == len(used)
            assert set(used) <= set(range(len(tree.forms)))


@given(st.integers(0, 999), st.integers(1, 3), st.integers(1, 3))
def test_posteriors_equal_enumeration_of_every_path(seed, sources, outputs):
    random = np.random.default_rng(seed)
    odds = random.uniform(0.1, 5, (sources, outputs))
    jumps = random.uniform(0.1, 1, 2 * MAX_WORDS + 1)
    expected, total = np.zeros_like(odds), 0
    for path in product([None, *range(sources)], repeat=outputs):
        weight, last = 1, 0
        for step, source in enumerate(path):
            if source is None:
                weight *= aligner._UNALIGNED
                continue
            moves = jumps[MAX_WORDS - last :][:sources]
            weight *= (1 - aligner._UNALIGNED) * moves[source] / moves.sum() * odds[source, step]
            last = source
        total += weight
        for step, source in enumerate(path):
            if source is not None:
                expected[source, step] += weight

    padded = np.pad(odds, ((0, 2), (0, 1)))[None].astype(np.float32)
    real = np.arange(sources + 2)[None] < sources
    found = aligner._forward_backward(padded, real, jumps, np.zeros(len(jumps)))

    np.testing.assert_allclose(found[0, :sources, :outputs], expected / total, atol=1e-5)


def test_can_be_cancelled():
    progress = Progress(lambda stage, *_: stage == "Aligning words" and progress.cancel())
    with pytest.raises(Cancelled):
        align_words([(flat(["a"]), flat(["b"]))], progress)
