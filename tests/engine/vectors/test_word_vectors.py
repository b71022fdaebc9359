import numpy as np
import pytest

from engine.arrays import unit_rows
from engine.errors import FrameLinkError
from engine.vectors.mapping import fit_mapping
from engine.vectors.vec_files import read_vec
from engine.vectors.word_vectors import AlignedSpace, WordVectors, pair_warnings
from tests.tiny_resources import noting, write_rotated_pair


def table(name, vectors, words=None):
    words = words or [f"w{n}" for n in range(len(vectors))]
    return WordVectors(name, words, unit_rows(np.array(vectors, float)).astype(np.float16))


def test_look_up_and_coverage():
    japanese = table("ja.vec", np.eye(2), ["勉強", "時間"])
    english = table("en.vec", np.eye(2), ["take", "off"])
    space = AlignedSpace("pair", 2, lambda _: [japanese, english])
    progress, notes = noting()
    assert space.embed(["勉強する", "<時間>", "猫", "犬"], progress).tolist() == [
        [1, 0],
        [0, 1],
        [0, 0],
        [0, 0],
    ]
    space.embed(["猫"], progress)
    assert notes == ["ja.vec has vectors for 2 of the 4 words looked up so far (50%)."]
    np.testing.assert_allclose(space.embed_english(["Take off"]), [[0.5**0.5] * 2], atol=1e-6)


def test_degenerate_and_unaligned_spaces_are_told_from_sound_ones():
    one, other = np.random.default_rng(0).normal(size=(2, 200, 30))
    english = table("en.vec", one)
    assert pair_warnings(table("ja.vec", one + other), english) == []
    (degenerate,) = pair_warnings(table("ja.vec", one + 20), english)
    assert degenerate.startswith("ja.vec is degenerate")
    (unaligned,) = pair_warnings(table("ja.vec", other), english)
    assert "do not look aligned" in unaligned


def test_precision_is_high_for_a_rotation_and_at_chance_for_a_shuffled_list(tmp_path):
    target, english = map(read_vec, write_rotated_pair(tmp_path)[:2])
    pairs = [*zip(target.words, english.words, strict=True), ("absent", "word1")]
    _, report = fit_mapping(target, english, pairs)
    assert (report.pairs, report.usable_pairs, report.held_out_words) == (301, 300, 60)
    assert report.precision[1] > 0.95
    shuffled = zip(target.words, np.random.default_rng(0).permutation(english.words), strict=True)
    assert fit_mapping(target, english, shuffled)[1].precision[10] < 0.15


def test_a_reversed_word_list_is_refused(tmp_path):
    target, english = map(read_vec, write_rotated_pair(tmp_path)[:2])
    with pytest.raises(FrameLinkError, match=r"only 0 words.*first column is your language"):
        fit_mapping(target, english, zip(english.words, target.words, strict=True))
