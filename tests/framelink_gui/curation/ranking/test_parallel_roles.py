from collections import Counter

import pytest

from engine.lexicon.role_trees import Tree
from engine.linking.roles.parallel import realisation
from engine.progress import SILENT
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking.parallel_roles import parallel_pairs
from tests import toy_parallel

SLOTS = {"erg": "nsubj", "abs": "obj", "ine": "obl:ine", "tem": "obl:tem"}


def test_each_case_is_paired_with_its_translation_even_after_a_malformed_sentence(tmp_path):
    events = list(toy_parallel.events(150, seed=1))
    english = [toy_parallel.english(*event) for event in events]
    target = [
        [(*row[:3], SLOTS.get(row[3], row[3]), row[4]) for row in toy_parallel.target(*event)]
        for event in events
    ]
    target[3] = [("word", "NOUN", 99, "obj", "_")]
    sources = Sources(
        parallel_english=str(toy_parallel.write(tmp_path / "en.conllu", english, roles=False)),
        parallel_target=str(toy_parallel.write(tmp_path / "xx.conllu", target, roles=False)),
    )
    pairs = parallel_pairs(sources, "xx", SILENT)
    commonest = dict(Counter(pairs).most_common(4))
    assert dict(commonest.keys()) == {
        "nsubj": "subject",
        "obj": "object",
        "obl:ine": "in",
        "obl:tem": "other preposition",
    }
    assert sum(commonest.values()) > 0.95 * len(pairs) > 150
    assert parallel_pairs(sources, "xx", SILENT) is pairs


def test_no_corpus_gives_no_pairs():
    assert not parallel_pairs(Sources(), "fr", SILENT)


@pytest.mark.parametrize(
    ("subject", "expected"), [("nsubj:pass", ["object", "subject"]), ("nsubj", ["subject", "by"])]
)
def test_an_english_passive_counts_as_its_active(subject, expected):
    forms, relations = ("it", "passed", "by", "them"), (subject, "root", "case", "obl")
    tree = Tree(forms, forms, ("PRON", "VERB", "ADP", "PRON"), ("",) * 4, (1, -1, 3, 1), relations)
    assert [realisation(tree, 0), realisation(tree, 3)] == expected
