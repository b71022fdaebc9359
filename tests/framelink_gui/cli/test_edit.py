import json
import shutil
from pathlib import Path

import pytest

from tests.framelink_gui.cli.running import run
from tests.kiru import APRIL, MARCH, MIXED, kiru, project_of

SPLIT = {"action": "split", "case_frame": "切る:1", "case": "wo", "fillers": ["電源"]}
FRAME = {
    "action": "define-frame",
    "frame": "Putting_on_footwear",
    "parent": "Dressing",
    "definition": "A Wearer puts shoes on.",
    "elements": [{"name": "Wearer", "core": True}],
}


@pytest.fixture
def project(tmp_path):
    with project_of(tmp_path / "p.framelink", [MIXED, kiru(2, ga={"父": 1}, wo={"封": 5})]) as made:
        return made.path


def written(path, *records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def edit(project, *records, code=0):
    source = written(project.with_name("edits.jsonl"), *records)
    return run("edit", project, "--from", source, "--annotator", "a", "--no-rank", code=code)


def converted(project):
    run("convert", project, "--output", output := project.with_name("live.jsonl"))
    records = map(json.loads, output.read_text(encoding="utf-8").splitlines())
    return {record["id"]: record for record in records}


def test_each_record_sees_what_those_before_it_made(project):
    result = edit(
        project,
        SPLIT,
        {"Action": "Rename", "Case frame": "切る:3", "predicate": "電源を切る"},
        {"action": "drop", "case_frame": "切る:1", "case": "デ", "fillers": "包丁"},
        {"action": "discard", "case_frame": "切る:2"},
        {"action": "add", "predicate": "刻む", "cases": {"wo": ["葱"]}},
        FRAME,
    )
    assert "New: 切る:3, 刻む:1" in result.stdout
    senses = converted(project)
    assert {id: (each["predicate"], set(each["cases"])) for id, each in senses.items()} == {
        "切る:1": ("切る", {"ga", "wo"}),
        "切る:3": ("電源を切る", {"ga", "de"}),
        "刻む:1": ("刻む", {"wo"}),
    }
    assert senses["切る:3"]["estimated"] == ["de", "ga"]
    link = {"case_frame": "刻む:1", "verdict": "approved", "frame": FRAME["frame"]}
    source = written(project.with_name("d.jsonl"), link)
    assert "Recorded 1" in run("decide", project, "--from", source, "--annotator", "a").stdout


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (SPLIT, "has no wo filler '電源'"),
        ({"action": "explode"}, '"action" must be one of split'),
        ({"action": "drop", "case_frame": "切る:1", "case": "de", "filers": ["包丁"]}, "no key"),
        ({"action": "join", "case_frames": 3}, "must be a list"),
        (FRAME | {"frame": "Another", "parent": "Dresing"}, "Did you mean Dressing"),
        ([], "must be a JSON object"),
    ],
)
def test_one_bad_record_is_named_and_nothing_is_done(project, record, cause):
    before = project.read_bytes()
    message = edit(project, SPLIT, FRAME, record, code=1).stderr
    assert "line 3" in message
    assert cause in message
    assert project.read_bytes() == before


def test_adding_and_merging_say_what_was_matched(tmp_path):
    for name, edition in (("march", MARCH), ("april", APRIL)):
        project_of(tmp_path / name, edition).close()
    run("convert", tmp_path / "april", "--output", tmp_path / "april.jsonl")
    assert "Matched 2 senses" in run("merge", tmp_path / "april", tmp_path / "march").stdout
    added = run("add", tmp_path / "march", "--from", tmp_path / "april.jsonl", "--no-rank")
    assert "0 case frames added, 2 matched" in added.stdout


@pytest.mark.parametrize(
    ("record", "advice"),
    [({"action": "discard", "fillers": ["電源"]}, '"drop"'), ({"action": "drop"}, "leave it out")],
)
def test_a_slip_does_not_take_more_than_was_meant(project, record, advice):
    before = converted(project)
    assert advice in edit(project, SPLIT | {"fillers": []} | record, code=1).stderr
    assert converted(project) == before


def test_renaming_a_mixed_sense_points_to_splitting(project):
    rename = {"action": "rename", "case_frame": "切る:1", "predicate": "電源を切る"}
    assert "split them off first" in edit(project, rename).stderr
    pure = {"action": "rename", "case_frame": "切る:2", "predicate": "封を切る"}
    assert "split" not in edit(project, pure).stderr


@pytest.mark.parametrize("name", [None, "電源を切る"])
def test_an_export_repeats_a_split_on_a_sense_that_is_still_mixed(project, name):
    theirs = Path(shutil.copy(project, project.with_name("theirs.framelink")))
    renaming = {"action": "rename", "case_frame": "切る:3", "predicate": name}
    edit(theirs, SPLIT, *[renaming] * bool(name))
    link = {"case_frame": "切る:3", "verdict": "approved", "frame": "Change_operational_state"}
    run("decide", theirs, "--from", written(theirs.with_name("d.jsonl"), link), "--annotator", "a")
    run("export", theirs, export := theirs.with_name("links.csv"))
    for _ in range(2):
        run("decide", project, "--from", export, "--annotator", "b")
        assert converted(project) == converted(theirs)
    run("export", project, export)
    [row] = export.read_text(encoding="utf-8-sig").splitlines()[1:]
    assert "切る:3" in row and link["frame"] in row
