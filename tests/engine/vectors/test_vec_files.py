import gzip

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import InputError
from engine.vectors import vec_files
from engine.vectors.vec_files import read_vec, write_vec
from tests.tiny_resources import noting

CLEAN = "2 2\n切る 3 4\ncut 0 -1\n"


def written(folder, content):
    (folder / "a.vec").write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / "a.vec"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.partition("\n")[2],
        CLEAN.replace("\n", " \r\n\r\n"),
        CLEAN.replace(" ", "\t"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        gzip.compress(CLEAN.encode(), mtime=0),
        "3 2\n切る 3e0 4.0\ncut 0 -1\n切る 1 0",
    ],
)
def test_forms_of_one_file_read_alike(tmp_path, content):
    table = read_vec(written(tmp_path, content))
    assert table.words == ["切る", "cut"]
    np.testing.assert_allclose(table.vectors, [[0.6, 0.8], [0, -1]], atol=1e-3)


def test_only_the_ascii_space_separates(tmp_path):
    words = ["a\u00a0b", "\u2009", "\u3000", "c\u2028d", "\u0085"]
    assert read_vec(written(tmp_path, "".join(f"{word} 1 2\n" for word in words))).words == words


def test_a_truncated_file_is_used_and_reported(tmp_path):
    progress, notes = noting()
    rows = "".join(f"w{n} 1 {n}\n" for n in range(2000))
    assert len(read_vec(written(tmp_path, f"5000 2\n{rows}last 0."), progress).words) == 2000
    assert "line 2002" in notes[0]
    assert "cut short: it has 2,001 of its 5,000 words" in notes[-1]


def test_words_past_the_limit_are_left_with_a_note(tmp_path, monkeypatch):
    monkeypatch.setattr(vec_files, "MAX_WORDS", 1)
    progress, notes = noting()
    assert read_vec(written(tmp_path, CLEAN), progress).words == ["切る"]
    assert notes == ["a.vec: only the first 1 words are used."]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no word vectors"),
        ("1 2\n", "no word vectors"),
        ("1 2\na 1 2 3\n", "line 2: expected a word and 2 numbers"),
        ("1 2\na 0,5 0,1\n", "line 2: .*decimal point"),
        ("1 2\na nan 1\n", "line 2: .*NaN"),
        ("1 99999\n", "line 1: .*dimensions"),
        ("some plain prose\n", "line 1: a .vec file starts with"),
    ],
)
def test_bad_files_name_line_and_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read_vec(written(tmp_path, content))


@given(st.text("012 .-e\nab\t", max_size=40))
def test_any_text_gives_finite_vectors_or_one_error(tmp_path_factory, text):
    try:
        table = read_vec(written(tmp_path_factory.mktemp("fuzz"), text))
    except InputError as error:
        assert "a.vec" in str(error)
    else:
        assert np.isfinite(table.vectors).all() and len(table.words) == len(table.vectors)


def test_what_is_written_reads_back(tmp_path):
    write_vec(tmp_path / "a.vec", (1, 2), [("50%\u3000", np.array([0.6, -0.8]))])
    table = read_vec(tmp_path / "a.vec")
    assert table.words == ["50%\u3000"]
    np.testing.assert_allclose(table.vectors, [[0.6, -0.8]], atol=1e-3)
