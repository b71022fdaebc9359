import random
from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from engine.errors import FrameLinkError
from engine.formats.corpora.alignments import read_parallel
from engine.formats.corpora.propbank import read_propbank
from engine.lexicon.role_trees import Argument, Tree
from engine.transfer.aligner import align_words
from engine.transfer.classifier import fit_classifier
from engine.transfer.direct import build_bridges
from engine.transfer.experiment import Corpora, Experiment
from engine.transfer.instances import Instance, shared_layers
from engine.transfer.pairing import likely_arguments
from engine.transfer.word_training import train_vectors
from tests.toy_parallel import NOUNS, VERBS, toy_files, translated


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    files = toy_files(tmp_path_factory.mktemp("toy"))
    parallel = read_parallel(files.parallel_english, files.parallel_target)
    test = [tree for path in files.tests for tree in read_propbank(path)]
    return Corpora(read_propbank(files.train), parallel, align_words(parallel), test)


def accuracy(corpora, predicted):
    gold = [argument.role for tree in corpora.test for argument in tree.arguments]
    return np.mean([a == b for a, b in zip(gold, predicted, strict=True)])


def tree(text):
    """From words written as form/tag/head/relation, or with a fifth part for morphology."""
    forms, tags, heads, relations, morphology = zip(
        *([*word.split("/"), ""][:5] for word in text.split()), strict=True
    )
    lemmas = ("",) * len(forms)
    return Tree(forms, lemmas, tags, morphology, tuple(int(h) - 1 for h in heads), relations)


def test_projection_bridges_relations_that_direct_transfer_cannot(corpora):
    experiment = Experiment(corpora)
    assert accuracy(corpora, experiment.feature_projection(500)) > 0.95
    assert accuracy(corpora, experiment.annotation_projection(500)) > 0.95
    assert accuracy(corpora, experiment.direct_transfer(relations=True)) < 0.6


def test_shuffled_pairs_destroy_the_gain(corpora):
    experiment = Experiment(corpora)
    english, target = map(list, zip(*experiment.pairs, strict=True))
    random.Random(0).shuffle(target)
    experiment.pairs[:] = zip(english, target, strict=True)
    assert accuracy(corpora, experiment.feature_projection(500)) < 0.45


def test_the_test_roles_are_never_read(corpora):
    blind = [
        replace(tree, arguments=tuple(it._replace(role="") for it in tree.arguments))
        for tree in corpora.test
    ]
    blinded = Experiment(replace(corpora, test=blind))
    assert blinded.feature_projection(20) == Experiment(corpora).feature_projection(20)


def test_direct_transfer_gains_from_relations_where_they_are_shared(corpora):
    def renamed(tree):
        names = {"erg": "nsubj", "abs": "obj", "ine": "obl", "tem": "obl"}
        return replace(tree, relations=tuple(names.get(name, name) for name in tree.relations))

    shared = replace(corpora, test=list(map(renamed, corpora.test)))
    experiment = Experiment(shared)
    with_, without = (experiment.direct_transfer(relations=used) for used in (True, False))
    assert accuracy(shared, with_) > accuracy(shared, without) + 0.1


def test_target_words_take_their_translations_gloss_and_cluster(corpora):
    language = shared_layers([], [])
    vectors = train_vectors(corpora.train, language)
    english, target = build_bridges(
        corpora.parallel, corpora.alignments, (language, language), vectors
    )
    for word in NOUNS + VERBS:
        assert target.glosses[translated(word)] == word
        assert target.clusters[translated(word)] == english.clusters[word]


def test_no_pairs_is_an_error(corpora):
    unaligned = replace(corpora, alignments=[[] for _ in corpora.parallel])
    with pytest.raises(FrameLinkError, match="no pair"):
        Experiment(unaligned).feature_projection(10)


def test_words_used_alike_get_close_vectors():
    draw = random.Random(0)
    trees = [
        tree(f"{kind}v{draw.randrange(5)}/VERB/0/root {kind}n{draw.randrange(4)}/NOUN/1/obj")
        for kind in range(30)
        for _ in range(40)
    ]
    first, alike, other = train_vectors(trees, shared_layers([], [])).embed(["1n0", "1n1", "2n0"])
    assert first @ alike > first @ other + 0.3


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_the_classifier_agrees_with_logistic_regression(form):
    draw = np.random.default_rng(0)
    features = draw.normal(size=(300, 5)).astype(np.float32)
    roles = np.array(["A0", "A1", "A2"])[(features[:, :3] + draw.normal(size=(300, 3))).argmax(1)]
    fitted = fit_classifier(form(features), roles, penalty=2)
    reference = LogisticRegression(C=1 / 2).fit(features, roles)
    np.testing.assert_allclose(fitted.weights.T, reference.coef_, atol=0.02)


def test_morphology_that_one_corpus_lacks_is_ignored():
    rich = tree("cats/NOUN/2/nsubj/Case=Nom|Number=Plur sleep/VERB/0/root")
    poor = tree("cats/NOUN/2/nsubj/Number=Plur sleep/VERB/0/root")
    described = shared_layers([poor], [rich]).describe(Instance(rich, Argument(1, 0)))
    assert described.argument.morphology == ("Number=Plur",)


def test_lemmas_are_borrowed_from_the_corpus_that_has_them():
    bare = tree("Cats/NOUN/2/nsubj sleep/VERB/0/root")
    language = shared_layers([replace(bare, lemmas=("cat", "sleep"))], [bare])
    assert language.words(bare) == ["cat", "sleep"]


def test_likely_arguments_include_shared_subjects_and_modified_nouns():
    sentence = tree(
        "we/PRON/3/nsubj will/AUX/3/aux try/VERB/0/root to/PART/5/mark mend/VERB/3/xcomp "
        "nets/NOUN/5/obj torn/VERB/6/acl ./PUNCT/3/punct"
    )
    found = {(sentence.forms[a], sentence.forms[b]) for a, b, _ in likely_arguments(sentence)}
    assert found == {
        *(("try", head) for head in ("we", "will", "mend")),
        *(("mend", head) for head in ("we", "nets")),
        ("torn", "nets"),
    }
