from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from engine.formats.framenet.frames import read_framenet
from engine.formats.framenet.release import open_release
from engine.linking.reader.reader import Reader
from tests.engine.linking.reader.toy_reader import WordEncoder
from tests.tiny_resources import write_release


@pytest.fixture
def parts(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "packaging")
    return import_module("reader.material"), import_module("reader.training")


def test_heads_learn_the_sentences_of_a_release(parts, tmp_path):
    material, training = parts
    with open_release(write_release(tmp_path / "release")) as release:
        items, framenet = material.cached_sample(release, tmp_path), read_framenet(release)
    assert "cooks cut leeks with knife ." in {item.example.text for item in items}
    [(own, path)] = shards = list(material.shards(items, tmp_path))
    material.encode(own, WordEncoder(), path)
    recipe = training.Recipe(sense=8, hidden=32, role=8, role_epochs=150)
    heads = training.train(training.Material.read(shards), framenet, recipe)

    verbs = [item for item in items if item.unit.endswith(".v")]
    readings = Reader(heads, lambda _: WordEncoder()).read_sentences([v.example for v in verbs])
    names = ["Agent", "Item", "Instrument"]
    vectors = heads.element_vectors[[heads.elements.index(f"Cutting.{name}") for name in names]]
    for item, reading in zip(verbs, readings, strict=True):
        assert heads.frames[reading.sentences.frames[0]] == item.frame
        assert [names[np.argmax(vectors @ role)] for role in reading.roles.values()] == [
            *reading.roles
        ]
