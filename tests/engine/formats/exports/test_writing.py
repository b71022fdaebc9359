import csv
import io
import json
from importlib.resources import files

import jsonschema
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import InputError
from engine.formats.decisions.reading import read_judged_decisions
from engine.formats.files.spreadsheet_cells import guarded, unguarded
from engine.lexicon.link import Verdict
from tests.engine.formats.exports.sample_links import (
    CREDITED,
    LINKS,
    OWN_FRAMENET,
    OWN_LINKS,
    exported,
    link,
)
from tests.engine.formats.samples import saved

DECISIONS = [decision for each in LINKS for decision in each.decisions]
awkward = st.text("'\"=+-@|;, \t\n\\#1/.e切😀é", max_size=8)


def read_back(path):
    return [decision for _, decision, _ in read_judged_decisions(path)]


def rows_of(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


@pytest.mark.parametrize("name", ["a.csv", "a.JSON"])
def test_exports_read_back_without_loss(tmp_path, name):
    assert read_back(exported(tmp_path / name)) == DECISIONS
    assert read_back(exported(tmp_path / name, [])) == []


@given(st.lists(awkward | st.text().filter(str.isprintable), min_size=1, max_size=3))
def test_any_notes_read_back_and_none_runs_as_a_formula(tmp_path_factory, notes):
    written = link("切る:1", Verdict.UNSURE, notes=notes)
    for name in ("notes.json", "notes.csv"):
        path = exported(tmp_path_factory.getbasetemp() / name, [written])
        assert read_back(path) == list(written.decisions)
    cells = [cell for mark in ",;" for row in rows_of(path, mark) for cell in row]
    assert not [cell for cell in cells if cell.lstrip(" ").startswith(tuple("=+-@"))]


@given(awkward, st.booleans())
def test_the_guard_can_be_undone(text, verbatim):
    assert unguarded(guarded(text, verbatim=verbatim), verbatim=verbatim) == text


def test_the_csv_has_a_mark_and_a_row_for_each_link(tmp_path):
    path = exported(tmp_path / "a.csv")
    header, first, second, *others = rows_of(path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbfcase_frame,predicate,frame,ga,wo,ni,to,de,")
    assert first[1:6] == ["切る", "Cutting", "Agent", "Item", ""]
    assert first[header.index("annotator")] == "annotator-a|annotator-b|annotator-c"
    assert (second[0], second[header.index("decision_id")]) == ("'=cmd~1", "'000e5")
    assert len(others) == 3


@pytest.mark.parametrize(
    ("mark", "encoding"), [(";", "utf-8-sig"), (",", "cp932"), ("\t", "utf-16")]
)
def test_a_csv_saved_again_by_excel(tmp_path, mark, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=mark).writerows(rows_of(exported(tmp_path / "a.csv")))
    assert read_back(saved(tmp_path / "b.csv", text.getvalue().encode(encoding))) == DECISIONS


def test_no_role_is_lost_when_columns_are_moved_or_capitalised(tmp_path):
    header, *rows = rows_of(exported(tmp_path / "a.csv"))
    header = [heading.replace("case:", "Case:") for heading in header]
    text = io.StringIO()
    csv.writer(text).writerows(row[::-1] for row in [header, *rows])
    assert read_back(saved(tmp_path / "b.csv", text.getvalue())) == DECISIONS


def test_a_row_of_totals_under_an_export_is_no_decision(tmp_path):
    header, *rows = rows_of(exported(tmp_path / "a.csv"))
    totals = {"case_frame": "Total", "score": "-1.67", "decisions": "7"}
    text = io.StringIO()
    csv.writer(text).writerows([header, *rows, [totals.get(name, "") for name in header]])
    assert read_back(saved(tmp_path / "b.csv", text.getvalue())) == DECISIONS


@pytest.mark.parametrize("version", ["1", 1.0])
def test_a_format_version_written_otherwise_is_the_same_version(tmp_path, version):
    document = json.loads(exported(tmp_path / "a.json").read_bytes())
    rewritten = json.dumps(document | {"format_version": version})
    assert read_back(saved(tmp_path / "b.json", rewritten)) == DECISIONS


def test_a_csv_saved_as_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in rows_of(exported(tmp_path / "a.csv")):
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(tmp_path / "a.xlsx")
    assert read_back(tmp_path / "a.xlsx") == DECISIONS


def test_a_row_whose_annotators_no_longer_add_up_is_an_error(tmp_path):
    content = exported(tmp_path / "a.csv").read_bytes().replace(b"|annotator-c", b"")
    with pytest.raises(InputError, match=r"line 2: .*needs 3 values"):
        read_back(saved(tmp_path / "a.csv", content))


def test_the_json_follows_its_schema(tmp_path):
    schema = json.loads((files("resources") / "export.schema.json").read_bytes())
    document = json.loads(exported(tmp_path / "a.json").read_bytes())
    jsonschema.validate(document, schema)
    assert document["provenance"]["conflicts_left_out"] == 2
    assert read_back(saved(tmp_path / "one-line.json", json.dumps(document))) == DECISIONS
    document["links"][0]["frame"] = None
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(document, schema)


def test_csv_and_json_carry_credits_own_frames_and_any_case(tmp_path):
    csv_path, json_path = (
        exported(tmp_path / name, OWN_LINKS, CREDITED, OWN_FRAMENET) for name in ("a.csv", "a.json")
    )
    header, *rows = rows_of(csv_path)
    minced, cut = (dict(zip(header, row, strict=True)) for row in rows)
    document = json.loads(json_path.read_bytes())
    schema = json.loads((files("resources") / "export.schema.json").read_bytes())
    jsonschema.validate(document, schema)
    added, own = document["own_frames"]
    assert (added["frame"], added["name"]) == ("Cutting", "Board")
    assert (own["parent"], own["elements"][0]["inherits"]) == ("Cutting", "Agent")
    assert [json.loads(row["own_frames"]) for row in (minced, cut)] == [[added, own], [added]]
    assert (minced["match"], cut["match"], cut["kara"]) == ("exact", "close", "Board")
    assert (cut["title"], cut["licence"]) == ("動詞の辞書", "CC BY-SA 4.0")
    assert document["provenance"]["authors"] == ["Author, A", "=B"]
    assert read_back(csv_path) == read_back(json_path) == [k.decisions[0] for k in OWN_LINKS]


@pytest.mark.parametrize(
    ("name", "sentences", "cause"), [("a.csv", True, r"\.xmi"), ("a.jsonl", False, "--sentences")]
)
def test_a_format_that_cannot_hold_what_is_asked_for(tmp_path, name, sentences, cause):
    with pytest.raises(InputError, match=cause):
        exported(tmp_path / name, full_text=sentences)


def test_faults_in_a_json_export_are_named(tmp_path):
    text = exported(tmp_path / "a.json").read_text("utf-8")
    line = text.count("\n", 0, text.index('"case_frame": "切る:4"'))
    with pytest.raises(InputError, match=f"line {line}: .*verdict"):
        read_back(saved(tmp_path / "a.json", text.replace("unsure", "maybe")))
    with pytest.raises(InputError, match="update FrameLink"):
        read_back(saved(tmp_path / "a.json", text.replace('version": 1', 'version": 2')))
    with pytest.raises(InputError, match="not valid JSON"):
        read_back(saved(tmp_path / "a.json", text[:-20]))


def test_an_unknown_ending_leaves_the_file_alone(tmp_path):
    path = saved(tmp_path / "a.txt", "mine")
    with pytest.raises(InputError, match=r"\.sssom\.tsv"):
        exported(path)
    assert path.read_text() == "mine"
