import zlib

import numpy as np
import pytest

from engine.formats.corpora.alignments import read_parallel
from engine.formats.corpora.propbank import read_propbank
from engine.transfer.aligner import align_words
from engine.transfer.experiment import Corpora
from engine.transfer.instances import labelled_instances
from engine.transfer.on_tokens import TokenExperiment
from engine.transfer.tokens import TokenVectors
from engine.vectors.cache import VectorCache
from tests.toy_parallel import toy_files


def encode(sentences, _progress):
    """Knows no translation: every word has a vector of its own."""
    return [
        np.array([np.random.default_rng(zlib.crc32(w.encode())).normal(size=16) for w in words])
        for words in sentences
    ]


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    files = toy_files(tmp_path_factory.mktemp("toy"))
    parallel = read_parallel(files.parallel_english, files.parallel_target)
    test = [tree for path in files.tests for tree in read_propbank(path)]
    return Corpora(read_propbank(files.train), parallel, align_words(parallel), test)


def test_the_pairs_correct_what_direct_transfer_gets_wrong(corpora, tmp_path):
    experiment = TokenExperiment(corpora, TokenVectors(encode, VectorCache(tmp_path / "cache")))
    gold = np.array([argument.role for tree in corpora.test for argument in tree.arguments])
    assert (experiment.feature_projection(500) == gold).mean() > 0.95
    assert (experiment.annotation_projection(500) == gold).mean() > 0.95
    assert (experiment.direct_transfer(relations=True) == gold).mean() < 0.7


def test_a_sentence_is_encoded_once(corpora, tmp_path):
    instances, cache = labelled_instances(corpora.test), VectorCache(tmp_path / "cache")
    first = TokenVectors(encode, cache)(instances)
    assert first.shape == (len(instances), 2, 16)
    assert (TokenVectors(None, cache)(instances) == first).all()
