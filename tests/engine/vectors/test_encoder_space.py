import sqlite3
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from engine.errors import Cancelled
from engine.vectors.cache import VectorCache
from engine.vectors.conversion import convert_encoder
from engine.vectors.encoder import Encoder
from engine.vectors.encoder_space import EncoderSpace
from engine.vectors.quantised import quantise, restore
from engine.vectors.wording import embedded_text, lemma_text
from framelink_gui.curation.library import sources
from framelink_gui.curation.library.encoder import LABSE, load_encoder
from tests.tiny_resources import cancelling_at, noting, write_model

WORDS = ["cut", "leek", "knife", "cut", "a"]


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    converted = tmp_path_factory.mktemp("converted")
    convert_encoder(write_model(tmp_path_factory.mktemp("model")), converted)
    return Encoder(converted)


def space(cache, encoder=None, shipped=None):
    def load(_progress):
        return encoder or pytest.fail("the encoder was not to be needed")

    return EncoderSpace("tiny", 32, shipped or {}, VectorCache(cache), load)


def test_labse_matches_its_reference_and_what_ships(tmp_path):
    """The reference is a plain float32 forward pass in NumPy over the published weights."""
    with np.load(Path(__file__).with_name("labse-reference.npz")) as reference:
        words, expected = reference["words"].tolist(), reference["vectors"]
    labse = load_encoder(LABSE, noting()[0], may_download=True)
    fresh = EncoderSpace("", 768, {}, VectorCache(tmp_path / "cache"), lambda _: labse)
    assert (fresh.embed(words) * expected).sum(axis=1).min() >= 0.98
    shipped = sources.open_space(sources.Sources(), may_download=False)
    assert (fresh.embed(["切る", "cut"]) * shipped.embed(["切る", "cut"])).sum(axis=1).min() >= 0.98


def test_a_vector_is_the_same_fresh_alone_cached_or_shipped(tmp_path, encoder):
    fresh = space(tmp_path / "a", encoder).embed(WORDS)
    assert fresh.dtype == np.float32
    np.testing.assert_allclose(np.linalg.norm(fresh, axis=1), 1, atol=1e-6)
    alone = [space(tmp_path / "b", encoder).embed([word])[0] for word in WORDS]
    shipped = dict(zip(WORDS, map(bytes, quantise(fresh)), strict=True))
    np.testing.assert_array_equal(alone, fresh)
    np.testing.assert_array_equal(space(tmp_path / "a").embed(WORDS), fresh)
    np.testing.assert_array_equal(space(tmp_path / "c", shipped=shipped).embed(WORDS), fresh)


def test_blank_absent_and_overlong_words(tmp_path, encoder):
    assert space(tmp_path / "a").embed([]).shape == (0, 32)
    assert not space(tmp_path / "a").embed([" \u3000"]).any()
    assert space(tmp_path / "a", encoder).embed(["long " * 5000]).any()


def test_cancelled_encoding_keeps_what_was_done(tmp_path, encoder):
    with pytest.raises(Cancelled):
        space(tmp_path / "a", encoder).embed(WORDS, cancelling_at("Encoding"))
    assert 0 < len(VectorCache(tmp_path / "a").read(WORDS)) < len(set(WORDS))


def change_one_vector(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE vectors SET code = zeroblob(32) WHERE word = 'cut'")


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"rubbish" * 999),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        change_one_vector,
    ],
)
def test_a_damaged_cache_is_reported_and_rebuilt(tmp_path, encoder, damage):
    expected = space(tmp_path / "a", encoder).embed(WORDS)
    damage(tmp_path / "a")
    progress, notes = noting()
    np.testing.assert_array_equal(space(tmp_path / "a", encoder).embed(WORDS, progress), expected)
    assert len(notes) == 1 and "was damaged and is being rebuilt" in notes[0]
    np.testing.assert_array_equal(space(tmp_path / "a").embed(WORDS), expected)


@given(st.data())
def test_a_cache_with_changed_bytes_never_gives_a_wrong_vector(tmp_path_factory, data):
    cache = VectorCache(tmp_path_factory.mktemp("fuzz") / "a")
    codes = {f"語{n}": bytes([n]) * 8 for n in range(50)}
    cache.write(codes)
    content = bytearray(cache.path.read_bytes())
    used = [at for at, byte in enumerate(content) if byte]
    for at in data.draw(st.lists(st.sampled_from(used), max_size=5)):
        content[at] = data.draw(st.integers(0, 255))
    cache.path.write_bytes(content)
    assert cache.read(list(codes)).items() <= codes.items()


def test_a_cache_that_cannot_be_written_only_costs_time(tmp_path, encoder):
    (tmp_path / "file").touch()
    progress, notes = noting()
    assert space(tmp_path / "file/a", encoder).embed(WORDS, progress).any()
    assert "cannot be used" in notes[0]


@pytest.mark.parametrize(
    "pool", [lambda: ThreadPoolExecutor(4), lambda: ProcessPoolExecutor(2, get_context("spawn"))]
)
def test_writers_share_a_cache(tmp_path, pool):
    batches = [{f"{batch}:{n}": bytes([n]) for n in range(200)} for batch in range(20)]
    with pool() as writers:
        list(writers.map(VectorCache(tmp_path / "a").write, batches))
    everything = {word: code for batch in batches for word, code in batch.items()}
    assert VectorCache(tmp_path / "a").read(list(everything)) == everything


@given(arrays(np.float32, (3, 16), elements=st.floats(-100, 100, width=32, allow_subnormal=False)))
def test_quantising_twice_changes_nothing(vectors):
    codes = quantise(vectors)
    np.testing.assert_array_equal(quantise(restore(codes)), codes)


def test_wording():
    words = ["<時間>", "＜数量＞", "<補文>", "<主体>", "ｺｰﾋｰ", " a\nb ", "<>"]
    assert list(map(embedded_text, words)) == [
        "時間",
        "数量",
        "こと",
        "人",
        "コーヒー",
        "a b",
        "<>",
    ]
    assert list(map(lemma_text, ["aid [act]", "take (off)"])) == ["aid", "take off"]
