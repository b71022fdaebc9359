"""Whatever a file holds, a reader gives sound records or an ``InputError`` that names the file."""

import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import InputError
from engine.formats.case_frames.jsonl import from_record, to_record
from engine.formats.case_frames.reading import read_case_frames
from engine.formats.decisions.gold import read_gold
from engine.formats.decisions.reading import read_judged_decisions
from engine.formats.files.word_list import read_word_pairs
from tests.engine.formats.exports.sample_links import exported
from tests.engine.formats.samples import CSV, JSONL, KCF, saved

PIECES = [*"\"',;|\t\r\n{}[]<>&:+?/-.\\\0", "", "null", "1e999", "\\ud800", "~テ形", '"links":[']
edits = st.lists(
    st.tuples(
        st.integers(0, 10_000),
        st.integers(0, 9),
        st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=3),
    ),
    min_size=1,
    max_size=4,
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=5,
)


def read_sound_case_frames(path):
    for case_frame in read_case_frames(path, "ja"):
        written = json.dumps(to_record(case_frame), ensure_ascii=False, allow_nan=False).encode()
        assert from_record(json.loads(written)) == case_frame


def check(path, content, reader):
    try:
        list(reader(saved(path, content)) or ())
    except InputError as error:
        assert error.path == path
        assert "\n" not in str(error)


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")
    samples = {
        "a.jsonl": JSONL,
        "a.csv": CSV,
        "a.xml": KCF,
        "a.gz": gzip.compress(CSV.encode(), mtime=0),
    }
    found = {
        name: (saved(folder / name, each), read_sound_case_frames) for name, each in samples.items()
    }
    found |= {
        name: (exported(folder / name), read_judged_decisions) for name in ("b.csv", "b.json")
    }
    found["words"] = (saved(folder / "words", "切る,cut\n走る,run\n" * 3), read_word_pairs)
    return {name: (path, path.read_bytes(), reader) for name, (path, reader) in found.items()}


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv", "a.xml", "a.gz", "b.csv", "b.json", "words"])
@settings(max_examples=100)
@given(edits)
def test_damaged_files(originals, name, changes):
    path, content, reader = originals[name]
    for position, length, piece in changes:
        start = position % (len(content) + 1)
        content = content[:start] + piece + content[start + length :]
    check(path, content, reader)


SOUND = json.loads(JSONL.splitlines()[0]) | {"case_frame": "a", "frame": "F", "verdict": "unsure"}
KEYS = [*SOUND, "examples", "roles", "note", "time", "score", "origin", "provenance", "links"]


@settings(max_examples=150)
@given(st.sampled_from(KEYS), values)
def test_any_value_in_any_field(tmp_path_factory, key, value):
    for reader in (read_sound_case_frames, read_judged_decisions, read_gold):
        check(
            tmp_path_factory.getbasetemp() / "any.jsonl", json.dumps(SOUND | {key: value}), reader
        )
