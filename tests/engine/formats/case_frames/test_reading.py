import gzip
import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import InputError
from engine.formats.case_frames.case_names import normalise_case
from engine.formats.case_frames.jsonl import write_case_frames
from engine.formats.case_frames.reading import read_case_frames
from engine.lexicon.case_frame import CaseFrame, Example
from tests.engine.formats.samples import CSV, EXPECTED, JSONL, KCF, read

RECORDS = [json.loads(line) for line in JSONL.splitlines()]


def record(number, **changes):
    fields = {"id": f"v:{number}", "predicate": "切る", "cases": {"wo": {"紙": 1}}}
    return json.dumps(fields | changes) + "\n"


@pytest.mark.parametrize("content", [JSONL, CSV, KCF])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_every_format_gives_the_same_case_frames_whatever_the_name(tmp_path, content, pack):
    assert read(tmp_path / "frames.txt", pack(content.encode())) == EXPECTED


@pytest.mark.parametrize(
    "written", ["ga", "GA", "ガ", "が", "ガ格", "が格", "ｶﾞ", "ＧＡ", " Ga ", "ga."]
)
def test_spellings_of_a_case(written):
    assert normalise_case(written) == normalise_case(unicodedata.normalize("NFD", written)) == "ga"


def test_other_case_names():
    written = ["NSUBJ", "obj.", "Obl:Loc", "obl:Loc", "ガ2", "ガ２", "ノ格~ヲ格", "について"]
    expected = ["nsubj", "obj", "obl:loc", "obl:Loc", "ガ２", "ガ２", "ノ格~ヲ格", "について"]
    assert list(map(normalise_case, written)) == expected


@pytest.mark.parametrize(
    "content",
    [
        JSONL.replace("\n", "\r\n\r\n"),
        "# made by a script\n" + JSONL,
        f"```json\n{JSONL}```\n",
        JSONL.replace("\n{", "\n\ufeff{"),
        JSONL.replace('"ga"', '"ガ格"').replace('"id"', '"ID"'),
        JSONL.replace("1400", '"1400"').replace('"父"', '" 父 "'),
        JSONL.replace("}\n", "},\n"),
        unicodedata.normalize("NFD", JSONL),
        JSONL.encode("utf-16"),
        JSONL.encode("cp932"),
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2),
        "\n".join(json.dumps(each, indent=2) for each in RECORDS),
    ],
    ids=range(13),
)
def test_json_as_people_save_it(tmp_path, content):
    assert read(tmp_path / "a.jsonl", content) == EXPECTED


def test_spellings_of_one_case_are_added_up(tmp_path):
    content = record(1, cases={"wo": {"紙": 1}, "ヲ": {"紙": 2}, "ga": {}})
    assert read(tmp_path / "a.jsonl", content)[0][2] == {"wo": {"紙": 3}}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "x", "predicate"', "not valid JSON at column 24"),
        ("[1]", "must be a JSON object"),
        (record(1), "duplicate id 'v:1'"),
        (record(2, id=None), '"id" is missing'),
        (record(2, predicate=" "), '"predicate" is empty'),
        (record(2, predicate="\ud800"), "control character"),
        (record(2, predicate="x" * 2001), "limit of 2,000"),
        (record(2, cases=[]), '"cases" must be an object'),
        (record(2, cases={"ga": ["母"]}), "object of fillers"),
        (record(2, frequency="many"), "must be a number"),
        *((record(2, cases={"ga": {"母": bad}}), "母") for bad in (-1, True, None, 1e999, 10**400)),
        (record(2, frequency=float("nan")), "must be a number"),
        (record(2, examples=[{"text": "ab", "target": [1, 3]}]), "span"),
        ('{"id": "x", "id": "y"}', "'id' appears twice"),
        (record(2).strip() + record(3), "more text follows"),
        ('{"id": ' * 100_000, "nested too deeply"),
    ],
    ids=range(20),
)
def test_a_short_file_fails_with_line_and_cause(tmp_path, line, cause):
    with pytest.raises(InputError, match=f"a.jsonl, line 3: .*{cause}"):
        read(tmp_path / "a.jsonl", record(1) + "\n" + line)


def test_json_may_be_utf_16_and_a_stray_byte_is_named(tmp_path):
    assert read(tmp_path / "a.jsonl", JSONL.encode("utf-16"), None) == EXPECTED
    with pytest.raises(InputError, match="line 4: is not utf-8"):
        read(tmp_path / "a.jsonl", JSONL.encode() + b"\xff", None)


def test_a_record_of_an_array_is_named_by_its_line(tmp_path):
    with pytest.raises(InputError, match="line 4: "):
        read(tmp_path / "a.json", f"[\n\n{record(1).strip()},\n{record(2, id='')}]")


def test_a_long_file_skips_reports_and_counts(tmp_path):
    notes = []
    lines = ["{broken\n" if number % 4 == 0 else record(number) for number in range(100)]
    assert len(read(tmp_path / "a.jsonl", "".join(lines), notes=notes)) == 75
    assert "line 5: not valid JSON" in notes[1]
    assert notes[20:] == ["Skipped 25 broken records of 100 in a.jsonl"]


def test_a_mostly_broken_file_is_one_error(tmp_path):
    notes = []
    with pytest.raises(InputError, match="line 2: "):
        read(tmp_path / "a.jsonl", record(0) + "{broken\n" * 99, notes=notes)
    assert not notes


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv", "a.xml"])
def test_an_empty_file_is_an_error(tmp_path, name):
    with pytest.raises(InputError, match=r"empty|no case frames"):
        read(tmp_path / name, "")


@pytest.mark.parametrize(
    ("filters", "kept"),
    [
        ({"min_frequency": 90}, [0, 1]),
        ({"most_frequent": 1}, [1]),
        ({"most_frequent": 2}, [0, 1]),
        ({"verbs": frozenset({"運転"})}, [2]),
        ({"verbs": frozenset({"運転する"}), "most_frequent": 1}, [2]),
    ],
)
def test_filters(tmp_path, filters, kept):
    assert read(tmp_path / "a.jsonl", JSONL, **filters) == [EXPECTED[at] for at in kept]


def test_filters_that_leave_nothing_are_an_error(tmp_path):
    with pytest.raises(InputError, match="passes the filters"):
        read(tmp_path / "a.jsonl", JSONL, min_frequency=1000)


def test_the_wrong_language_is_pointed_out(tmp_path):
    notes = []
    read(tmp_path / "a.jsonl", JSONL, "fr", notes)
    assert "check the language" in notes[0]


words = st.text('切る母紙éāaZ<>"\\/', min_size=1, max_size=6)
counts = st.integers(0, 10**9) | st.floats(0, 1e9)
case_frames = st.builds(
    CaseFrame,
    words,
    words,
    st.dictionaries(
        st.sampled_from(["ga", "obl:loc", "時間"]), st.dictionaries(words, counts, min_size=1)
    ),
    st.none() | counts,
    st.sampled_from([(), (Example(" 紙を\n切る", (4, 6), {"wo": (1, 2)}),)]),
)


@given(st.lists(case_frames, min_size=1, max_size=4, unique_by=lambda each: each.id))
def test_what_is_written_reads_back(tmp_path_factory, written):
    path = tmp_path_factory.getbasetemp() / "written.jsonl"
    assert write_case_frames(path, written) == len(written)
    assert list(read_case_frames(path, None)) == written
